"""Each player has a table of their own, and all play at once: round by round together, or at their own pace.

A device hears only its own tables. All that it learns of the others comes in its board, so one function
decides what is secret.
"""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.formats.base import EVERYONE, Audience, Boards, Format, Seating, one_seat_each
from dicehall.games.formats.board import BoardMaker, RoundsGame
from dicehall.games.formats.many_tables import movers
from dicehall.games.game import NewTable
from dicehall.games.private import Paced, Private
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import (
    Command,
    Event,
    Move,
    MoveMade,
    Player,
    RoomSettings,
    Table,
    TableEvent,
    Turn,
)
from dicehall_protocol.board import MAX_IN_CROWD, MAX_IN_SMALL_ROOM, EndWait
from dicehall_protocol.room import Finished, Joined, Left, Reopened, Resumed, Started, TurnBegan, Updated

CROWD_TURN_SECONDS = 45  # in a crowd someone is always slow, so a round has a timer from the start
_AFTER_A_MOVE_MS = 5000  # that are left to someone who is still playing when the round's time runs out


class SideBySide(Format[RoundsGame[Any, Any]]):
    has_boards = True

    def __init__(self, game: RoundsGame[Any, Any], *, small_room: bool) -> None:
        super().__init__(game)
        self.small_room = small_room
        self.most_in_small_room = MAX_IN_SMALL_ROOM
        self.take_overs = False

    def complete(self, settings: RoomSettings) -> RoomSettings:
        if settings.seats > MAX_IN_CROWD:
            message = f"This game has at most {MAX_IN_CROWD:,} seats."
            raise Refused("bad_settings", message, "too_many_seats", most=MAX_IN_CROWD)
        completed: RoomSettings = self.game.complete(settings)
        timed = self.game.together(settings) and not self.small_room
        default = CROWD_TURN_SECONDS if timed else 0
        return replace(
            completed, turn_seconds=default if completed.turn_seconds is None else completed.turn_seconds
        )

    def bots_needed(self, room: Room, people: int, asked: int | None) -> int:
        shared = any(len(device.players) > 1 for device in room.devices.values())
        if self.most_on_device(room) == 1 and (shared or any(player.hosted for player in room.people())):
            raise one_seat_each()
        return super().bots_needed(room, people, asked)

    def most_on_device(self, room: Room) -> int:
        return 1 if self.game.is_secret(room.settings) else super().most_on_device(room)

    def seating(self, room: Room) -> Seating:
        return {number: [player] for number, player in enumerate(self.entrants(room), 1)}

    def allows(self, seating: Seating) -> bool:
        return all(len(order) == 1 for order in seating.values())

    def deal(self, room: Room, seating: Seating, context: Context) -> Decision:
        if self.game.together(room.settings):
            yield _paced(room, round=1)
        yield from super().deal(room, seating, context)

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        if isinstance(command, EndWait):
            yield from self._end_wait(room, command, context)
            return
        table = room.play.table_at(command.step) if isinstance(command, Move) else None
        for event in self.game.decide(room, command, context):
            # The game would go straight on to its next round.
            if not (isinstance(event, TurnBegan) and self._is_ahead(room, room.play.tables[event.table])):
                yield event
        if table and not table.turn:
            yield from self.table_ended(room, table, context)

    def table_ended(self, room: Room, table: Table, context: Context) -> Decision:
        """The table has finished its round, or its whole game."""
        play, pace = room.play, room.play.pace
        if 0 < pace.round < self.game.rounds:
            if not pace.awaited:
                yield _paced(room, round=pace.round + 1)
                for idle in [table for table in play.tables.values() if not table.turn]:
                    yield turns.begin_turn(room, idle, idle.order[0], context)
        elif not play.steps:
            totals = {table.order[0]: self.game.total(room, table) for table in play.tables.values()}
            best = max(totals.values())
            yield from turns.finish(
                room, tuple(player for player in totals if totals[player] == best), context
            )
        elif not pace.waiting and not room.players[table.order[0]].bot:
            yield _paced(room, waiting=True)

    def apply(self, room: Room, event: Event) -> None:
        self.game.apply(room, event)
        pace = room.play.pace
        match event:
            case MoveMade() if not room.play.tables[event.table].turn:
                pace.awaited.pop(event.table, None)
            case TurnBegan() if self.game.rounds_done(room.play.tables[event.table]) + 1 == pace.round:
                pace.awaited[event.table] = event.at
            case Paced():
                pace.round, pace.waiting, pace.ended = event.round, event.waiting, event.ended
            case Resumed():
                pace.awaited = dict.fromkeys(pace.awaited, event.at)

    def admit(self, room: Room, player: Player, context: Context) -> Decision:
        yield Joined(replace(player, benched=not self._is_open(room)))
        yield from self.find_table(room, player.id, context)

    def find_table(self, room: Room, player: int, context: Context) -> Decision:
        if self._is_open(room):
            yield from self.open_table(room, player, context)

    def open_table(self, room: Room, player: int, context: Context) -> Decision:
        if player in room.play.sat or not self._is_open(room):
            raise Refused("illegal", "That player can have no table now.")
        yield from turns.set_benched(room, player, False)
        table = max(room.play.tables) + 1
        yield from self.game.deal(room, [NewTable(table, table, [player])], context)

    def hearers(self, room: Room, event: Event) -> Audience:
        if isinstance(event, TableEvent):
            return movers(room, room.play.tables[event.table].order)
        if self.small_room:
            return EVERYONE
        match event:
            case Updated(player):
                return Audience(hosts=True, devices=(room.owners.get(player.id),))
            case Joined() | Left():
                return Audience(hosts=True)
        return EVERYONE

    def readers(self, table: int | None) -> Audience:
        return EVERYONE if table is None else Audience(tables=(table,))

    def outdated(self, room: Room, event: Event) -> Audience | None:
        match event:
            case TurnBegan() | MoveMade():
                # Whoever moves for several is shown the table that is furthest behind.
                player, turn = room.players[event.player], room.play.tables[event.table].turn
                between_turns = isinstance(event, TurnBegan) or not turn
                if between_turns and (player.hosted or len(room.moved_by(room.owners.get(player.id))) > 1):
                    return movers(room, [player.id])
            case Started() | Finished() | Reopened():
                return EVERYONE
        return None

    def table_in_sight(self, room: Room, device: str | None, watching: int | None) -> int | None:
        def urgency(table: Table) -> tuple[bool, int, int]:
            return table.turn is None, self.game.rounds_done(table), table.id

        sat = room.play.sat
        own = [room.play.tables[sat[player.id][0]] for player in room.moved_by(device) if player.id in sat]
        return min(own, key=urgency).id if own else None

    def players_in_sight(self, room: Room, device: str | None, table: int | None) -> list[Player]:
        if self.small_room or room.is_host(device):
            return list(room.players.values())
        return sorted(room.seats(device), key=lambda player: player.id)

    def boards(self, room: Room) -> Boards:
        return BoardMaker(room, self.game, small_room=self.small_room).board

    def may_end_wait(self, room: Room) -> bool:
        return room.phase == "playing" and not room.play.pace.ended

    def is_waited_for(self, room: Room) -> bool:
        return room.play.pace.round > 0 or room.play.pace.waiting

    def time_runs_out(self, room: Room, table: Table, turn: Turn, limit: int) -> int:
        began = room.play.pace.awaited.get(table.id, turn.since)
        return max(began + limit, turn.since + min(limit, _AFTER_A_MOVE_MS))

    def tables_affected(self, room: Room, event: Event) -> Iterable[int] | None:
        if self.small_room or isinstance(event, Paced):
            return None
        if isinstance(event, Updated):
            return room.play.sat.get(event.player.id, [])
        return () if isinstance(event, Private | Joined | Left) else None

    def _is_ahead(self, room: Room, table: Table) -> bool:
        return 0 < room.play.pace.round <= self.game.rounds_done(table)

    def _is_open(self, room: Room) -> bool:
        """With secret rounds, nobody joins once spectators have seen the first."""
        if room.play.pace.ended:
            return False
        tables = room.play.tables.values()
        return not self.game.is_secret(room.settings) or not all(map(self.game.rounds_done, tables))

    def _end_wait(self, room: Room, command: EndWait, context: Context) -> Decision:
        room.require_host(context.device)
        if room.phase != "playing" or command.game != room.games:
            raise Refused("stale", f"Game {command.game} is not being played.")
        if self.may_end_wait(room):
            yield _paced(room, ended=True)


def _paced(room: Room, **changes: int) -> Paced:
    pace = room.play.pace
    return replace(Paced(pace.round, pace.waiting, pace.ended), **changes)
