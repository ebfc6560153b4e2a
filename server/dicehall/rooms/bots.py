"""The bots of every game, with whatever they must work out before they can play."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dicehall import bots
from dicehall.rooms.precomputed import Loader
from dicehall_protocol.base import Event, Level, Move, Table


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

    async def luck(self, game: str, events: Sequence[Event], players: list[int]) -> dict[int, float | None]:
        """By player, in a game that has a coach."""
        if game not in bots.LUCK or not players:
            return {}
        known = await self.loaders[game].get() if game in self.loaders else None
        return await asyncio.to_thread(
            lambda: {each: bots.LUCK[game](events, each, known) for each in players}
        )

    async def close(self) -> None:
        for loader in self.loaders.values():
            await loader.close()
