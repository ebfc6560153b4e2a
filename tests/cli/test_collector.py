"""A worker's garbage collector."""

import gc
from collections import deque
from types import SimpleNamespace
from weakref import WeakSet, ref

import pytest

from dicehall.cli.collector import SLOW_SECONDS, THAW_AFTER_SECONDS, Collector


class Remains:
    """As a small room and its sockets are: a few hundred objects, held by a cycle."""

    def __init__(self):
        self.parts = [[self] for _ in range(260)]


@pytest.fixture
def rig():
    """Its clock moves by `step` whenever it is read."""
    rig = SimpleNamespace(now=0, step=0)

    def clock():
        rig.now += rig.step
        return rig.now

    rig.collector = Collector(clock)
    gc.disable()
    gc.freeze()
    yield rig
    gc.unfreeze()
    gc.enable()


def test_rooms_that_have_closed_do_not_pile_up(rig):
    open_rooms, in_memory, most = deque(maxlen=300), WeakSet(), 0
    rig.step = SLOW_SECONDS / 4
    for _ in range(100):
        open_rooms.extend(Remains() for _ in range(50))
        in_memory.update(open_rooms)
        most = max(most, len(in_memory))
        rig.collector.collect()
    assert most < 1000


def test_what_survives_a_slow_collection_is_passed_over_until_a_thaw(rig):
    room, rig.step = Remains(), 2 * SLOW_SECONDS
    rig.collector.collect()
    closed = ref(room)
    del room
    rig.collector.collect()
    assert closed()
    rig.now += THAW_AFTER_SECONDS
    rig.collector.collect()
    assert not closed()
