import psutil
import pytest


@pytest.fixture(autouse=True)
def no_process_is_left_behind():
    before = set(psutil.Process().children(recursive=True))
    yield
    assert set(psutil.Process().children(recursive=True)) <= before
