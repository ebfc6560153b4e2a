"""Shares out the event loop's time.

asyncio runs all that is ready before it looks at the sockets again, so whoever has most work ready holds
up everyone else. Here work runs at once until it has used a slice of time. The rest waits, and the share that
has had least goes first. Nothing is refused, and the loop is never idle while something waits.
"""

import asyncio
import math
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import Context, ContextVar
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

from dicehall.rooms.allowance import Clock

T = TypeVar("T")

SLICE_SECONDS = 0.003
# A slice of work that has waited is shorter, since a move passes through the loop about ten times.
BACKLOG_SLICE_SECONDS = 0.0015
TURN_SECONDS = 0.0005  # of a long loop, while others wait

_arrivals = count()
_running: ContextVar["Share"] = ContextVar("running")


class _AtOnce:
    """Far cheaper to await than a coroutine that does nothing."""

    __await__: Callable[..., Generator[None, None, None]] = ().__iter__  # type: ignore[assignment]


_AT_ONCE = _AtOnce()


def pause() -> Awaitable[None]:
    """For a long loop in a task that has a share: lets others go first if its turn is over."""
    share = _running.get(None)
    return _AT_ONCE if share is None or share.scheduler.has_time() else _Turn(share)


class Scheduler:
    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self.root = Share(self, None)
        self.clock = clock
        self._loop = asyncio.get_running_loop()
        self._in_slice = False
        self._time_ends = -math.inf  # of the turn that is being taken, or else of the slice

    def has_time(self) -> bool:
        """Whether the work that is running may go on. A slice begins if none is under way."""
        return self.clock() < self._time_ends or self._begin_slice(SLICE_SECONDS)

    def is_free(self) -> bool:
        """Whether new work may run at once."""
        return not self.root.waiting and self.has_time()

    def _begin_slice(self, seconds: float) -> bool:
        if self._in_slice:
            return False
        self._in_slice, self._time_ends = True, self.clock() + seconds
        self._loop.call_soon(self._next_slice)
        return True

    def _next_slice(self) -> None:
        self._in_slice, self._time_ends = False, -math.inf
        if self.root.waiting:
            self._begin_slice(BACKLOG_SLICE_SECONDS)
            slice_ends = self._time_ends
            while self.root.waiting and (now := self.clock()) < slice_ends:
                self._time_ends = now + TURN_SECONDS
                self.root.run_next()
            self._time_ends = slice_ends


class Share:
    """One claimant of time, such as an address, a room or a socket. Its parts divide what it gets evenly.

    This is start-time fair queueing. A part's place in the queue is how much it has had. While it is idle
    it earns one slice of credit at most, which is enough to put a move ahead of any number of busy rooms.
    """

    __slots__ = ("_fair", "_had", "_parent", "_queued", "_serving", "scheduler", "waiting")

    def __init__(self, scheduler: Scheduler, parent: "Share | None") -> None:
        self.scheduler = scheduler
        self.waiting: list[tuple[float, int, Share | Callable[[], object]]] = []
        self._parent = parent
        self._queued = False  # in its parent, or being run from there
        self._had: float = parent._fair if parent else 0.0
        self._serving = 0.0  # the furthest place that has had a turn
        # What a part that was always waiting would have had by now. A new part starts there, or a stream of
        # newcomers would keep the others waiting for good.
        self._fair: float = 0.0

    def part(self) -> "Share":
        return Share(self.scheduler, self)

    def queue(self, work: Callable[[], object]) -> None:
        self.scheduler.has_time()  # so that a next slice comes
        heappush(self.waiting, (self._fair, next(_arrivals), work))
        self._join_parent()

    def adopt_task(self) -> None:
        """From now on, the running task waits for this share's turn wherever it pauses."""
        _running.set(self)

    def turn(self) -> Awaitable[None]:
        """Await it before new work."""
        return _AT_ONCE if self.scheduler.is_free() else _Turn(self)

    async def pace(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run a coroutine that knows nothing of turns. It waits for one after each of its awaits."""
        self.adopt_task()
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
        self._fair = max(self._fair, self._serving) + seconds / (len(self.waiting) + 2)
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
            place = max(self._had, parent._serving - SLICE_SECONDS)
            heappush(parent.waiting, (place, next(_arrivals), self))
            parent._join_parent()

    @types.coroutine
    def _steps(self, coroutine: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        error: BaseException | None = None  # to be raised in the coroutine
        awaited = None
        try:
            while True:
                try:
                    if not isinstance(awaited, _Turn) and not self.scheduler.is_free():
                        yield from _Turn(self)
                except asyncio.CancelledError as cancelled:
                    error = cancelled
                try:
                    awaited = coroutine.throw(error) if error else coroutine.send(None)
                except StopIteration as stop:
                    result: T = stop.value
                    return result
                error = None
                try:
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
