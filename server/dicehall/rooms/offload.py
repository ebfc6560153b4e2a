"""Work that is too long for the event loop: who may use a child process next, and results that are shared."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from dicehall.rooms import child
from dicehall.rooms.allowance import Allowance, Clock, Recent
from dicehall_protocol import Refused

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

CHILDREN = 3
LONGEST_SECONDS = 60
# A queue is one caller's calls of one function. It has one child at a time, so it holds up no other queue.
MOST_QUEUED = 2000
BURST_SECONDS = 120
SHARE_OF_A_CHILD = 0.25  # once the burst is spent

KEPT_BYTES = 128 << 20
KEPT_SECONDS = 600
_TIDY_SECONDS = 10


class _Queue:
    def __init__(self, clock: Clock) -> None:
        self.length = 0
        self.first = asyncio.Lock()
        self.seconds = Allowance(BURST_SECONDS, SHARE_OF_A_CHILD, clock)


class Offload:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._children = asyncio.Semaphore(CHILDREN)
        self._queues = Recent(lambda _: _Queue(clock))

    async def run(self, queue_name: Hashable, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """The function must be one that a child can import by its name."""
        queue = self._queues.of(queue_name)
        if queue.length >= MOST_QUEUED:
            raise Refused("too_fast", "Too many such requests from your address are waiting. Wait a moment.")
        queue.length += 1
        try:
            async with queue.first:
                if debt := queue.seconds.seconds_in_debt():
                    await asyncio.sleep(debt)
                async with self._children:
                    began = self._clock()
                    try:
                        result: T = await _in_child(function, arguments)
                    finally:
                        queue.seconds.charge(self._clock() - began)
        finally:
            queue.length -= 1
        return result


def _in_child(function: Callable[..., Any], arguments: tuple[object, ...]) -> Awaitable[Any]:
    """The server would wait for an executor's thread before it could exit."""
    result: Future[Any] = Future()
    result.set_running_or_notify_cancel()

    def wait() -> None:
        try:
            result.set_result(child.call(function, arguments, LONGEST_SECONDS))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=wait, daemon=True).start()
    return asyncio.wrap_future(result)


class _Kept(NamedTuple):
    value: Any
    size: int
    until: float


class Once:
    """After a party, hundreds ask for the same thing at once. It is made for the first, and kept a while."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._making: dict[Hashable, asyncio.Task[Any]] = {}
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()  # the longest unused first
        self._bytes = 0
        self._tidying: asyncio.TimerHandle | None = None

    async def get(self, key: Hashable, make: Callable[[], Awaitable[T]], size: Callable[[T], int]) -> T:
        """The value is shared, so nobody may change it. A failure is not kept."""
        self._forget_old()
        value: T
        if kept := self._kept.pop(key, None):
            self._kept[key] = kept._replace(until=self._clock() + KEPT_SECONDS)
            value = kept.value
            return value
        if key not in self._making:
            self._making[key] = asyncio.create_task(self._make(key, make, size))
        value = await asyncio.shield(self._making[key])
        return value

    def _forget_old(self) -> None:
        while self._kept and next(iter(self._kept.values())).until <= self._clock():
            self._forget_one()

    def _tidy(self) -> None:
        """Or a quiet server would keep a deleted room's names in memory."""
        self._forget_old()
        self._tidying = (
            asyncio.get_running_loop().call_later(_TIDY_SECONDS, self._tidy) if self._kept else None
        )

    async def _make(self, key: Hashable, make: Callable[[], Awaitable[T]], size: Callable[[T], int]) -> T:
        try:
            value = await make()
        finally:
            del self._making[key]
        kept = _Kept(value, size(value) + 1000, self._clock() + KEPT_SECONDS)  # an entry itself takes room
        while self._kept and self._bytes + kept.size > KEPT_BYTES:
            self._forget_one()
        self._kept[key] = kept
        self._bytes += kept.size
        if not self._tidying:
            self._tidy()
        return value

    def _forget_one(self) -> None:
        self._bytes -= self._kept.popitem(last=False)[1].size
