import asyncio
import multiprocessing
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import uvloop
from filelock import FileLock

from bench.rig.waiting import until
from dicehall.bots import five_dice
from dicehall.rooms import precomputed
from dicehall.rooms.precomputed import PrecomputeFailed

pytest_plugins = ["tests.support.expectations"]

CACHE_NAME = five_dice.PRECOMPUTED.file_name
load = partial(precomputed.load, "five_dice")
loader = partial(precomputed.Loader, "five_dice")


@pytest.fixture
def solves(monkeypatch, expectations):
    """Counts the solves in this process, and spares the test their seconds."""
    calls = []
    monkeypatch.setattr(five_dice, "solve", lambda: calls.append(1) or expectations)
    return calls


@pytest.fixture
def children(monkeypatch):
    """The child processes that have been started."""
    started, start = [], precomputed.Popen

    def recorded(*args, **kwargs):
        started.append(start(*args, **kwargs))
        return started[-1]

    monkeypatch.setattr(precomputed, "Popen", recorded)
    return started


def test_the_second_load_comes_from_disk(tmp_path, solves, expectations):
    load(tmp_path / "new" / "folder")
    assert load(tmp_path / "new" / "folder").to_bytes() == expectations.to_bytes()
    assert len(solves) == 1


@pytest.mark.parametrize(
    "harm",
    [lambda data: b"", lambda data: data[:4096], lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:]],
    ids=["empty", "torn", "one bit"],
)
def test_a_harmed_cache_is_solved_again_and_mended(
    tmp_path, expectations_directory, solves, expectations, harm
):
    whole = (expectations_directory / CACHE_NAME).read_bytes()
    (tmp_path / CACHE_NAME).write_bytes(harm(whole))
    assert load(tmp_path).par == expectations.par
    assert len(solves) == 1
    assert (tmp_path / CACHE_NAME).read_bytes() == whole


def test_two_workers_that_both_miss_the_cache_solve_once(tmp_path, monkeypatch, solves, expectations):
    both_missed = threading.Barrier(2)

    def lock(*args, **kwargs):
        both_missed.wait(30)
        return FileLock(*args, **kwargs)

    monkeypatch.setattr(precomputed, "FileLock", lock)
    with ThreadPoolExecutor(2) as pool:
        assert [loaded.par for loaded in pool.map(load, [tmp_path] * 2)] == [expectations.par] * 2
    assert len(solves) == 1


def test_a_stuck_worker_does_not_hold_up_the_others_for_ever(tmp_path, monkeypatch, solves, expectations):
    monkeypatch.setattr(precomputed, "_LOCK_SECONDS", 0)
    with FileLock((tmp_path / CACHE_NAME).with_suffix(".lock")):
        assert load(tmp_path).par == expectations.par


def test_a_directory_that_cannot_be_made_works_uncached(tmp_path, solves, expectations, caplog):
    (tmp_path / "file").touch()
    assert load(tmp_path / "file" / "cache").par == expectations.par
    assert "cannot be cached" in caplog.text


def test_a_failed_write_loses_no_expectations_and_leaves_no_draft(tmp_path, solves, expectations, caplog):
    (tmp_path / CACHE_NAME).mkdir()
    assert load(tmp_path).par == expectations.par
    assert "cannot be cached" in caplog.text
    assert not list(tmp_path.glob("*.part"))


async def test_callers_share_one_load_that_outlives_any_of_them(
    expectations_directory, expectations, children
):
    lazy = loader(expectations_directory)
    assert lazy.ready is None
    leaver, first, second = (asyncio.create_task(lazy.get()) for _ in range(3))
    await until(lambda: children)
    leaver.cancel()
    assert await first is await second is await lazy.get() is lazy.ready
    assert lazy.ready.to_bytes() == expectations.to_bytes()
    assert len(children) == 1


@pytest.mark.slow
async def test_the_first_need_solves_in_a_child_and_fills_the_cache(tmp_path, solves):
    assert round((await loader(tmp_path).get()).par, 4) == 254.5877
    assert load(tmp_path).states == 536_448
    assert not solves


async def test_closing_kills_a_solve_in_progress(tmp_path, children):
    lazy = loader(tmp_path)
    with FileLock((tmp_path / CACHE_NAME).with_suffix(".lock")):  # so that the child cannot finish
        waiting = asyncio.create_task(lazy.get())
        await until(lambda: children)
        await lazy.close()
    assert children[0].returncode not in (None, 0)
    with pytest.raises(asyncio.CancelledError):
        await waiting


@pytest.mark.parametrize(
    ("python", "cause"), [(shutil.which("false"), "status 1"), ("/no/such/python", "could not start")]
)
async def test_a_failure_names_its_cause_and_the_next_need_tries_again(
    expectations_directory, expectations, monkeypatch, python, cause
):
    lazy = loader(expectations_directory)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", python)
        with pytest.raises(PrecomputeFailed, match=cause):
            await lazy.get()
    assert (await lazy.get()).par == expectations.par


def par_under_uvloop(directory):
    return uvloop.run(loader(directory).get()).par


def test_it_loads_in_a_spawned_worker_like_uvicorns(expectations_directory, expectations):
    with multiprocessing.get_context("spawn").Pool(1) as worker:
        assert worker.apply(par_under_uvloop, [expectations_directory]) == expectations.par
