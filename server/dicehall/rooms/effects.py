"""What one commit means for the sockets and timers of a room."""

from dicehall.games import Room, audience, permissions, timers
from dicehall.games.formats.base import Audience
from dicehall.games.private import Attended, Owned
from dicehall_protocol.base import Event
from dicehall_protocol.room import Finished


class CommitEffects:
    __slots__ = ("events", "finished", "heard", "outdated", "permissions", "presence", "starts", "timers")

    def __init__(self) -> None:
        self.events: list[bytes] = []
        self.heard: list[tuple[bytes, Audience]] = []
        self.outdated: list[Audience] = []
        self.timers: set[int] = set()
        self.starts: dict[int, bytes] = {}  # by a game that was started here, the room's snapshot then
        self.finished = False
        self.permissions = False  # what some device may do can have changed
        self.presence = False  # a device came to count, or was judged away or back

    def add(self, room: Room, event: Event, encoded: bytes) -> None:
        """Call just after the event is applied."""
        self.events.append(encoded)
        if hearers := audience.hearers(room, event):
            self.heard.append((encoded, hearers))
        if outdated := audience.outdated(room, event):
            self.outdated.append(outdated)
        self.permissions = self.permissions or permissions.are_affected(room, event)
        self.presence = self.presence or isinstance(event, (Attended, Owned))
        self.finished = self.finished or isinstance(event, Finished)
        self.timers.update(timers.affected(room, event))
