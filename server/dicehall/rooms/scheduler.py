"""Shares out the event loop's time.

asyncio runs all that is ready before it looks at the sockets again, so whoever has most work ready holds
up everyone else. Here work runs at once until it has used a slice of time. The rest waits, and the share that
has had least goes first. Nothing is refused, and the loop is never idle while something waits.
"""

import asyncio
import time
import types
from collections.abc import Callable, Coroutine, Generator
from contextvars import Context, ContextVar
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

from dicehall.rooms.allowance import Clock

T = TypeVar("T")

SLICE_SECONDS = 0.003  # a move passes through the loop about six times

_arrivals = count()
_pacing: ContextVar["Scheduler"] = ContextVar("pacing")


async def pause() -> None:
    """For a long loop in a paced coroutine: lets others go first if the slice is over."""
    if (scheduler := _pacing.get(None)) and not scheduler.has_time():
        await asyncio.sleep(0)


class Scheduler:
    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self.root = Share(self, None)
        self.clock = clock
        self._loop = asyncio.get_running_loop()
        self._slice_ends: float | None = None

    def has_time(self) -> bool:
        """Whether the slice goes on. One begins if none is under way."""
        if self._slice_ends is None:
            self._begin_slice()
            return True
        return self.clock() < self._slice_ends

    def is_free(self) -> bool:
        """Whether new work may run at once."""
        return not self.root.waiting and self.has_time()

    def _begin_slice(self) -> None:
        self._slice_ends = self.clock() + SLICE_SECONDS
        self._loop.call_soon(self._next_slice)

    def _next_slice(self) -> None:
        self._slice_ends = None
        while self.root.waiting and self.has_time():
            self.root.run_next()


class Share:
    """One claimant of time, such as an address, a room or a socket. Its parts divide what it gets evenly.

    This is start-time fair queueing. A part's place in the queue is how much it has had, but never less than
    that of the part being served, so that no credit builds up while it is idle.
    """

    __slots__ = ("_had", "_parent", "_queued", "_serving", "scheduler", "waiting")

    def __init__(self, scheduler: Scheduler, parent: "Share | None") -> None:
        self.scheduler = scheduler
        self.waiting: list[tuple[float, int, Share | Callable[[], object]]] = []
        self._parent = parent
        self._queued = False  # in its parent, or being run from there
        self._had = 0.0
        self._serving = 0.0

    def part(self) -> "Share":
        return Share(self.scheduler, self)

    def queue(self, work: Callable[[], object]) -> None:
        self.scheduler.has_time()  # so that a next slice comes
        heappush(self.waiting, (self._serving, next(_arrivals), work))
        self._join_parent()

    async def pace(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run a coroutine on this share's time, from each of its awaits to the next."""
        _pacing.set(self.scheduler)
        return await self._steps(work())

    def run_next(self) -> float:
        """Returns the seconds that it took."""
        place, _, work = heappop(self.waiting)
        self._serving = max(self._serving, place)
        if isinstance(work, Share):
            seconds = work.run_next()
            work._had, work._queued = place + seconds, bool(work.waiting)
            if work.waiting:
                heappush(self.waiting, (work._had, next(_arrivals), work))
        else:
            seconds = self._time(work)
        # Or a stream of newcomers, who have all had nothing, would keep the others waiting for good.
        self._serving += seconds / (len(self.waiting) + 2)
        return seconds

    def _time(self, work: Callable[[], object]) -> float:
        began = self.scheduler.clock()
        try:
            work()
        except Exception as error:
            asyncio.get_running_loop().call_exception_handler({"message": "Work failed", "exception": error})
        return self.scheduler.clock() - began

    def _join_parent(self) -> None:
        if (parent := self._parent) and not self._queued:
            self._queued = True
            heappush(parent.waiting, (max(self._had, parent._serving), next(_arrivals), self))
            parent._join_parent()

    @types.coroutine
    def _steps(self, coroutine: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        error: BaseException | None = None  # to be raised in the coroutine
        paused = False
        try:
            while True:
                try:
                    if paused or not self.scheduler.is_free():
                        yield from _Turn(self)
                except asyncio.CancelledError as cancelled:
                    error = cancelled
                try:
                    awaited = coroutine.throw(error) if error else coroutine.send(None)
                except StopIteration as stop:
                    result: T = stop.value
                    return result
                error, paused = None, awaited is None  # as `sleep(0)` yields
                try:
                    if not paused:
                        yield awaited
                except (Exception, asyncio.CancelledError) as raised:
                    error = raised
        finally:
            error = None
            coroutine.close()


class _Turn(asyncio.Future[None]):
    """Runs the task that awaits it there and then, so that its step is timed. A plain future would only
    schedule it.
    """

    def __init__(self, share: Share) -> None:
        super().__init__()
        self._share = share

    def add_done_callback(self, wake: Callable[[Any], object], /, *, context: Context | None = None) -> None:
        def take() -> None:
            if not self.done():
                self.set_result(None)
            (context or Context()).run(wake, self)

        self._share.queue(take)
