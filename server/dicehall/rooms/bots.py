"""The bots of every game, with whatever they must work out before they can play."""

from pathlib import Path
from typing import Any

from dicehall import bots
from dicehall.rooms.precomputed import Loader
from dicehall_protocol.base import Level, Move, Table


class Bots:
    def __init__(self, directory: Path) -> None:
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

    async def close(self) -> None:
        for loader in self.loaders.values():
            await loader.close()
