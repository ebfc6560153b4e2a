"""Which calls share a round trip."""

import asyncio

import pytest

from dicehall.store import batch
from dicehall.store.batch import LARGE_BYTES, Batcher
from dicehall.store.log import Unavailable


async def test_a_small_call_waits_for_one_large_call_at_most():
    batches, small = [], []

    async def run(calls):
        batches.append(calls)
        if len(batches) <= 3:
            small.append(batcher.submit("move"))
        return calls

    batcher = Batcher("A store", run)
    assert await asyncio.gather(*(batcher.submit(party, LARGE_BYTES + 1) for party in "abcd")) == list("abcd")
    await batcher.close()
    assert batches == [["a"], ["move"], ["move", "b"], ["move"], ["c"], ["d"]]
    assert all(each.done() for each in small)


async def test_large_calls_do_not_each_wait_out_a_silent_store(monkeypatch):
    monkeypatch.setattr(batch, "TIMEOUT_S", 0)
    batches = []

    async def run(calls):
        batches.append(calls)
        await asyncio.Event().wait()

    batcher = Batcher("A store", run)
    for waiting in [batcher.submit(party, LARGE_BYTES + 1) for party in "abc"]:
        with pytest.raises(Unavailable, match="did not answer"):
            await waiting
    await batcher.close()
    assert batches == [["a"]]


async def test_a_busy_store_waits_for_calls_that_are_nearly_ready_and_a_quiet_one_does_not(monkeypatch):
    monkeypatch.setattr(batch, "_GATHER_S", 60)
    batches = []

    async def run(calls):
        batches.append(calls)
        return calls

    async def one_after_another():
        first = batcher.submit("first")
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        await asyncio.gather(first, batcher.submit("second"))

    batcher = Batcher("A store", run)
    await one_after_another()
    await asyncio.gather(batcher.submit("a"), batcher.submit("b"))
    await one_after_another()
    await batcher.close()
    assert batches == [["first"], ["second"], ["a", "b"], ["first", "second"]]
