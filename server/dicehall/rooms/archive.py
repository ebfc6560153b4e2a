"""Finished games, replayed from the log on demand."""

import asyncio
from collections import OrderedDict

from dicehall.games import Room, history
from dicehall.games.history import Played
from dicehall.rooms import stored
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.log_sync import PAGE
from dicehall.rooms.refusals import no_room
from dicehall.store.log import Diverged, Head, Store

# After a party, hundreds ask for the same game at once.
_KEPT = 4


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games: OrderedDict[tuple[str, int], asyncio.Task[Played]] = OrderedDict()

    async def game(self, room: LiveRoom, game: int | None) -> Played:
        """A finished game, by default the last."""

        def choose(state: Room) -> int:
            chosen = max(state.results(), default=1) if game is None else game
            state.require_result(chosen)
            return chosen

        number = await room.look(choose)
        key = room.instance, number
        if key not in self._games:
            self._games[key] = asyncio.create_task(self._replay(room.code, number))
            if len(self._games) > _KEPT:
                self._games.popitem(last=False)
        try:
            return await asyncio.shield(self._games[key])
        except Exception:
            self._games.pop(key, None)
            raise

    async def _replay(self, code: str, number: int) -> Played:
        payloads: list[bytes] = []
        head: Head | None = None
        try:
            while commits := await self._store.read(code, head, PAGE):
                payloads += (commit.payload for commit in commits)
                head = commits[-1].head
                if len(commits) < PAGE:
                    break
        except Diverged:
            raise no_room() from None
        return await asyncio.to_thread(history.played, stored.events_of(payloads), number)
