"""Keeps the garbage collector's pauses short.

A full collection stops every room while it walks all objects: a third of a second with 5,000 sockets. But
closed rooms hold cycles, and nothing else frees them. So once a full collection is slow, its survivors are
frozen, and later ones pass them over. A frozen object is still freed when nothing refers to it. Those left in
cycles wait for a thaw, which is rare.
"""

import asyncio
import gc
import sys
import time

from dicehall.rooms.allowance import Clock

SLOW_SECONDS = 0.01
THAW_AFTER_SECONDS = 1800
THAW_AFTER_BLOCKS = 4_000_000  # of growth, which is more than two parties of 5,000 take

_YOUNG, _FULL = 1, 2
_TICK_SECONDS = 0.2


class Collector:
    def __init__(self, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._began = 0.0
        self._young_seconds = 0.0  # since the last full collection
        self._frozen_at: float | None = None  # first, since the last thaw
        self._blocks = sys.getallocatedblocks()

    def keep_up(self) -> None:
        """Python collects when objects have grown in number. In a steady crowd new ones only replace old
        ones, and so many pile up unseen that one collection of them is long.
        """
        if self._young_seconds > SLOW_SECONDS:
            gc.collect()
        else:
            began = self._clock()
            gc.collect(_YOUNG)
            self._young_seconds += self._clock() - began
        asyncio.get_running_loop().call_later(_TICK_SECONDS, self.keep_up)

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if info["generation"] != _FULL:
            return
        if phase == "start":
            self._began, self._young_seconds = self._clock(), 0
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


def tune_collector(clock: Clock = time.perf_counter) -> Collector:
    gc.freeze()
    gc.set_threshold(5000, 1, 1)
    gc.callbacks.append(collector := Collector(clock))
    return collector
