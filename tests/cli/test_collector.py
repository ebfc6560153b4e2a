"""A worker's garbage collector."""

import gc
from collections import deque
from weakref import WeakSet

import pytest

from dicehall.cli.serve import tune_collector


class Remains:
    """As a small room and its sockets are: a few hundred objects, held by a cycle."""

    def __init__(self):
        self.parts = [[self] for _ in range(260)]


@pytest.fixture
def tuned():
    thresholds = gc.get_threshold()
    tune_collector()
    gc.collect()  # or all that other tests left would count as long-lived
    yield
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def test_rooms_that_have_closed_do_not_pile_up(tuned):
    open_rooms, in_memory, most = deque(maxlen=300), WeakSet(), 0
    for _ in range(5000):
        open_rooms.append(Remains())
        in_memory.add(open_rooms[-1])
        most = max(most, len(in_memory))
    assert most < 1000
