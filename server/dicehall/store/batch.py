"""Group commit: all the calls that wait at a moment share one round trip, and so one sync to disk."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from dicehall.store.log import Unavailable

TIMEOUT_S = 2.0
LARGE_BYTES = 100_000
_GATHER_PASSES = 4
_GATHER_S = 0.002

Call = TypeVar("Call")


class Batcher(Generic[Call]):
    """Keeps one batch in flight, while the next one gathers.

    `run` gives a result for each call, in order. A result that is an exception goes to that caller alone.
    Large calls go one at a time, and never in two batches running while others wait. So however many
    parties begin at once, a move waits for one of their writes at most.
    """

    def __init__(self, name: str, run: Callable[[list[Call]], Awaitable[Sequence[object]]]) -> None:
        self._name = name
        self._run = run
        self._loop = asyncio.get_running_loop()
        self._calls: list[Call] = []
        self._futures: list[asyncio.Future[Any]] = []
        self._large: deque[tuple[Call, asyncio.Future[Any]]] = deque()
        self._in_flight: list[asyncio.Future[Any]] = []
        self._wake = asyncio.Event()
        self._closed = False
        self._task = asyncio.create_task(self._pump())

    def submit(self, call: Call, size: int = 0) -> asyncio.Future[Any]:
        future = self._loop.create_future()
        if self._closed:
            future.set_exception(Unavailable("the store is closed"))
        elif size > LARGE_BYTES:
            self._large.append((call, future))
            self._wake.set()
        else:
            if not self._calls:
                self._wake.set()
            self._calls.append(call)
            self._futures.append(future)
        return future

    async def close(self) -> None:
        """Answer the calls already made, and refuse later ones. If cancelled, refuse them all."""
        self._closed = True
        self._wake.set()
        try:
            if not self._task.done():
                await self._task
        finally:
            _fail([*self._in_flight, *self._futures, *self._drop_large()], "the store is closed")

    async def _pump(self) -> None:
        had_large = False
        while self._calls or self._large or not self._closed:
            if not self._calls and not self._large:
                self._wake.clear()
                await self._wake.wait()
                continue
            if len(self._in_flight) > 1:
                await self._gather()
            calls, self._in_flight = self._calls, self._futures
            self._calls, self._futures = [], []
            if had_large := bool(self._large) and not (had_large and calls):
                call, future = self._large.popleft()
                calls.append(call)
                self._in_flight.append(future)
            for future, result in zip(self._in_flight, await self._results(calls), strict=True):
                if future.done():  # cancelled
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)

    async def _gather(self) -> None:
        """A round trip costs as much as two moves. So in a busy store, work that is ready may still join."""
        until = self._loop.time() + _GATHER_S
        for _ in range(_GATHER_PASSES):
            await asyncio.sleep(0)
            if self._loop.time() >= until:
                return

    def _drop_large(self) -> list[asyncio.Future[Any]]:
        large, self._large = self._large, deque()
        return [future for _, future in large]

    async def _results(self, calls: list[Call]) -> Sequence[object]:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                return await self._run(calls)
        except TimeoutError:
            silence = f"{self._name} did not answer within {TIMEOUT_S:g} s"
            _fail(self._drop_large(), silence)  # or each would wait as long again
            return [Unavailable(silence) for _ in calls]
        except Exception as error:  # the callers must hear of it, and the pump must go on
            return [error] * len(calls)


def size_of(arguments: Iterable[object]) -> int:
    return sum(len(each) for each in arguments if isinstance(each, bytes))


def _fail(futures: list[asyncio.Future[Any]], cause: str) -> None:
    for future in futures:
        if not future.done():
            future.set_exception(Unavailable(cause))
