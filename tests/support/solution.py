"""The Five Dice solution, solved once a run however many workers ask."""

import pytest

from dicehall.rooms.solution import load_solution


@pytest.fixture(scope="session")
def solution_directory(request, tmp_path_factory):
    """A directory whose cache is warm: give it to `LazySolution`, or copy from it."""
    root = tmp_path_factory.getbasetemp()
    if hasattr(request.config, "workerinput"):  # under xdist, each worker's root is inside the run's
        root = root.parent
    load_solution(root / "solution")
    return root / "solution"


@pytest.fixture(scope="session")
def solution(solution_directory):
    return load_solution(solution_directory)
