"""One Redis with a replica: a failover behind one address, and moves that wait for the replica."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bench.rig.processes import RedisServer
from bench.rig.proxy import Proxy
from bench.rig.waiting import until
from dicehall.store import redis_link
from dicehall.store.log import StoreError, Unavailable
from dicehall.store.redis import open_redis
from tests.support.commits import HOUR, commit, extend, listening, new_room


@pytest.fixture
def primary(tmp_path):
    with RedisServer(tmp_path / "primary", "--repl-diskless-sync-delay", "0") as primary:
        yield primary


@pytest.fixture
async def replica(primary, tmp_path):
    with RedisServer(tmp_path / "replica", "--replicaof", "127.0.0.1", str(primary.port)) as replica:
        await until(lambda: replica.command("INFO")["master_link_status"] == "up")
        await until(lambda: primary.command("INFO")["slave0"]["state"] == "online")
        yield replica


@pytest.fixture
async def worker(primary):
    async def start(port=primary.port, replicas=1):
        store = await open_redis(f"redis://127.0.0.1:{port}", replicas)
        stores.push_async_callback(store.close)
        await store.renew(HOUR)
        return store

    async with AsyncExitStack() as stores:
        yield start


@pytest.mark.parametrize("replicas", [0, 1])
async def test_a_worker_leaves_a_demoted_primary(primary, replica, worker, replicas):
    async with Proxy(primary.port) as address:
        a, b = await worker(address.port, replicas), await worker(address.port, replicas)
        code, log = await new_room(a)
        ear = await listening(b, code)
        await until(lambda: replica.command("EXISTS", f"dicehall:{{{code}}}:room"))
        replica.command("REPLICAOF", "NO", "ONE")
        primary.command("REPLICAOF", "127.0.0.1", replica.port)
        with pytest.raises(Unavailable, match="replica"):
            await extend(a, code, log)

        await until(lambda: replica.command("INFO").get("slave0", {}).get("state") == "online")
        address.target_port = replica.port
        await b.renew(HOUR)  # at the first try, on a connection that was open all along
        await until(lambda: replica.command("PUBSUB", "CHANNELS"))
        await extend(a, code, log)
        assert await until(lambda: ear.commits) == [(log[0].head, log[1])]


async def test_no_worker_learns_of_a_commit_that_the_replica_lacks(primary, replica, worker, monkeypatch):
    a, b = await worker(), await worker()
    code, log = await new_room(a)
    ear = await listening(b, code)
    log.append(commit(2))
    replica.freeze()
    with monkeypatch.context() as patch:
        patch.setattr(redis_link, "REPLICA_WAIT_MS", 50)
        for call in (
            lambda: a.append(code, log[0].head, log[1], HOUR),
            lambda: b.append(code, log[0].head, log[1], HOUR),
            lambda: b.read(code, log[0].head, 10),
            lambda: b.load(code),
        ):
            with pytest.raises(Unavailable, match="had 0 of 1 replicas"):
                await call()
    assert primary.command("XLEN", f"dicehall:{{{code}}}:log") == 2
    assert "cmdstat_publish" not in primary.command("INFO", "commandstats")

    replica.thaw()
    assert await b.read(code, None, 10) == log
    await extend(a, code, log)
    assert await until(lambda: ear.commits) == [(log[1].head, log[2])]
    primary.kill()
    assert replica.command("XLEN", f"dicehall:{{{code}}}:log") == 3


async def test_too_few_replicas_are_named_at_the_start(primary, monkeypatch):
    monkeypatch.setattr(redis_link, "REPLICA_WAIT_MS", 10)
    before = asyncio.all_tasks()
    with pytest.raises(StoreError, match="had 0 of 1 replicas"):
        await open_redis(primary.url, 1)
    assert asyncio.all_tasks() == before
