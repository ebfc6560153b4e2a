"""Workers go by the store's clock."""

from types import SimpleNamespace

import pytest

from bench.rig.waiting import until
from dicehall.rooms.clock import StoreClock


@pytest.fixture
def time():
    time = SimpleNamespace(seconds=50.0, wrong_by=0)
    time.true = lambda: 1_000_000 + round(time.seconds * 1000)
    time.clock = StoreClock(lambda: time.true() + time.wrong_by, lambda: time.seconds)
    return time


@pytest.mark.parametrize(("wrong_by", "words"), [(120_000, "120 s ahead"), (-5000, "5 s behind")])
def test_a_wrong_clock_is_not_used_and_is_logged_once(time, caplog, wrong_by, words):
    time.wrong_by = wrong_by
    for _ in range(3):
        time.clock.set(time.true(), time.seconds)
        time.seconds += 1
        assert time.clock() == pytest.approx(time.true(), abs=1)
    assert caplog.text.count(words) == 1


def test_setting_the_machines_clock_between_readings_moves_nothing(time):
    time.clock.set(time.true(), time.seconds)
    time.wrong_by = 120_000
    assert time.clock() == time.true()


def test_a_slow_answer_does_not_make_a_right_clock_wrong(time, caplog):
    asked_at, answer = time.seconds, time.true() + 10
    time.seconds += 5
    time.clock.set(answer, asked_at)
    assert (time.clock(), caplog.text) == (time.true(), "")


async def test_a_worker_that_is_two_minutes_fast_takes_nobodys_turn(serve, pair, caplog):
    right, fast = (serve(options={"follow_store_clock": True}) for _ in range(2))
    ann, bo = await pair(right, fast, turn_seconds=100)
    fast.skew = 120_000
    await until(lambda: "120 s ahead" in caplog.text)
    await ann.take_turn()
    await bo.take_turn()
    await ann.expect("scored", player=bo.you[0])
    assert [event["by"] for event in ann.events("scored")] == ["player", "player"]
    assert (await bo.look())["turn"]["since"] == pytest.approx(ann.welcome["now"], abs=60_000)
