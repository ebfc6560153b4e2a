"""A party: the best of each table go on, round after round, until they fit one final table."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.formats import dealing
from dicehall.games.formats.base import Seating
from dicehall.games.formats.many_tables import ManyTables
from dicehall.games.game import Game, S, T
from dicehall.games.roster import Roster
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Player, RoomSettings, Table
from dicehall_protocol.party import (
    Feat,
    NextRound,
    Overview,
    Prize,
    Reseat,
    RoundBegan,
    RoundEnded,
    Slot,
    Standing,
    Summary,
)
from dicehall_protocol.refusals import Code
from dicehall_protocol.room import Resumed, Updated


class PlayoffSettings(NamedTuple):
    table_size: int
    break_seconds: int  # between rounds
    tables: int | None  # in the first round, if the host has fixed their number


class PlayoffGame(Game[S, T]):
    """What playoffs need of a game, beyond what every format does."""

    @abstractmethod
    def playoff_settings(self, settings: S) -> PlayoffSettings: ...

    @abstractmethod
    def ranking(self, table: T) -> list[int]:
        """Of a table that is over, best first."""

    @abstractmethod
    def going_on(self, table: T) -> list[int]:
        """From a table that is over. They are always fewer than sat at it."""

    @abstractmethod
    def check_first_round(self, settings: S, tables: int) -> None:
        """Refuse settings that cannot be played at so many tables."""

    @abstractmethod
    def winnings(self, room: Room, player: int, but_at: int | None = None) -> list[Prize]: ...

    @abstractmethod
    def best_feat(self, room: Room) -> Feat | None: ...

    @abstractmethod
    def overview(self, room: Room) -> Overview: ...


class Playoffs(ManyTables[PlayoffGame[Any, Any]]):
    family = "party"
    takes_guest_list = True
    fewest_players = dealing.FEWEST_AT_TABLE

    def complete(self, settings: RoomSettings) -> RoomSettings:
        if settings.seats < self.fewest_players:
            raise Refused("bad_settings", "A party needs at least two seats.", "party_seats")
        completed: RoomSettings = self.game.complete(settings)
        tables = self.game.playoff_settings(completed).tables
        if tables and settings.seats < (fewest := tables * self.fewest_players):
            raise _too_few_for_tables("bad_settings", tables, fewest)
        return completed

    def bots_needed(self, room: Room, people: int, asked: int | None) -> int:
        settings, bots = room.settings, asked or 0
        cards, sizes = _table_cards(room), self._sizes(room)
        if settings.fill_bots:
            empty = dealing.empty_places(cards, people + bots, sizes)
            bots += empty if people + bots or sizes.tables else settings.seats
        bots = min(bots, settings.seats - people)
        require_playable(people + bots, sizes)
        self.game.check_first_round(settings, len(dealing.table_numbers(cards, people + bots, sizes)))
        return bots

    def table_card(self, room: Room, asked: int | None) -> int | None:
        full = asked and len(_table_cards(room).get(asked, ())) >= self.game.max_seats
        return None if full else asked

    def entrants(self, room: Room) -> list[int]:
        play = room.play
        if not play.rounds:
            return super().entrants(room)
        return [player for table in play.rounds[-1] for player in self.game.going_on(play.tables[table])]

    def seating(self, room: Room) -> Seating:
        cards, sizes = _table_cards(room), self._sizes(room)
        if room.play.rounds:
            cards, sizes = {}, sizes._replace(tables=None)
        return dealing.deal(cards, *_by_device(room, self.entrants(room)), sizes)

    def round_ended(self, room: Room, context: Context) -> Decision:
        if final := _final(room):
            yield from turns.finish(room, self.game.winners(final), context)
        else:
            yield RoundEnded(context.now + self.game.playoff_settings(room.settings).break_seconds * 1000)

    def ranking(self, room: Room) -> list[int]:
        return self.game.ranking(_final(room))

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        if type(command) is NextRound:
            return self._next_round(room, command, context)
        if type(command) is Reseat:
            return self._reseat(room, command, context)
        return super().decide(room, command, context)

    def apply(self, room: Room, event: Event) -> None:
        play = room.play
        if type(event) is RoundBegan:
            play.next_round_at = None
        elif type(event) is RoundEnded:
            play.next_round_at = event.next_at
        elif type(event) is Resumed and play.next_round_at is not None:
            play.next_round_at += event.gap
        super().apply(room, event)

    def takes_latecomers(self, room: Room, table: Table) -> bool:
        has_space = len(self.game.players_at(table)) < self.game.max_seats
        return len(room.play.rounds) == 1 and has_space and self.game.takes_latecomers(table)

    def table_size(self, room: Room) -> int:
        return self.game.playoff_settings(room.settings).table_size

    def summary(self, room: Room) -> Summary:
        return replace(
            super().summary(room),
            best=self.game.best_feat(room),
            slot=_slot(room),
            unkept_cards=self._unkept_cards(room),
        )

    def overview(self, room: Room) -> Overview:
        return self.game.overview(room)

    def standings(self, room: Room, players: list[Player], table: int | None = None) -> list[Standing]:
        return [self._standing(room, player.id, table) for player in players if player.id in room.play.sat]

    def due(self, room: Room) -> tuple[int, Command] | None:
        at = room.play.next_round_at
        return None if at is None else (at, NextRound(len(room.play.rounds) + 1))

    def _sizes(self, room: Room) -> dealing.Sizes:
        settings = self.game.playoff_settings(room.settings)
        return dealing.Sizes(settings.table_size, self.game.max_seats, settings.tables)

    def _unkept_cards(self, room: Room) -> tuple[int, ...]:
        if room.phase != "lobby" or not (table_cards := _table_cards(room)):
            return ()
        players, sizes = len(room.players), self._sizes(room)
        if sizes.tables:
            return tuple(sorted(card for card in table_cards if card > sizes.tables))
        if room.settings.fill_bots:
            players = min(players + dealing.empty_places(table_cards, players, sizes), room.settings.seats)
        kept = dealing.table_numbers(table_cards, players, sizes)
        return tuple(sorted(table_cards.keys() - kept))

    def _standing(self, room: Room, player: int, in_sight: int | None) -> Standing:
        table = room.play.tables[room.play.sat[player][-1]]
        reached = next(number for number, tables in enumerate(room.play.rounds, 1) if table.id in tables)
        status: Literal["playing", "through", "out", "champion"]
        if table.turn:
            status = "playing"
        elif player not in self.game.going_on(table):
            status = "out"
        else:
            status = "champion" if table is _final(room) else "through"
        prizes, elsewhere = self.game.winnings(room, player), self.game.winnings(room, player, in_sight)
        return Standing(player, reached, status, prizes, elsewhere)

    def _next_round(self, room: Room, command: NextRound, context: Context) -> Decision:
        if context.device is not None:
            room.require_host(context.device)
        play = room.play
        if play.next_round_at is None or command.round != len(play.rounds) + 1:
            raise Refused("stale", f"Round {command.round} is not about to begin.")
        if play.paused_at is not None:
            yield Resumed(context.now, context.now - play.paused_at)
        yield from self.deal(room, self.seating(room), context)

    def _reseat(self, room: Room, command: Reseat, context: Context) -> Decision:
        if room.phase == "playing" or room.owners.get(command.player) != context.device:
            room.require_host(context.device)
        player = room.player(command.player)
        closed = Refused(
            "cannot_move", "That table is full, or has no first-round lap to come.", "table_closed"
        )
        if room.phase != "playing":
            if player.card != command.table:
                if not self.table_card(room, command.table):
                    raise closed
                yield Updated(replace(player, card=command.table))
            return
        tables, sat = room.play.tables, room.play.sat.get(player.id)
        source, target = tables[sat[-1]] if sat else None, tables.get(command.table)
        if target is None:
            raise Refused("no_table", f"There is no table {command.table}.")
        if source is target:
            return
        if not self.takes_latecomers(room, target) or (player.benched and not room.has_seat_for_bench()):
            raise closed
        if source and not self.game.can_spare(source, player.id):
            message = "A table in play keeps its leader and at least two players."
            raise Refused("cannot_move", message, "table_needs_player")
        if source:
            yield from self.unseat(room, source, player.id, context)
        yield from self.seat(room, target, player.id, context)


def require_playable(players: int, sizes: dealing.Sizes) -> None:
    """Refuse a head count that the first round's tables cannot seat."""
    if tables := sizes.tables:
        if players < (fewest := tables * Playoffs.fewest_players):
            raise _too_few_for_tables("too_few_players", tables, fewest)
        if players > (most := tables * sizes.most):
            message = f"The party's tables seat at most {most:,} players. Add tables."
            raise Refused("bad_settings", message, "too_many_for_tables", tables=tables, most=most)
    if players < Playoffs.fewest_players:
        raise Refused("too_few_players", "A party needs at least two players.", "party_players")


def _too_few_for_tables(code: Code, tables: int, fewest: int) -> Refused:
    message = f"The party's tables need at least {fewest:,} players."
    return Refused(code, message, "too_few_for_tables", tables=tables, fewest=fewest)


def _slot(room: Room) -> Slot | None:
    clock = room.play.clock
    running = clock and clock.minutes and room.phase == "playing"
    return Slot(clock.minutes, clock.ends_at(), room.play.paused_at) if clock and running else None


def _final(room: Room) -> Table | None:
    tables = room.play.rounds[-1]
    return room.play.tables[tables[0]] if len(tables) == 1 else None


def _table_cards(room: Room) -> dealing.TableCards:
    if not room.settings.keep:
        return room.roster.by_card
    return Roster(player for player in room.people() if not player.away and not player.benched).by_card


def _by_device(room: Room, players: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """The people, by the device that they share, and the bots."""
    groups: dict[str | int, list[int]] = {}
    for player in players:
        if not room.players[player].bot:
            groups.setdefault(room.owners.get(player, player), []).append(player)
    return list(groups.values()), [player for player in players if room.players[player].bot]
