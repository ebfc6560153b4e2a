"""Token buckets, and a bounded table of them."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Clock = Callable[[], float]  # in seconds

_KEYS_KEPT = 20_000


class Allowance:
    """A token bucket. A cost that is known only afterwards may put it in debt."""

    __slots__ = ("_at", "_clock", "_left", "_per_second", "size")

    def __init__(self, size: float, per_second: float, clock: Clock = time.monotonic) -> None:
        self.size = self._left = size
        self._per_second = per_second
        self._clock = clock
        self._at = clock()

    def left(self) -> float:
        now = self._clock()
        self._left = min(self.size, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left

    def has(self, cost: float = 1) -> bool:
        return self.left() >= cost

    def take(self, cost: float = 1) -> bool:
        if enough := self.left() >= cost:
            self._left -= cost
        return enough

    def charge(self, cost: float) -> None:
        self._left = self.left() - cost

    def give_back(self) -> None:
        self._left += 1

    def seconds_in_debt(self) -> float:
        return max(0, -self.left()) / self._per_second


class Recent(Generic[T]):
    """Makes a value for each key when it is first asked for, and forgets those longest unused."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make
        self._values: OrderedDict[Hashable, T] = OrderedDict()

    def of(self, key: Hashable) -> T:
        if key not in self._values:
            self._values[key] = self._make(key)
            if len(self._values) > _KEYS_KEPT:
                self._values.popitem(last=False)
        self._values.move_to_end(key)
        return self._values[key]
