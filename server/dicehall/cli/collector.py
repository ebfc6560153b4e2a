"""Keeps the garbage collector's pauses short.

A full collection stops every room while it walks all objects: a third of a second with 5,000 sockets. But
closed rooms hold cycles, and nothing else frees them. So once a full collection is slow, its survivors are
frozen, and later ones pass them over. A frozen object is still freed when nothing refers to it. Those left in
cycles wait for a thaw, which is rare.
"""

import gc
import sys
import time

from dicehall.rooms.allowance import Clock

SLOW_SECONDS = 0.01
THAW_AFTER_SECONDS = 1800
THAW_AFTER_BLOCKS = 4_000_000  # of growth, which is more than two parties of 5,000 take

_FULL = 2


class Collector:
    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._began = 0.0
        self._frozen_at: float | None = None  # first, since the last thaw
        self._blocks = sys.getallocatedblocks()

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] != _FULL:
            return
        if phase == "start":
            self._began = self._clock()
            if self._is_time_to_thaw():
                gc.unfreeze()
                self._frozen_at, self._blocks = None, 0
            return
        self._blocks = self._blocks or sys.getallocatedblocks()
        if self._clock() - self._began > SLOW_SECONDS:
            gc.freeze()
            if self._frozen_at is None:
                self._frozen_at = self._began

    def _is_time_to_thaw(self) -> bool:
        return self._frozen_at is not None and (
            self._began - self._frozen_at > THAW_AFTER_SECONDS
            or sys.getallocatedblocks() - self._blocks > THAW_AFTER_BLOCKS
        )


def tune_collector(clock: Clock = time.perf_counter) -> None:
    gc.freeze()
    gc.set_threshold(5000, 1, 1)
    gc.callbacks.append(Collector(clock))
