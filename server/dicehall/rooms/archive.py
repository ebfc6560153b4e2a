"""Finished games, replayed from the log on demand."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from dicehall.games import Room, apply, history
from dicehall.games.history import Played
from dicehall.rooms import bookmarks, stored
from dicehall.rooms.bookmarks import Bookmark
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.log_sync import PAGE
from dicehall.rooms.refusals import no_room
from dicehall.store.log import Commit, Diverged, Head, Store
from dicehall_protocol.base import Event
from dicehall_protocol.room import Started

# After a party, hundreds ask for the same game at once.
_KEPT = 4


class Ended(NamedTuple):
    played: Played | None  # None if it was abandoned
    head: Head  # of the commit that ended it


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games: OrderedDict[tuple[str, int], asyncio.Task[Ended]] = OrderedDict()

    async def game(self, room: LiveRoom, game: int | None) -> Played:
        """A finished game, by default the last."""

        def choose(state: Room) -> tuple[int, int]:
            chosen = max(state.results(), default=1) if game is None else game
            state.require_result(chosen)
            return chosen, state.games

        number, latest = await room.look(choose)
        played = (await self.ended(room, number)).played
        # The room remembers only so many games with no result. The log knows them all.
        if played is None or (played.end.play.rehearsal and number < latest):
            raise history.no_game(number)
        return played

    async def ended(self, room: LiveRoom, number: int) -> Ended:
        """Any game that is over."""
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

    async def _replay(self, code: str, number: int) -> Ended:
        reader = _Reader(number, await bookmarks.nearest(self._store, code, number))
        try:
            while commits := await self._store.read(code, reader.head, PAGE):
                ended = await asyncio.to_thread(reader.read, commits)
                await bookmarks.save(self._store, code, commits[-1].head, reader.take_passed())
                if ended:
                    return ended
        except Diverged:
            raise no_room() from None
        raise history.no_game(number)


class _Reader:
    """Replays a log from a bookmark to the end of one game, and marks the starts that it passes."""

    def __init__(self, game: int, mark: Bookmark | None) -> None:
        self.head = mark.after if mark else None
        self._mark = mark
        self._room: Room | None = None
        self._search = history.Search(game)
        self._passed: dict[int, Bookmark] = {}

    def take_passed(self) -> dict[int, Bookmark]:
        passed, self._passed = self._passed, {}
        return passed

    def read(self, commits: Iterable[Commit]) -> Ended | None:
        for commit in commits:
            events = stored.events_of([commit.payload])
            room = self._room = self._room or self._begin(events)
            for event in events:
                apply(room, event)
                if isinstance(event, Started) and self.head:
                    self._passed[event.game] = Bookmark(self.head, stored.pack_snapshot(event.at, room))
                if self._search.add(room, event):
                    return Ended(self._search.played, commit.head)
            self.head = commit.head
        return None

    def _begin(self, events: Iterable[Event]) -> Room:
        """Takes from the first commit the events that the room already holds."""
        if self._mark is None:
            return history.opened(next(iter(events)))
        _, room = stored.unpack_snapshot(self._mark.snapshot)
        rest = dropwhile(lambda event: not isinstance(event, Started) or event.game < room.games, events)
        self._search.add(room, next(rest))
        return room
