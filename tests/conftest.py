import pytest
from hypothesis import HealthCheck, settings

from bench.rig.processes import RedisServer
from bench.rig.redis_cluster import RedisCluster

settings.register_profile(
    "dicehall", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("dicehall")


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """A Redis that the whole run shares. A test that harms Redis starts a `RedisServer` of its own."""
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "no") as server:
        yield server.url


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    # No node is ever given up for dead, however slow the machine.
    with RedisCluster(
        tmp_path_factory.mktemp("cluster"), "--appendfsync", "no", node_timeout_ms=60_000
    ) as it:
        yield it


@pytest.fixture
def cluster(shared_cluster):
    """An empty Redis Cluster. It takes seconds to form, so tests share one, and must leave it whole."""
    for node in shared_cluster.primaries():
        node.command("FLUSHALL")
    return shared_cluster
