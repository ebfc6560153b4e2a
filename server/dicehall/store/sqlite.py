"""The embedded store: one process, one file, and as durable as Redis at its strictest."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from dicehall.store.batch import Batcher, size_of
from dicehall.store.log import Commit, Follower, Gauge, Head, Store, Stored, Unavailable, check_order
from dicehall.store.sqlite_file import Call, Database

P = ParamSpec("P")
R = TypeVar("R")

_REST_SECONDS = 0.01  # between steps of erasing


async def open_sqlite(
    directory: Path, clock: Callable[[], float] = time.time, most_bytes: int = 1 << 40
) -> Store:
    """`clock` gives the time in seconds."""
    thread = ThreadPoolExecutor(1, "sqlite")
    try:
        return SqliteStore(
            await asyncio.wrap_future(thread.submit(Database, directory, clock, most_bytes)), thread
        )
    except BaseException:
        thread.shutdown(wait=False)
        raise


class SqliteStore:
    """With no other worker, there are no hints to hear and nobody is connected elsewhere."""

    worker = ""

    def __init__(self, database: Database, thread: ThreadPoolExecutor) -> None:
        self._database = database
        self._tables = database.tables
        self._thread = thread
        self._batcher: Batcher[Call] = Batcher("SQLite", self._run)
        self._followers: dict[str, Follower] = {}
        self._closed = False
        self._erasing = asyncio.Lock()
        self._reclaiming: asyncio.Task[None] | None = None

    async def create(self, code: str, first: Commit, ttl_ms: int) -> bool:
        return await self._call(self._tables.create, code, first, ttl_ms)

    async def load(self, code: str) -> Stored | None:
        return await self._call(self._tables.load, code)

    async def read(self, code: str, after: Head | None, limit: int) -> list[Commit]:
        commits: list[Commit] = await self._batcher.submit(partial(self._tables.read, code, after, limit))
        return commits

    def append(
        self, code: str, parent: Head, commit: Commit, ttl_ms: int, snapshot: bytes | None = None
    ) -> Awaitable[bool]:
        check_order(parent, commit)
        call = partial(self._tables.append, code, parent, commit, ttl_ms, snapshot)
        return self._batcher.submit(call, len(commit.payload) + len(snapshot or b""))

    async def delete(self, code: str) -> None:
        await self._call(self._database.space.end, code)
        if (follower := self._followers.get(code)) is not None:
            follower.missed()
        with suppress(Unavailable):  # the room has ended all the same
            await self._reclaim()

    def follow(self, code: str, follower: Follower) -> None:
        self._followers[code] = follower

    def unfollow(self, code: str) -> None:
        self._followers.pop(code, None)

    def forward(self, code: str, worker: str, payload: bytes) -> None:
        pass

    async def note(self, code: str, topic: str, payload: bytes, keep: int) -> None:
        await self._call(self._tables.note, code, topic, payload, keep)

    async def notes(self, code: str) -> list[bytes]:
        return await self._call(self._tables.notes, code)

    async def cache(self, code: str, head: Head, values: Mapping[str, bytes]) -> None:
        await self._call(self._tables.cache, code, head, values)

    async def cached(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        return await self._call(self._tables.cached, code, keys)

    async def renew(self, lease_ms: int) -> frozenset[str]:
        await self._reclaim()  # first, since it may make room
        await self._call(self._database.check)
        return frozenset({"sqlite"})

    async def gauge(self) -> Gauge:
        return Gauge(None, await self._call(self._database.space.fullness))

    async def attend(self, code: str, devices: Collection[str]) -> set[str]:
        return set()

    async def list_room(self, code: str, payload: bytes | None, ttl_ms: int) -> None:
        await self._call(self._tables.list_room, code, payload, ttl_ms)

    async def listed(self, limit: int) -> list[bytes]:
        return await self._call(self._tables.listed, limit)

    async def subscribe(self, code: str, device: str, payload: bytes | None, most: int) -> bool:
        return await self._call(self._tables.subscribe, code, device, payload, most)

    async def subscriptions(self, code: str, devices: Sequence[str]) -> list[bytes | None]:
        return await self._call(self._tables.subscriptions, code, devices)

    async def put_picture(self, code: str, key: str, payload: bytes | None) -> None:
        await self._call(self._tables.put_picture, code, key, payload)

    async def picture(self, code: str, key: str) -> bytes | None:
        return await self._call(self._tables.picture, code, key)

    async def secret(self, name: str, proposed: bytes) -> bytes:
        return await self._call(self._tables.secret, name, proposed)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            if self._reclaiming:
                self._reclaiming.cancel()
            await self._batcher.close()
            await asyncio.wrap_future(self._thread.submit(self._database.close))
            self._thread.shutdown()

    async def _reclaim(self) -> None:
        """Takes a step, which is all that a small room needs, and leaves the rest to a task."""
        if await self._step() and not self._closed and (self._reclaiming is None or self._reclaiming.done()):
            self._reclaiming = asyncio.create_task(self._reclaim_the_rest())

    async def _reclaim_the_rest(self) -> None:
        with suppress(Unavailable):  # the next renewal tries again
            while await self._step():  # noqa: ASYNC110
                await asyncio.sleep(_REST_SECONDS)

    async def _step(self) -> bool:
        async with self._erasing:  # so that no move waits for more than one
            return await self._call(self._database.reclaim)

    def _call(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Awaitable[R]:
        return self._batcher.submit(partial(function, *args, **kwargs), size_of(args))

    def _run(self, calls: list[Call]) -> Awaitable[list[object]]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._database.run, calls)
