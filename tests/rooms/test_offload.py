"""Work in child processes, and results that are made once."""

import asyncio
import os
import time

import pytest

from dicehall import spreadsheets
from dicehall.rooms import child, offload
from dicehall.rooms.offload import Offload, Once
from dicehall_protocol import Refused


async def test_a_function_runs_in_another_process_and_its_refusal_comes_back_whole():
    assert await Offload().run("a", os.getpid) != os.getpid()
    with pytest.raises(Refused) as here:
        spreadsheets.read_prizes(b"", "philippine", "en")
    with pytest.raises(Refused) as there:
        await Offload().run("a", spreadsheets.read_prizes, b"", "philippine", "en")
    assert vars(there.value) == vars(here.value)


async def test_a_fault_a_crash_and_an_endless_call_each_spoil_only_themselves(monkeypatch):
    work = Offload()
    with pytest.raises(child.ChildFailed, match="ValueError"):
        await work.run("a", int, "six")
    with pytest.raises(child.ChildFailed, match="status 9"):
        await work.run("a", os._exit, 9)
    with monkeypatch.context() as patch:
        patch.setattr(offload, "LONGEST_SECONDS", 0.01)
        with pytest.raises(Refused, match="more than"):
            await work.run("a", time.sleep, 600)
    assert await work.run("a", int, "6") == 6


@pytest.fixture
def calls(monkeypatch):
    """The calls that have reached a child, by their argument. The test ends each."""
    begun = {}

    def begin(function, arguments):
        return begun.setdefault(arguments[0], asyncio.get_running_loop().create_future())

    monkeypatch.setattr(offload, "_in_child", begin)
    return begun


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_long_queue_has_one_child_and_a_limit_and_holds_up_no_other(calls, monkeypatch):
    monkeypatch.setattr(offload, "MOST_QUEUED", 30)
    work = Offload()
    async with asyncio.TaskGroup() as tasks:
        sheets = [tasks.create_task(work.run("sheets", str, number)) for number in range(30)]
        tasks.create_task(work.run("invites", str, "QR"))
        await settle()
        assert list(calls) == [0, "QR"]
        with pytest.raises(Refused, match="Too many"):
            await work.run("sheets", str, 30)
        calls["QR"].set_result(None)
        for sheet in sheets:
            sheet.cancel()


async def test_a_queue_that_has_spent_its_seconds_waits_for_more(calls):
    now = [0]
    work = Offload(lambda: now[0])
    queued = [asyncio.create_task(work.run("sheets", str, number)) for number in range(3)]
    for number, seconds in enumerate((offload.BURST_SECONDS - 1, 50)):
        await settle()
        now[0] += seconds
        calls[number].set_result(None)
    await settle()
    assert list(calls) == [0, 1]
    queued[2].cancel()


async def test_a_value_is_made_once_for_a_crowd_and_kept_within_a_size_and_a_time():
    now, made = [0], []
    once = Once(lambda: now[0])

    async def get(key):
        async def make():
            made.append(key)
            return key

        return await once.get(key, make, lambda _: offload.KEPT_BYTES * 2 // 5)

    assert await asyncio.gather(*(get("a") for _ in range(200))) == ["a"] * 200
    for key in "bacab":
        await get(key)
    assert made == list("abcb")
    now[0] = offload.KEPT_SECONDS
    await get("b")
    assert made == list("abcbb")


async def test_a_failure_is_not_kept():
    once, outcomes = Once(), iter(("six", "6"))

    async def make():
        return int(next(outcomes))

    with pytest.raises(ValueError, match="six"):
        await once.get("key", make, int)
    assert await once.get("key", make, int) == 6
