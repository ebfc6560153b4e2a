"""The harm that can be done to a Redis Cluster. It is whole again at the end of each fault."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from random import Random

from bench.chaos.servers import Fault, Servers
from bench.rig.processes import off_loop
from bench.rig.redis_cluster import ClusterNode, RedisCluster, wait_for

_SHARED_KEYS = ("dicehall:workers", "dicehall:open")


def _cluster(servers: Servers) -> RedisCluster:
    assert isinstance(servers.redis, RedisCluster)
    return servers.redis


async def _busy_pair(servers: Servers, random: Random) -> tuple[ClusterNode, ClusterNode]:
    """A primary that holds a room in play, and its replica."""
    cluster = _cluster(servers)
    await off_loop(cluster.settle)
    primary = cluster.owner(random.choice(servers.codes_in_play()))
    return primary, cluster.replica_of(primary)


async def _replace(cluster: RedisCluster, killed: ClusterNode, replica: ClusterNode) -> None:
    await off_loop(partial(wait_for, lambda: replica.is_primary))
    await off_loop(killed.start)
    await off_loop(cluster.settle)


@asynccontextmanager
async def kill_primary(servers: Servers, random: Random) -> AsyncIterator[None]:
    """It stays down until the others have elected its replica."""
    primary, replica = await _busy_pair(servers, random)
    primary.kill()
    yield
    await _replace(_cluster(servers), primary, replica)


@asynccontextmanager
async def kill_primary_ahead(servers: Servers, random: Random) -> AsyncIterator[None]:
    """It first takes moves that never reach its replica. On loopback, a replica is otherwise never behind."""
    primary, replica = await _busy_pair(servers, random)
    replica.freeze()
    primary.command("CLIENT", "KILL", "TYPE", "replica")
    await asyncio.sleep(random.uniform(0.2, 0.6))
    primary.kill()
    replica.thaw()
    yield
    await _replace(_cluster(servers), primary, replica)


@asynccontextmanager
async def restart_primary(servers: Servers, random: Random) -> AsyncIterator[None]:
    """It is killed and started again at once, which races the election."""
    primary, _ = await _busy_pair(servers, random)
    await off_loop(primary.restart)
    yield
    await off_loop(_cluster(servers).settle)


@asynccontextmanager
async def freeze_primary(servers: Servers, random: Random) -> AsyncIterator[None]:
    """It wakes with moves waiting in its sockets, and does not know that it has been replaced."""
    primary, replica = await _busy_pair(servers, random)
    primary.freeze()
    yield
    await off_loop(partial(wait_for, lambda: replica.is_primary))
    primary.thaw()
    await off_loop(_cluster(servers).settle)


@asynccontextmanager
async def demote_primary(servers: Servers, random: Random) -> AsyncIterator[None]:
    primary, _ = await _busy_pair(servers, random)
    await off_loop(partial(_cluster(servers).hand_over, primary))
    yield


@asynccontextmanager
async def move_slots(servers: Servers, random: Random) -> AsyncIterator[None]:
    """Those of two rooms in play and of one shared key, slowly enough for moves to meet every stage."""
    cluster, codes = _cluster(servers), servers.codes_in_play()
    await off_loop(cluster.settle)
    for key in (*random.choices(codes, k=2), random.choice(_SHARED_KEYS)):
        source = cluster.owner(key)
        target = random.choice([node for node in cluster.primaries() if node is not source])
        for _ in cluster.moving(key, target):
            await asyncio.sleep(random.uniform(0, 0.1))
    yield
    await off_loop(cluster.settle)


@asynccontextmanager
async def cut_connections(servers: Servers, random: Random) -> AsyncIterator[None]:
    """A primary hangs up on every worker, whether it is listening, writing or waiting for the replica."""
    primary, _ = await _busy_pair(servers, random)
    for kind in ("pubsub", "normal"):
        primary.command("CLIENT", "KILL", "TYPE", kind)
    yield


CLUSTER_FAULTS: tuple[Fault, ...] = (
    kill_primary,
    kill_primary_ahead,
    restart_primary,
    freeze_primary,
    demote_primary,
    move_slots,
    cut_connections,
)
