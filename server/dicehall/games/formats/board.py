"""What players who are side by side are told of each other. Nothing else of another's table is ever sent."""

from abc import abstractmethod
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from dicehall.games.formats.many_tables import named
from dicehall.games.game import Game, S, T
from dicehall.games.state import Room
from dicehall_protocol.base import Progress, Table
from dicehall_protocol.board import Board, Row

_LEADERS, _LEADERS_IN_OVERVIEW = 3, 20
_NEIGHBOURS = 2  # above and below
_AWAITED_NAMED = 5


class RoundsGame(Game[S, T]):
    """A game that one player can play alone, for a total, in a fixed number of rounds."""

    rounds: int

    @abstractmethod
    def together(self, settings: S) -> bool:
        """Whether a round begins only when all have finished the one before."""

    @abstractmethod
    def is_secret(self, settings: S) -> bool:
        """Whether seeing another's round would help in playing one's own."""

    @abstractmethod
    def rounds_done(self, table: T) -> int: ...

    @abstractmethod
    def total(self, room: Room, table: T, rounds: int | None = None) -> int:
        """After at most this many rounds."""

    @abstractmethod
    def progress(self, room: Room, table: T, rounds: int, *, whole: bool) -> Progress:
        """Telling nothing of any later round. Unless whole, only what a crowd's board has room for."""


class _Ranking(NamedTuple):
    tables: list[Table]  # best first
    totals: list[int]
    places: list[int]
    position: dict[int, int]  # by table


class BoardMaker:
    """Ranks the room once for all the devices that may see the same rounds."""

    def __init__(self, room: Room, game: RoundsGame[Any, Any], *, small_room: bool) -> None:
        self._room = room
        self._game = game
        self._small_room = small_room
        self._players = len(room.play.tables) or len(room.players) - room.seats_lent()
        self._rankings: dict[int, _Ranking] = {}
        self._rows: dict[tuple[int, int], Row] = {}

    def board(self, device: str | None, overview: bool) -> Board:
        room, pace = self._room, self._room.play.pace
        own = [room.play.sat[player.id][0] for player in room.seats(device) if player.id in room.play.sat]
        rounds = self._rounds_in_sight(own)
        if rounds not in self._rankings:
            self._rankings[rounds] = self._rank(rounds)
        ranking = self._rankings[rounds]
        leaders = len(ranking.tables) if self._small_room else _LEADERS_IN_OVERVIEW if overview else _LEADERS
        shown = set(range(leaders))
        for table in own:
            shown.update(
                range(ranking.position[table] - _NEIGHBOURS, ranking.position[table] + _NEIGHBOURS + 1)
            )
        awaited = pace.awaited or room.play.steps.values()
        return Board(
            players=self._players,
            round=pace.round,
            ends_at=self._ends_at(),
            awaited=[named(room, room.play.tables[at].order[0]) for at in islice(awaited, _AWAITED_NAMED)],
            awaited_count=len(awaited),
            wait_ended=pace.ended,
            rows=[self._row(ranking, at, rounds) for at in sorted(shown) if 0 <= at < len(ranking.tables)],
        )

    def _rounds_in_sight(self, own: list[int]) -> int:
        game, room = self._game, self._room
        if not game.is_secret(room.settings):
            return game.rounds
        return min((game.rounds_done(room.play.tables[table]) for table in own), default=self._played_by_all)

    @cached_property
    def _played_by_all(self) -> int:
        return min(map(self._game.rounds_done, self._room.play.tables.values()), default=0)

    def _ends_at(self) -> int | None:
        seconds = self._room.settings.turn_seconds
        began = next(iter(self._room.play.pace.awaited.values()), None)
        return began + seconds * 1000 if seconds and began else None

    def _rank(self, rounds: int) -> _Ranking:
        tables = self._room.play.tables
        total = {table.id: self._game.total(self._room, table, rounds) for table in tables.values()}
        order = sorted(tables, key=total.__getitem__, reverse=True)
        first_with = {total[table]: at for at, table in reversed(list(enumerate(order)))}
        return _Ranking(
            tables=[tables[table] for table in order],
            totals=[total[table] for table in order],
            places=[first_with[total[table]] + 1 for table in order],
            position={table: at for at, table in enumerate(order)},
        )

    def _since(self, table: Table, rounds: int) -> int | None:
        if table.turn is None:
            return None
        in_sight = self._game.rounds_done(table) < rounds
        return table.turn.since if in_sight else self._room.play.pace.awaited.get(table.id, 0)

    def _row(self, ranking: _Ranking, at: int, rounds: int) -> Row:
        if (rounds, at) not in self._rows:
            room, table = self._room, ranking.tables[at]
            self._rows[rounds, at] = Row(
                player=named(room, table.order[0]),
                place=ranking.places[at],
                total=ranking.totals[at],
                since=self._since(table, rounds),
                done=self._game.rounds_done(table),
                progress=self._game.progress(
                    room, table, rounds, whole=self._small_room or room.phase == "finished"
                ),
            )
        return self._rows[rounds, at]
