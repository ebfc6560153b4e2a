"""What one commit means for the sockets and timers of a room."""

from msgspec import Struct

from dicehall.games import Room, audience, timers
from dicehall.games.formats.base import Audience
from dicehall.games.private import Attended, Owned
from dicehall.games.registry import format_of
from dicehall_protocol.base import Event, MoveMade, TableEvent
from dicehall_protocol.room import Finished, TurnBegan


class CommitEffects(Struct):
    events: list[bytes] = []
    moves: int = 0  # that were decided here
    change_bytes: int = 0  # of the events that are at no table
    heard: list[tuple[Audience, list[bytes]]] = []  # the events in their order, a run at one table together
    table: int | None = None  # of the latest event
    outdated: set[Audience] = set()
    timers: set[int] = set()
    starts: dict[int, bytes] = {}  # by a game that was started here, the room's snapshot then
    turns: dict[int, int] = {}  # by player, the step at which a turn began
    movers: set[int] = set()
    finished: bool = False
    permissions: bool = False  # what some device may do can have changed
    table_commands: bool = False  # only what a host may do at some table can have
    presence: bool = False  # a device came to count, or was judged away or back

    def add(self, room: Room, event: Event, encoded: bytes) -> None:
        """Call just after the event is applied."""
        self.events.append(encoded)
        if not isinstance(event, TableEvent):
            self._add_away_from_tables(room, event, encoded)
            return
        format = format_of(room.settings)
        if event.table == self.table:
            self.heard[-1][1].append(encoded)
        else:
            self.table = event.table
            self.heard.append((format.hearers(room, event), [encoded]))
            self.timers.update(timers.affected(room, event))
        if outdated := format.outdated(room, event):
            self.outdated.add(outdated)
        if type(event) is TurnBegan:
            self.turns[event.player] = event.step
        elif isinstance(event, MoveMade):
            self.movers.add(event.player)
        if type(event) in format.game.table_command_events:
            self.table_commands = True

    def _add_away_from_tables(self, room: Room, event: Event, encoded: bytes) -> None:
        self.table = None
        self.change_bytes += len(encoded)
        if hearers := audience.hearers(room, event):
            self.heard.append((hearers, [encoded]))
        if outdated := audience.outdated(room, event):
            self.outdated.add(outdated)
        self.timers.update(timers.affected(room, event))
        self.permissions = True
        self.presence |= isinstance(event, Attended | Owned)
        self.finished |= isinstance(event, Finished)
