"""A short form of the cluster's benchmark. Only its counts are asserted."""

import pytest

from bench import shards
from bench.rig.processes import RedisServer

PLAN = shards.Plan(rooms=3, moves=20, batch=5, think=0.05)


async def test_one_redis_hints_each_other_worker_and_a_cluster_hints_once(cluster, tmp_path):
    with RedisServer(tmp_path) as one:
        assert (await shards.cost(one.url, [one], 3, PLAN))["hints"] == 2
    assert (await shards.cost(cluster.url, cluster.primaries(), 3, PLAN))["hints"] == 1


@pytest.mark.slow
async def test_real_play_on_a_cluster_is_counted_for_each_primary(cluster, tmp_path):
    play = await shards.shares(tmp_path, cluster, PLAN)
    assert play["moves"] >= PLAN.moves
    assert play["a_move"]["commits"] > 0
    assert len(play["shares"]["cpu_us"]) == 3
    assert min(play["shares"]["cpu_us"]) > 0
