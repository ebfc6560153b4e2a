"""Mooncake for a crowd: rounds of bowls that feed a final."""

from collections.abc import Sequence

from msgspec.structs import replace

from dicehall.games.mooncake import laps, news, seating, stock
from dicehall.games.mooncake.game import Mooncake, check_stock, with_defaults
from dicehall.games.mooncake.laps import bowls_of, settings_of
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Level, Player
from dicehall_protocol.messages import Dealt
from dicehall_protocol.mooncake import (
    MAX_AT_BOWL,
    MAX_PRIZES,
    MAX_TABLE_PRIZES,
    Bowl,
    Contest,
    Led,
    MooncakeSettings,
    Prize,
    Seated,
)
from dicehall_protocol.party import NextRound, Reseat, RoundBegan, RoundEnded
from dicehall_protocol.room import Resumed, Updated

# The slowest of many tables takes nearly twice the usual time, so a party starts with both set.
TURN_SECONDS = 20
LIMIT_MINUTES = 20
_MAX_LINES_DEALT = 10_000  # every table stores its own copy of the list


class Party(Mooncake):
    many_tables = True

    def settle(self, settings: MooncakeSettings) -> MooncakeSettings:
        if settings.seats < 2:
            raise Refused("bad_settings", "A party needs at least two seats.")
        if settings.advance >= table_size(settings):
            raise Refused("bad_settings", "Fewer must advance from a table than sit at it.")
        most, whose = (MAX_PRIZES, "A party") if stock.is_split(settings) else (MAX_TABLE_PRIZES, "One table")
        check_stock(settings.prizes or (), most, whose)
        check_stock(settings.final_prizes, MAX_TABLE_PRIZES, "The final")
        if settings.playoffs == "banquet" and not stock.is_split(settings):
            most = _MAX_LINES_DEALT // seating.tables_for(settings.seats, table_size(settings))
            if len(settings.prizes or ()) > most:
                raise Refused(
                    "bad_settings", f"With so many tables, each can list at most {most} kinds of prize."
                )
        return with_defaults(settings, turn_seconds=TURN_SECONDS, limit_minutes=LIMIT_MINUTES)

    def bots(self, room: Room, people: int, asked: int | None) -> list[Level]:
        settings = self.settings(room)
        bots = asked or 0
        if settings.fill_bots:
            empty = seating.empty_places(_cards(room), people + bots, table_size(settings))
            bots += empty if people + bots else settings.seats
        bots = min(bots, settings.seats - people)
        if people + bots < 2:
            raise Refused("too_few_players", "A party needs at least two players.")
        return ["easy"] * bots

    def begin(self, room: Room, context: Context) -> Decision:
        groups, bots = _groups(room, [player.id for player in room.seated()])
        tables = seating.deal_first(_cards(room), groups, bots, table_size(self.settings(room)))
        return _begin_round(room, tables, context)

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        if isinstance(command, NextRound):
            return _next_round(room, command, context)
        if isinstance(command, Reseat):
            return self._reseat(room, command, context)
        return super().decide(room, command, context)

    def apply(self, room: Room, event: Event) -> None:
        play = room.play
        match event:
            case Led():
                news.note_feat(room, event)
            case Dealt():
                play.rounds[-1].append(event.table)
            case RoundBegan():
                play.rounds.append([])
                play.next_round_at = None
            case RoundEnded():
                play.next_round_at = event.next_at
            case Resumed() if play.next_round_at is not None:
                play.next_round_at += event.gap
        super().apply(room, event)

    def bowl_for(self, room: Room, player: Player) -> Bowl | None:
        bowls = [bowl for bowl in bowls_of(room).values() if _takes_guests(bowl)]
        return min(bowls, key=lambda bowl: (bowl.id != player.card, _people_at(room, bowl)), default=None)

    def bowl_size(self, room: Room) -> int:
        return table_size(self.settings(room))

    def table_ended(self, room: Room, bowl: Bowl, context: Context) -> Decision:
        if bowl.last:
            yield from super().table_ended(room, bowl, context)
        elif not room.play.steps:
            yield RoundEnded(context.now + self.settings(room).break_seconds * 1000)

    def _reseat(self, room: Room, command: Reseat, context: Context) -> Decision:
        room.require_host(context.device)
        player = room.player(command.player)
        if room.phase != "playing":
            if player.card != command.table:
                yield Updated(replace(player, card=command.table))
            return
        bowls, sat = bowls_of(room), room.play.sat.get(player.id)
        source, target = bowls[sat[-1]] if sat else None, bowls.get(command.table)
        if target is None:
            raise Refused("no_table", f"There is no table {command.table}.")
        if source is target:
            return
        if not _takes_guests(target):
            raise Refused("cannot_move", "That table is full, or has no first-round lap to come.")
        if source and not laps.can_spare(source, player.id):
            raise Refused("cannot_move", "A table in play keeps its leader and at least two players.")
        if player.benched:
            yield Updated(replace(player, benched=False))
        if source:
            yield from self.unseat(room, source, player.id, context)
        yield Seated(target.id, player.id, context.now)


def table_size(settings: MooncakeSettings) -> int:
    return settings.table_size or MAX_AT_BOWL


def contests(settings: MooncakeSettings, first: bool, tables: int) -> tuple[Contest, list[list[Prize]]]:
    """What a round's tables play, and for which stocks."""
    if settings.playoffs == "banquet" and first:
        return "prizes", stock.first_round(settings, tables)[0]
    if tables > 1:
        return "heat", [[]] * tables
    if settings.playoffs == "banquet":
        return "final", [stock.gather(settings.final_prizes)]
    return "prizes", [stock.listed(settings)]


def _begin_round(room: Room, tables: dict[int, list[int]], context: Context) -> Decision:
    contest, stocks = contests(settings_of(room), not room.play.rounds, len(tables))
    offset = max(room.play.tables, default=0)
    yield RoundBegan(len(room.play.rounds) + 1, context.now)
    for (number, order), prizes in zip(tables.items(), stocks, strict=True):
        yield from laps.deal(
            room,
            context,
            table=offset + number,
            number=number,
            order=order,
            contest=contest,
            prizes=prizes,
            last=len(tables) == 1,
        )


def _next_round(room: Room, command: NextRound, context: Context) -> Decision:
    if context.device is not None:
        room.require_host(context.device)
    play = room.play
    if play.next_round_at is None or command.round != len(play.rounds) + 1:
        raise Refused("stale", f"Round {command.round} is not about to begin.")
    if play.paused_at is not None:
        yield Resumed(context.now, context.now - play.paused_at)
    through = [player for table in play.rounds[-1] for player in bowls_of(room)[table].through]
    tables = seating.deal_evenly(*_groups(room, through), table_size(settings_of(room)))
    yield from _begin_round(room, dict(enumerate(tables, 1)), context)


def _cards(room: Room) -> list[tuple[int, int]]:
    return [(player.id, player.card) for player in room.people() if player.card]


def _groups(room: Room, players: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """The people, by the device that they share, and the bots."""
    groups: dict[str | int, list[int]] = {}
    for player in players:
        if not room.players[player].bot:
            groups.setdefault(room.owners.get(player, player), []).append(player)
    return list(groups.values()), [player for player in players if room.players[player].bot]


def _takes_guests(bowl: Bowl) -> bool:
    return bowl.round == 1 and laps.has_lap_to_come(bowl) and len(everyone_at(bowl)) < MAX_AT_BOWL


def _people_at(room: Room, bowl: Bowl) -> int:
    return sum(not room.players[player].bot for player in everyone_at(bowl))
