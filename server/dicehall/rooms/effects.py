"""What one commit means for the sockets and timers of a room."""

from dicehall.games import Room, audience, timers
from dicehall.games.formats.base import Audience
from dicehall.games.private import Attended, Owned
from dicehall.games.registry import format_of
from dicehall_protocol.base import Event, MoveMade, TableEvent
from dicehall_protocol.room import Finished, TurnBegan


class CommitEffects:
    __slots__ = (
        "change_bytes",
        "events",
        "finished",
        "heard",
        "movers",
        "outdated",
        "permissions",
        "presence",
        "starts",
        "table_commands",
        "timers",
        "turns",
    )

    def __init__(self) -> None:
        self.events: list[bytes] = []
        self.change_bytes = 0  # of the events that are at no table
        self.heard: list[tuple[bytes, Audience]] = []
        self.outdated: set[Audience] = set()
        self.timers: set[int] = set()
        self.starts: dict[int, bytes] = {}  # by a game that was started here, the room's snapshot then
        self.turns: dict[int, int] = {}  # by player, the step at which a turn began
        self.movers: set[int] = set()
        self.finished = False
        self.permissions = False  # what some device may do can have changed
        self.table_commands = False  # only what a host may do at some table can have
        self.presence = False  # a device came to count, or was judged away or back

    def add(self, room: Room, event: Event, encoded: bytes) -> None:
        """Call just after the event is applied."""
        self.events.append(encoded)
        if not isinstance(event, TableEvent):
            self._add_away_from_tables(room, event, encoded)
            return
        format = format_of(room.settings)
        self.heard.append((encoded, format.hearers(room, event)))
        if outdated := format.outdated(room, event):
            self.outdated.add(outdated)
        self.timers.update(timers.affected(room, event))
        if type(event) is TurnBegan:
            self.turns[event.player] = event.step
        elif isinstance(event, MoveMade):
            self.movers.add(event.player)
        if type(event) in format.game.table_command_events:
            self.table_commands = True

    def _add_away_from_tables(self, room: Room, event: Event, encoded: bytes) -> None:
        self.change_bytes += len(encoded)
        if hearers := audience.hearers(room, event):
            self.heard.append((encoded, hearers))
        if outdated := audience.outdated(room, event):
            self.outdated.add(outdated)
        self.timers.update(timers.affected(room, event))
        self.permissions = True
        self.presence |= isinstance(event, Attended | Owned)
        self.finished |= isinstance(event, Finished)
