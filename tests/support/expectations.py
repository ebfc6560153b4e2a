"""The Five Dice expectations, solved once a run however many workers ask."""

import shutil

import pytest

from dicehall.rooms.precomputed import load


@pytest.fixture(scope="session")
def expectations_directory(request, tmp_path_factory):
    """A directory whose cache is warm: give it to a `Loader`, or copy from it."""
    root = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):  # under xdist, each worker's root is inside the run's
        root = root.parent
    load("five_dice", root / "expectations")
    return root / "expectations"


@pytest.fixture
def solved(expectations_directory, tmp_path):
    """Spares the test's servers the solving."""
    shutil.copytree(expectations_directory, tmp_path, dirs_exist_ok=True)


@pytest.fixture(scope="session")
def expectations(expectations_directory):
    return load("five_dice", expectations_directory)
