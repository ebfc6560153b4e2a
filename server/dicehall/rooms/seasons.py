"""Seasons, counted from the log one game at a time and kept in the store's cache.

The cache holds the number of the last game counted, each season's tally and each game's result. All follow
from the log alone, so workers that count the same game write the same values.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from dicehall.bots import LUCK
from dicehall.games import Room, members, season
from dicehall.games.registry import name_of
from dicehall.games.season import Tally
from dicehall.rooms.archive import Archive
from dicehall.rooms.bots import Bots, OnDisk
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.offload import Offload
from dicehall.rooms.past import GameEnd, GameLog
from dicehall.store.log import Store, Unavailable
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.season import GameResult, Season

log = logging.getLogger(__name__)
T = TypeVar("T")

RESULTS_AT_A_TIME = 20
_COUNTED = "counted"


class Seasons:
    def __init__(self, store: Store, archive: Archive, bots: Bots, offload: Offload) -> None:
        self._store = store
        self._archive = archive
        self._bots = bots
        self._offload = offload
        self._counting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    async def season(self, room: LiveRoom, number: int | None, before: int | None) -> Season:
        """By default the present one, with its latest results."""

        def see(state: Room) -> tuple[int, int, dict[int, str]]:
            if state.settings.local:
                raise Refused("no_game", "A local game has no season.")
            if number is not None and not 1 <= number <= state.season:
                raise Refused("no_game", f"This room has no season {number}.")
            return state.games_over(), state.season, members.names(state)

        last_game, seasons, names = await room.look(see)
        await self._count(room, last_game)
        tally = await self._read(room, f"season:{number or seasons}", Tally)
        newest = tally.last_game if before is None else min(before - 1, tally.last_game)
        games = range(newest, max(tally.first_game - 1, 0), -1)
        found = await self._store.cached(room.code, [f"result:{game}" for game in games[:RESULTS_AT_A_TIME]])
        results = [msgspec.json.decode(result, type=GameResult) for result in found if result]
        return Season(
            season=number or seasons,
            seasons=seasons,
            games=tally.games,
            players=season.table(tally, names),
            results=[season.renamed(result, names) for result in results],
            before=games[RESULTS_AT_A_TIME - 1] if len(games) > RESULTS_AT_A_TIME else None,
        )

    def count_soon(self, room: LiveRoom, last_game: int) -> None:
        """So that no request finds a backlog. If this fails, the next game or request counts instead."""

        async def count() -> None:
            try:
                await self._count(room, last_game)
            except (Unavailable, Refused):
                pass
            except Exception:
                log.exception("A game could not be counted", extra={"room": room.code})

        self._tasks.add(task := asyncio.create_task(count()))
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _count(self, room: LiveRoom, last_game: int) -> None:
        async with self._counting.setdefault(room.instance, asyncio.Lock()):
            for game in range(await self._read(room, _COUNTED, int) + 1, last_game + 1):
                end, head = await self._archive.ended(room, game)
                values = {_COUNTED: encode(game)}
                if end and not end.rehearsal:
                    key, result = f"season:{end.season}", await self._result_of(room, end)
                    season.add(tally := await self._read(room, key, Tally), result)
                    values |= {key: encode(tally), f"result:{game}": encode(season.abridged(result))}
                await self._store.cache(room.code, head, values)

    async def _result_of(self, room: LiveRoom, end: GameEnd) -> GameResult:
        log, known = (
            await self._archive.log(room, end.number),
            await self._bots.precomputed(name_of(end.settings)),
        )
        return await self._offload.run(room.instance, _result, log, known)

    async def _read(self, room: LiveRoom, key: str, kind: Callable[[], T]) -> T:
        [found] = await self._store.cached(room.code, [key])
        value: T = msgspec.json.decode(found, type=kind) if found else kind()
        return value


def _result(log: GameLog, known: OnDisk) -> GameResult:
    played, luck = log.played(), LUCK.get(known.game)
    players = season.to_review(played.end)
    return season.result_of(
        played.end, {each: luck(played.events, each, known.load()) for each in players} if luck else {}
    )
