"""What one commit means for the sockets and timers of a room."""

from dicehall.games import Room, audience, permissions, timers
from dicehall.games.formats.base import Audience
from dicehall.games.private import Attended, Owned
from dicehall_protocol.base import Event, MoveMade
from dicehall_protocol.room import Finished, TurnBegan


class CommitEffects:
    __slots__ = (
        "events",
        "finished",
        "heard",
        "movers",
        "outdated",
        "permissions",
        "presence",
        "starts",
        "timers",
        "turns",
    )

    def __init__(self) -> None:
        self.events: list[bytes] = []
        self.heard: list[tuple[bytes, Audience]] = []
        self.outdated: list[Audience] = []
        self.timers: set[int] = set()
        self.starts: dict[int, bytes] = {}  # by a game that was started here, the room's snapshot then
        self.turns: dict[int, int] = {}  # by player, the step at which a turn began
        self.movers: set[int] = set()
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
        self.timers.update(timers.affected(room, event))
        if isinstance(event, MoveMade):
            self.movers.add(event.player)
        elif isinstance(event, TurnBegan):
            self.turns[event.player] = event.step
        elif isinstance(event, Finished):
            self.finished = True
