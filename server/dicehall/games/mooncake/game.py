"""Mooncake at one bowl."""

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.game import Game, foreign
from dicehall.games.mooncake import fold, laps, stock
from dicehall.games.mooncake.laps import bowls_of
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.private import Collected
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Player, TableEvent
from dicehall_protocol.mooncake import (
    MAX_AT_BOWL,
    MAX_TABLE_PRIZES,
    Bowl,
    Call,
    Collect,
    MooncakeSettings,
    Prize,
    Seated,
    Throw,
)
from dicehall_protocol.room import Joined, Resumed

TABLE = 1


class Mooncake(Game[MooncakeSettings]):
    name = "mooncake"

    def settle(self, settings: MooncakeSettings) -> MooncakeSettings:
        if settings.seats > MAX_AT_BOWL:
            raise Refused("bad_settings", f"One bowl seats {MAX_AT_BOWL}. For more, set a table_size.")
        check_stock(settings.prizes or (), MAX_TABLE_PRIZES, "One table")
        return with_defaults(settings, turn_seconds=0, limit_minutes=0)

    def has_real_prizes(self, room: Room) -> bool:
        settings = self.settings(room)
        return settings.prizes is not None or bool(settings.final_prizes)

    def begin(self, room: Room, context: Context) -> Decision:
        order, prizes = [player.id for player in room.seated()], stock.listed(self.settings(room))
        return laps.deal(
            room, context, table=TABLE, number=1, order=order, contest="prizes", prizes=prizes, last=True
        )

    def admit(self, room: Room, player: Player, context: Context) -> Decision:
        bowl = self.bowl_for(room, player)
        if bowl is None:
            yield from super().admit(room, player, context)
            return
        yield Joined(player)
        yield Seated(bowl.id, player.id, context.now)
        if len(everyone_at(bowl)) > self.bowl_size(room):
            bots = (seat for seat in reversed(bowl.order) if room.players[seat].bot)
            if bot := next((seat for seat in bots if laps.can_spare(bowl, seat)), None):
                yield from self.unseat(room, bowl, bot, context)

    def dismiss(self, room: Room, player: int, context: Context) -> Decision:
        bowl = bowls_of(room)[room.play.sat[player][-1]]
        if laps.can_spare(bowl, player):
            yield from self.unseat(room, bowl, player, context)
        elif bowl.stage == "over" and player in bowl.through:
            yield from laps.pass_on_place(room, bowl)

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        match command:
            case Throw():
                bowl = bowls_of(room)[turns.at_step(room, command.step)[0].id]
                yield from laps.throw(room, command.step, context)
                yield from self._if_over(room, bowl, context)
            case Call():
                yield from _call(room, command, context)
            case Collect():
                yield from _collect(room, command, context)
            case _:
                raise foreign(command)

    def apply(self, room: Room, event: Event) -> None:
        if isinstance(event, TableEvent):
            fold.apply(room, bowls_of(room)[event.table], event)
        elif isinstance(event, Resumed):
            for bowl in bowls_of(room).values():
                if bowl.ends_at is not None:
                    bowl.ends_at += event.gap

    def unseat(self, room: Room, bowl: Bowl, player: int, context: Context) -> Decision:
        yield from laps.unseat(room, bowl, player, context)
        yield from self._if_over(room, bowl, context)

    def bowl_for(self, room: Room, player: Player) -> Bowl | None:
        """Where a latecomer sits, if anywhere."""
        bowl = bowls_of(room)[TABLE]
        return bowl if laps.has_lap_to_come(bowl) else None

    def bowl_size(self, room: Room) -> int:
        """Beyond this, a bot makes room for a latecomer."""
        return room.settings.seats

    def table_ended(self, room: Room, bowl: Bowl, context: Context) -> Decision:
        return turns.finish(room, (bowl.ranking[0],), context)

    def _if_over(self, room: Room, bowl: Bowl, context: Context) -> Decision:
        if bowl.stage == "over":
            yield from self.table_ended(room, bowl, context)


def with_defaults(settings: MooncakeSettings, *, turn_seconds: int, limit_minutes: int) -> MooncakeSettings:
    xiamen = settings.rules == "xiamen"
    return replace(
        settings,
        steals=settings.steals or xiamen,
        last_lap=xiamen if settings.last_lap is None else settings.last_lap,
        turn_seconds=turn_seconds if settings.turn_seconds is None else settings.turn_seconds,
        limit_minutes=limit_minutes if settings.limit_minutes is None else settings.limit_minutes,
    )


def check_stock(prizes: tuple[Prize, ...], most: int, whose: str) -> None:
    if (total := sum(prize.count for prize in prizes)) > most:
        raise Refused("bad_settings", f"{whose} can play for at most {most:,} prizes, not {total:,}.")


def _call(room: Room, command: Call, context: Context) -> Decision:
    room.require_host(context.device)
    room.require_phase("playing")
    bowls = bowls_of(room)
    if command.table is not None and command.table not in bowls:
        raise Refused("no_table", f"There is no table {command.table}.")
    for bowl in bowls.values():
        if command.table in (None, bowl.id):
            yield from laps.call(room, bowl, context)


def _collect(room: Room, command: Collect, context: Context) -> Decision:
    room.require_host(context.device)
    if not 1 <= command.game <= room.finished_games:
        raise Refused("no_game", f"This room has no finished game {command.game}.")
    if not 1 <= command.player <= room.last_player:
        raise Refused("no_player", f"There is no player {command.player} in this room.")
    if command.collected != (command.player in room.collected.get(command.game, ())):
        yield Collected(command.game, command.player, command.collected)
