import os

import psutil
import pytest


def is_lasting_helper(process):
    """The fork server and the resource tracker end with this process. A forked worker is a grandchild."""
    helpers = ("multiprocessing.forkserver", "multiprocessing.resource_tracker")
    return process.ppid() == os.getpid() and any(name in " ".join(process.cmdline()) for name in helpers)


@pytest.fixture(autouse=True)
def no_process_is_left_behind():
    before = set(psutil.Process().children(recursive=True))
    yield
    left = set(psutil.Process().children(recursive=True)) - before
    assert [process for process in left if not is_lasting_helper(process)] == []
