"""A worker's garbage collector."""

import gc
from collections import deque
from types import SimpleNamespace
from weakref import WeakSet, ref

import pytest

from dicehall.cli import collector


class Remains:
    """As a small room and its sockets are: a few hundred objects, held by a cycle."""

    def __init__(self):
        self.parts = [[self] for _ in range(260)]


@pytest.fixture
def tuned():
    """The collector's clock. It moves by `step` whenever it is read."""
    thresholds, time = gc.get_threshold(), SimpleNamespace(now=0, step=0)

    def clock():
        time.now += time.step
        return time.now

    collector.tune_collector(clock)
    gc.collect()  # or all that other tests left would count as long-lived
    yield time
    gc.callbacks.pop()
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def test_rooms_that_have_closed_do_not_pile_up(tuned):
    open_rooms, in_memory, most = deque(maxlen=300), WeakSet(), 0
    for _ in range(5000):
        open_rooms.append(Remains())
        in_memory.add(open_rooms[-1])
        most = max(most, len(in_memory))
    assert most < 1000


def test_what_survives_a_slow_collection_is_passed_over_until_a_thaw(tuned):
    room, tuned.step = Remains(), 2 * collector.SLOW_SECONDS
    gc.collect()
    closed = ref(room)
    del room
    gc.collect()
    assert closed()
    tuned.now += collector.THAW_AFTER_SECONDS
    gc.collect()
    assert not closed()
