import pytest
from hypothesis import HealthCheck, settings

from bench.rig.processes import RedisServer

settings.register_profile(
    "dicehall", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("dicehall")


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """A Redis that the whole run shares. A test that harms Redis starts a `RedisServer` of its own."""
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "no") as server:
        yield server.url
