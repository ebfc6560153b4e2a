"""The bots of every game, with whatever they must work out before they can play."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dicehall import bots
from dicehall.rooms.precomputed import Loader, load
from dicehall_protocol.base import Level, Move, Table


class Bots:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self.loaders: dict[str, Loader[Any]] = {game: Loader(game, directory) for game in bots.PRECOMPUTED}

    def move(self, level: Level, table: Table) -> Move | None:
        """None while the bot is not ready: ask again soon."""
        game = bots.game_at(table)
        needed = bots.PRECOMPUTED.get(game)
        if needed is None or level != needed.level:
            return bots.move(level, table, None)
        loader = self.loaders[game]
        if loader.ready is not None:
            return bots.move(level, table, loader.ready)
        # If it could not be worked out, the table must not freeze.
        return None if loader.is_coming() else bots.move(needed.fallback, table, None)

    async def precomputed(self, game: str) -> "OnDisk":
        """For a child process, once it is there to be read."""
        if game in self.loaders:
            await self.loaders[game].get()
        return OnDisk(game, self._directory)

    async def close(self) -> None:
        for loader in self.loaders.values():
            await loader.close()


class OnDisk(NamedTuple):
    game: str
    directory: Path

    def load(self) -> Any:
        return _load(*self) if self.game in bots.PRECOMPUTED else None


_load = lru_cache(len(bots.PRECOMPUTED))(load)
