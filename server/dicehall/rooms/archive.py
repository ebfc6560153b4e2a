"""Finished games, read from the log on demand and replayed in a child process."""

import asyncio

from dicehall.games import Room, history
from dicehall.rooms import bookmarks
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.offload import Offload, Once
from dicehall.rooms.past import Ended, GameEnd, GameLog, holds_start, pack_page
from dicehall.rooms.refusals import no_room
from dicehall.store.log import Commit, Diverged, Head, Store

PAGE = 200  # commits to a read. Moves that share its round trip wait for it.


class Archive:
    def __init__(self, store: Store, offload: Offload, once: Once) -> None:
        self._store = store
        self._offload = offload
        self._once = once
        self._reading = asyncio.Lock()

    async def game(self, room: LiveRoom, game: int | None) -> GameEnd:
        """A finished game, by default the last."""

        def choose(state: Room) -> tuple[int, int]:
            chosen = max(state.results(), default=1) if game is None else game
            state.require_result(chosen)
            return chosen, state.games

        number, latest = await room.look(choose)
        end = (await self.ended(room, number)).end
        # The room remembers only so many games with no result. The log knows them all.
        if end is None or (end.rehearsal and number < latest):
            raise history.no_game(number)
        return end

    async def ended(self, room: LiveRoom, number: int) -> Ended:
        """Any game that is over."""

        async def replay() -> Ended:
            log = await self.log(room, number)
            ended, passed = await self._offload.run(room.instance, GameLog.ended, log)
            await bookmarks.save(self._store, room.code, ended.head, passed)
            return ended

        key = Ended, room.instance, number
        return await self._once.get(key, replay, lambda ended: len(ended.end.snapshot) if ended.end else 0)

    async def log(self, room: LiveRoom, number: int) -> GameLog:
        """Of a game that is over."""
        key = GameLog, room.instance, number
        return await self._once.get(
            key, lambda: self._read(room, number), lambda log: sum(map(len, log.pages))
        )

    async def _read(self, room: LiveRoom, number: int) -> GameLog:
        """From the game's start to that of the next, or to the end of the log."""
        mark = await bookmarks.nearest(self._store, room.code, number)
        head, pages = mark.after if mark else None, []
        try:
            while commits := await self._page(room.code, head):
                pages.append(pack_page(commits))
                head = commits[-1].head
                if holds_start(pages[-1], number + 1):
                    break
        except Diverged:
            raise no_room() from None
        return GameLog(room.instance, number, mark, pages)

    async def _page(self, code: str, after: Head | None) -> list[Commit]:
        """One at a time, however many games are being read."""
        async with self._reading:
            return await self._store.read(code, after, PAGE)
