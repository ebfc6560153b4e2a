"""A short form of each benchmark. Only what holds at any speed is asserted."""

import json
import math
import subprocess
import sys
from copy import deepcopy

import pytest

from bench import crowd, soak
from bench.chaos import run as chaos
from bench.first_load import visit
from bench.overload import bystander, stores
from bench.overload.scene import Plan
from bench.party import banquet
from bench.party.__main__ import judge
from bench.rig.processes import ServerProcess, running
from bench.throws import games


@pytest.mark.slow
async def test_three_workers_on_redis_lose_nothing_to_any_kind_of_fault(tmp_path):
    plan = chaos.Plan(store="redis", faults=6, moves=100, rooms=6, seed=1, within=math.inf)
    result = await chaos.measure(tmp_path, plan)
    assert result["broken"] == [], result
    assert len(result["faults_by_kind"]) == 6
    assert result["reconnections"] > 0


@pytest.mark.slow
async def test_sqlite_loses_nothing_to_kill_9(tmp_path):
    plan = chaos.Plan(store="sqlite", faults=2, moves=20, rooms=3, seed=1, within=math.inf)
    result = await chaos.measure(tmp_path, plan)
    assert result["broken"] == [], result
    assert result["reconnections"] > 0


@pytest.mark.slow
async def test_rooms_leave_memory_after_a_round_of_the_soak(tmp_path):
    result = await soak.measure(tmp_path, soak.Plan(redis=False, games=10, rounds=1, rate=100))
    [sample] = result["samples"]
    assert sample["rooms_at_end"] > 0
    assert (sample["games"], sample["rooms_once_idle"], sample["sockets_once_idle"]) == (10, 0, 0)


def test_the_soak_forgives_warming_up_but_not_a_leak():
    def samples(*mib):
        return [soak.Sample(1024 * at, 0, 0, 0, each) for at, each in enumerate(mib, 1)]

    assert soak.growth(samples(60, 70, 80, 80, 80, 80)) == 0
    assert soak.growth(samples(60, 70, 80, 81, 82, 83)) == pytest.approx(1024)


@pytest.mark.slow
async def test_a_small_banquet_is_timed_through_a_drop_to_one_champion(tmp_path):
    plan = banquet.Plan(guests=12, window=1, table_size=4, pace=0.1, limit_laps=5)
    party = await banquet.measure(tmp_path, plan)
    assert (party["finish"]["seats"], party["finish"]["champions"]) == (12, 1)
    assert sum(party["join"]["sockets_by_worker"]) >= 12
    assert 0 < party["dine"]["p50_ms"] <= party["dine"]["p99_ms"]


def test_a_large_party_that_costs_more_breaks_the_promises():
    small = {
        "guests": 100,
        "join": {"seconds": 1},
        "dine": {
            "p99_ms": 5,
            "workers_cpu_us_a_throw": 800,
            "redis_cpu_us_a_throw": 200,
            "bytes_a_guest_since_joining": 1000,
        },
        "drop": {"seconds": 1},
        "finish": {"seats": 100, "champions": 1},
    }
    large = deepcopy(small)
    assert judge(small, large)["broken"] == []
    large["dine"] |= {"redis_cpu_us_a_throw": 1400, "bytes_a_guest_since_joining": 2100}
    verdict = judge(small, large)
    assert (verdict["cpu_ratio"], verdict["bytes_ratio"], len(verdict["broken"])) == (2.2, 2.1, 2)


@pytest.mark.parametrize(("broken", "status"), [([], 0), (["a promise"], 1)])
def test_a_benchmark_prints_json_and_fails_if_a_promise_is_broken(broken, status, pytestconfig):
    program = (
        f"import asyncio, bench.rig.report as r; r.run(lambda _: asyncio.sleep(0, dict(broken={broken})))"
    )
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=pytestconfig.rootpath)
    assert (json.loads(ended.stdout)["broken"], ended.returncode) == (broken, status)


@pytest.mark.slow
async def test_a_first_visit_is_no_faster_than_its_link_and_at_most_100_kb(tmp_path):
    plan = visit.Plan(runs=1, round_trip=0.1)
    result = await visit.measure(tmp_path, plan)
    for kind in visit.ROOMS:
        assert 4 * plan.round_trip < result[kind]["name_field_s"] < result[kind]["first_roll_s"]
        assert 50 < result[kind]["kb"] <= 100


@pytest.mark.slow
async def test_the_throwing_benchmark_plays_its_inputs_and_notices_a_dropped_one(tmp_path, monkeypatch):
    async def play(phone):
        await phone.flick("[data-flick=true] .mc-bowl", ".mc-caption.won")
        phone.patience = 0.1
        await phone.tap(".mc-caption", ".mc-bowl[data-rolling=true]")

    monkeypatch.setattr(games, "GAMES", {"mooncake": play})
    result = await games.measure(tmp_path, games.Plan(rounds=1, slowdown=1, patience=30))
    assert (result["mooncake"]["inputs"], result["mooncake"]["dropped"]) == (2, ["a tap on .mc-caption"])
    assert "mooncake: no input is dropped" in result["broken"]
    assert len(games.judge({"mooncake": {"dropped": [], "long_frames": 1}})) == 1


@pytest.mark.slow
async def test_a_small_crowd_plays_its_rounds_together(tmp_path, redis_url):
    servers = [ServerProcess("--redis", redis_url, "--data-dir", tmp_path) for _ in range(2)]
    async with running(servers):
        result = await crowd.play(servers, 20, crowd.Game(rounds=2, think=0))
    assert (result["moves"], result["dropped"], result["refusals"]) == (20 * 2 * 4, 0, {})
    costly = result | {"p99_ms": 1, "new_round_s": 0, "bytes_a_guest": 3 * result["bytes_a_guest"]}
    assert len(crowd.judge(result, costly)["broken"]) == 1


@pytest.mark.slow
async def test_hosts_who_flood_a_server_with_settings_are_stopped_while_a_bystander_plays(tmp_path):
    result = await stores.settings(Plan(tmp_path, scale=0.01))
    assert [promise for promise in result["broken"] if "p99" not in promise] == [], result
    assert result["ten hosts send 130 KB settings"]["bystander"]["moves"] > 0


def test_one_stall_is_not_hidden_by_the_moves_that_it_held_back():
    assert bystander.figures([0.002] * 300 + [2])["p99_ms"] > 1000
