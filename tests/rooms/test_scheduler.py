"""Time passes only when a test says that some work took it."""

import asyncio
from types import SimpleNamespace

import pytest

from dicehall.rooms.scheduler import SLICE_SECONDS, Scheduler, pause
from dicehall.web.intake import Intake


@pytest.fixture
async def rig():
    rig = SimpleNamespace(now=0.0, done=[])
    rig.root = Scheduler(lambda: rig.now).root

    def work(name, slices=1):
        rig.now += slices * SLICE_SECONDS * 1.01
        rig.done.append(name)

    async def steps(name, count, slices=1):
        for _ in range(count):
            work(name, slices)
            await pause()

    rig.work = work
    rig.start = lambda share, *how: asyncio.create_task(share.pace(lambda: steps(*how)))
    return rig


async def passes(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_one_pass_of_the_loop_holds_one_slice_however_much_is_ready(rig):
    tasks = [rig.start(rig.root.part(), "flood", 1) for _ in range(100)]
    await passes(5)
    assert 3 <= len(rig.done) <= 6
    await asyncio.gather(*tasks)
    assert len(rig.done) == 100


@pytest.mark.parametrize("same_address", [False, True])
async def test_a_newcomer_goes_ahead_of_a_crowd(rig, same_address):
    address = rig.root.part()
    room = address.part()
    crowd = [rig.start(room.part(), "crowd", 1) for _ in range(500)]
    await passes(10)
    before = len(rig.done)
    await asyncio.gather(rig.start((address if same_address else rig.root).part(), "bystander", 1), *crowd)
    assert rig.done.index("bystander") - before <= 3


async def test_shares_get_equal_time_and_not_equal_turns(rig):
    await asyncio.gather(rig.start(rig.root.part(), "long", 20, 5), rig.start(rig.root.part(), "short", 100))
    assert rig.done[:60].count("long") == pytest.approx(10, abs=2)


async def test_a_stream_of_newcomers_starves_nobody(rig):
    def newcomer():
        rig.work("newcomer")
        if len(rig.done) < 300:
            rig.root.part().queue(newcomer)

    for _ in range(3):
        rig.root.part().queue(newcomer)
    await rig.start(rig.root.part(), "room", 10)
    assert len(rig.done) < 100


async def test_errors_time_outs_and_cancelling_reach_a_coroutine_that_waits_its_turn(rig):
    async def suffer():
        failing = asyncio.get_running_loop().create_future()
        failing.get_loop().call_soon(failing.set_exception, KeyError())
        with pytest.raises(KeyError):
            await failing
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await asyncio.Event().wait()
        asyncio.current_task().cancel()
        try:
            await asyncio.sleep(0)
        except asyncio.CancelledError:
            return "all three"

    flood = rig.start(rig.root.part(), "flood", 100)
    assert await asyncio.create_task(rig.root.part().pace(suffer)) == "all three"
    await flood


async def test_a_long_read_is_parsed_in_pieces_and_no_more_is_read_meanwhile(rig):
    reading = []
    transport = SimpleNamespace(
        pause_reading=lambda: reading.append(False),
        resume_reading=lambda: reading.append(True),
        is_closing=lambda: False,
    )
    data, intake = bytes(range(256)) * 100, Intake(transport, rig.root.part(), rig.work)
    intake.receive(data)
    await passes(2)
    intake.pause_reading()
    await passes(20)
    assert 0 < len(b"".join(rig.done)) < len(data)
    assert True not in reading
    intake.resume_reading()
    await passes(20)
    assert (b"".join(rig.done), reading[-1]) == (data, True)


async def test_a_light_room_never_waits_for_a_round_of_busy_ones(rig):
    address = rig.root.part()
    light, waits = address.part(), []
    busy = [rig.start(address.part(), "busy", 5, 2) for _ in range(40)]
    while rig.done.count("busy") < 45:
        await passes(1)
    for _ in range(5):
        before = len(rig.done)
        await rig.start(light, "light", 1, 0.01)
        waits.append(rig.done.index("light", before) - before)
        await passes(7)
    await asyncio.gather(*busy)
    assert max(waits) <= 2
