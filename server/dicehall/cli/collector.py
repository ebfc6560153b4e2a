"""Keeps the garbage collector's pauses short.

A full collection stops every room while it walks all objects: a third of a second with 5,000 sockets. So once
one is slow, its survivors are frozen, and later ones pass them over. A frozen object is still freed when
nothing refers to it, which is why rooms and sockets break their cycles as they close. Any other cycle waits
for a thaw, which is rare.
"""

import asyncio
import gc
import sys
import time

from dicehall.rooms.allowance import Clock

SLOW_SECONDS = 0.004
THAW_AFTER_SECONDS = 1800
THAW_AFTER_BLOCKS = 4_000_000  # of growth, which is more than two parties of 5,000 take

_TICK_SECONDS = 0.05


class Collector:
    """It takes the place of Python's own schedule, which goes by how much the objects have grown in number.
    In a steady crowd new ones only replace old ones, and so many pile up unseen that collecting them is long.
    """

    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._young_seconds = 0.0  # since the last full collection
        self._frozen_at: float | None = None  # first, since the last thaw
        self._blocks = sys.getallocatedblocks()

    def start(self) -> None:
        gc.disable()
        gc.freeze()
        self._tick()

    def collect(self) -> None:
        began = self._clock()
        gc.collect(0)
        self._young_seconds += self._clock() - began
        if self._young_seconds >= SLOW_SECONDS:  # now, while the survivors are still in the processor's cache
            self._young_seconds = 0
            self._collect_all()

    def _collect_all(self) -> None:
        began = self._clock()
        if self._is_time_to_thaw(began):
            gc.unfreeze()
            self._frozen_at = None
        gc.collect()
        if self._clock() - began > SLOW_SECONDS:
            gc.freeze()
            if self._frozen_at is None:
                self._frozen_at, self._blocks = began, sys.getallocatedblocks()

    def _tick(self) -> None:
        self.collect()
        asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)

    def _is_time_to_thaw(self, now: float) -> bool:
        return self._frozen_at is not None and (
            now - self._frozen_at > THAW_AFTER_SECONDS
            or sys.getallocatedblocks() - self._blocks > THAW_AFTER_BLOCKS
        )
