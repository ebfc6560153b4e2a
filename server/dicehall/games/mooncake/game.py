"""Mooncake, as the room and its format see it."""

from collections.abc import Iterable, Sequence

from dicehall.games.formats.playoffs import PlayoffGame, PlayoffSettings
from dicehall.games.game import NewTable, foreign
from dicehall.games.mooncake import (
    clock,
    fold,
    handout,
    laps,
    moments,
    places,
    progress,
    real_dice,
    stock,
    tickets,
)
from dicehall.games.mooncake.laps import bowls_of
from dicehall.games.mooncake.recorder import MooncakeRecorder
from dicehall.games.mooncake.settings import check_first_round, complete
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Move, TableEvent
from dicehall_protocol.messages import Dealt
from dicehall_protocol.mooncake import (
    MAX_AT_BOWL,
    Bowl,
    Call,
    Called,
    Captain,
    Collect,
    Enter,
    Feat,
    LapBegan,
    Led,
    MooncakeMoment,
    MooncakeSettings,
    Prize,
    TableEnded,
    TakeBack,
    TakenBack,
    Throw,
    Thrown,
)
from dicehall_protocol.party import Overview, Retime, Retimed
from dicehall_protocol.room import Resumed, TurnBegan


class Mooncake(PlayoffGame[MooncakeSettings, Bowl]):
    max_seats = MAX_AT_BOWL
    for_more_seats = "For more, set a table_size."
    recorder = MooncakeRecorder
    table_command_events = (Dealt, Called, LapBegan, TakenBack, TableEnded)

    def complete(self, settings: MooncakeSettings) -> MooncakeSettings:
        return complete(settings)

    def has_real_prizes(self, room: Room) -> bool:
        settings = self.settings(room)
        return settings.prizes is not None or bool(settings.final_prizes)

    def allows_extra_seats(self, room: Room) -> bool:
        return self.settings(room).extra_seats

    def has_real_dice(self, room: Room, table: Bowl) -> bool:
        return real_dice.has_real_bowl(room, table)

    def move_for_absent(self, room: Room, step: int, context: Context) -> Move:
        real_dice.scored_at(room, step, context)
        return Throw(step)

    def deal(self, room: Room, tables: Sequence[NewTable], context: Context) -> Decision:
        contest, stocks = stock.for_round(self.settings(room), not room.play.tables, len(tables))
        for table, prizes in zip(tables, stocks, strict=True):
            yield from laps.deal(room, table, context, contest=contest, prizes=prizes, tables=len(tables))

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        match command:
            case Throw():
                return laps.throw(room, command.step, context)
            case Enter():
                return real_dice.enter(room, command, context)
            case TakeBack():
                return real_dice.take_back(room, command.step, context)
            case Captain():
                return real_dice.appoint_captain(room, command, context)
            case Call():
                return _call(room, command, context)
            case Collect():
                return tickets.collect(room, command, context)
            case Retime():
                return clock.retime(room, command, context)
        raise foreign(command)

    def apply(self, room: Room, event: Event) -> None:
        if type(event) is TurnBegan:
            return  # a bowl keeps nothing of its own about a turn
        if isinstance(event, TableEvent):
            bowl, party = bowls_of(room)[event.table], room.play.rounds
            if party and type(event) is Led:
                progress.remember_feat(room, event)
            if self.settings(room).real_dice:
                real_dice.remember(room, bowl, event)
            fold.apply(room, bowl, event)
            if type(event) is Thrown and room.play.clock:
                clock.time_throw(room.play.clock, event)
            elif party and type(event) is TakenBack:
                progress.forget_feat(room, event)
            return
        clock.apply(room, self.settings(room), event)
        if isinstance(event, Resumed | Retimed):
            for bowl in bowls_of(room).values():
                if bowl.ends_at is not None:
                    bowl.ends_at += event.gap if isinstance(event, Resumed) else event.shift

    def moments(self, room: Room, events: list[Event]) -> Iterable[MooncakeMoment]:
        return moments.moments(room, events)

    def winners(self, table: Bowl) -> tuple[int, ...]:
        return (table.ranking[0],)

    def score(self, room: Room, player: int) -> int:
        return sum(prize.count for prize in handout.winnings(room, player))

    def table_commands(self, room: Room) -> dict[str, list[int]]:
        return {"call": [bowl.id for bowl in bowls_of(room).values() if laps.can_call(bowl)]}

    def players_at(self, table: Bowl) -> list[int]:
        return places.everyone_at(table)

    def takes_latecomers(self, table: Bowl) -> bool:
        return laps.has_lap_to_come(table)

    def left_to_win(self, table: Bowl) -> int:
        plays_on = laps.can_call(table) and not 0 < table.laps <= table.lap
        return sum(table.left) + (table.holder is None) if plays_on else 0

    def can_spare(self, table: Bowl, player: int) -> bool:
        return laps.can_spare(table, player)

    def unseat(self, room: Room, table: Bowl, player: int, context: Context) -> Decision:
        return laps.unseat(room, table, player, context)

    def dismiss(self, room: Room, table: Bowl, player: int, context: Context) -> Decision:
        if table.stage == "over":
            if player in table.through:
                yield from laps.pass_on_place(room, table)
        elif laps.can_spare(table, player):
            yield from laps.unseat(room, table, player, context)
        else:
            yield from laps.forfeit(room, table, context)

    def check_first_round(self, settings: MooncakeSettings, tables: int) -> None:
        check_first_round(settings, tables)

    def playoff_settings(self, settings: MooncakeSettings) -> PlayoffSettings:
        return PlayoffSettings(settings.table_size or MAX_AT_BOWL, settings.break_seconds, settings.tables)

    def ranking(self, table: Bowl) -> list[int]:
        return table.ranking

    def going_on(self, table: Bowl) -> list[int]:
        return table.through

    def winnings(self, room: Room, player: int, but_at: int | None = None) -> list[Prize]:
        return handout.winnings(room, player, but_at)

    def best_feat(self, room: Room) -> Feat | None:
        return progress.best_feat(room)

    def overview(self, room: Room) -> Overview:
        return progress.overview(room)


def _call(room: Room, command: Call, context: Context) -> Decision:
    room.require_host(context.device)
    room.require_phase("playing")
    bowls = bowls_of(room)
    if command.table is not None and command.table not in bowls:
        raise Refused("no_table", f"There is no table {command.table}.")
    for bowl in bowls.values():
        if command.table in (None, bowl.id):
            yield from laps.call(room, bowl, context)
