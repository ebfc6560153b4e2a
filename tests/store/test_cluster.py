"""What is special to a Redis Cluster: rooms on several primaries, slots that move, and failovers."""

import asyncio
from contextlib import AsyncExitStack
from itertools import chain

import pytest

from bench.rig.waiting import until
from dicehall.store import redis_cluster
from dicehall.store.log import Full, StoreError, Unavailable
from dicehall.store.redis import open_redis
from tests.support.commits import HOUR, extend, listening, new_room


@pytest.fixture
async def worker(cluster):
    async def start(url=cluster.url, replicas=0):
        store = await open_redis(url, replicas)
        stores.push_async_callback(store.close)
        await store.renew(HOUR)
        return store

    async with AsyncExitStack() as stores:
        yield start


def another_primary(cluster, key):
    return next(node for node in cluster.primaries() if node is not cluster.owner(key))


def published(cluster):
    stats = (node.command("INFO", "commandstats") for node in cluster.nodes)
    return sum(each.get("cmdstat_spublish", {"calls": 0})["calls"] for each in stats)


async def test_rooms_spread_over_the_primaries_whichever_node_is_named(cluster, worker):
    a, b = await worker(), await worker(cluster.replica_of(cluster.primaries()[0]).url)
    rooms = await asyncio.gather(*(new_room(a) for _ in range(300)))
    assert all(len(node.command("KEYS", "*:log")) > 40 for node in cluster.primaries())
    for code, log in rooms[:20]:
        assert (await b.load(code)).commits == log


async def test_the_calls_that_wait_on_a_primary_share_one_read_and_so_one_sync(cluster, worker):
    store, primaries = await worker(), cluster.primaries()
    rooms = await asyncio.gather(*(new_room(store) for _ in range(90)))

    def reads():
        return sum(node.command("INFO", "stats")["total_reads_processed"] for node in primaries)

    before = reads()
    await asyncio.gather(*(extend(store, *room) for room in rooms))
    assert reads() - before < 25  # the asking itself and the replicas' reports count too


async def test_a_hint_is_published_once_and_only_if_another_worker_follows_the_room(cluster, worker):
    a, b, c = await worker(), await worker(), await worker()
    code, log = await new_room(a)
    ear_a, before = await listening(a, code), published(cluster)
    await extend(a, code, log)
    assert published(cluster) == before

    ear_b, ear_c = await listening(b, code), await listening(c, code)
    await extend(a, code, log, b" two words\n\xff")
    assert published(cluster) == before + 1
    b.forward(code, a.worker, b"a command")
    await b.note(code, "chat", b"hello", 5)
    await until(lambda: ear_a.notes and ear_c.notes and ear_b.commits)
    assert (ear_a.commits, ear_a.requests, ear_a.notes) == ([], [b"a command"], [b"hello"])
    assert (ear_c.commits, ear_c.requests) == ([(log[1].head, log[2])], [])
    assert (ear_b.commits, ear_b.notes) == (ear_c.commits, [])
    await a.delete(code)
    await until(lambda: ear_b.misses == 2)
    for store in (a, b, c):
        store.unfollow(code)
    await until(lambda: not cluster.owner(code).command("PUBSUB", "SHARDCHANNELS"))


async def test_presence_follows_leases_that_another_primary_holds(cluster, worker):
    a, b = await worker(), await worker()
    code, _ = await new_room(a)
    while cluster.owner(code) is cluster.owner("dicehall:workers"):
        code, _ = await new_room(a)
    await b.attend(code, ["tablet"])
    assert await a.attend(code, ["phone"]) == {"tablet"}
    await b.renew(0)
    assert await a.attend(code, ["phone"]) == set()


async def test_a_room_and_its_hints_go_with_their_slot(cluster, worker, monkeypatch):
    a, b = await worker(), await worker()
    code, log = await new_room(a)
    await a.cache(code, log[0].head, {"key": b"value"})
    ear = await listening(b, code)
    steps = cluster.moving(code, another_primary(cluster, code))
    next(steps)
    await extend(a, code, log)  # all its keys are still on the source

    next(steps)  # now they are on two primaries
    with monkeypatch.context() as patch:
        patch.setattr(redis_cluster, "MOVING_S", 0)
        with pytest.raises(Unavailable, match="still moving a slot"):
            await a.load(code)
    monkeypatch.setattr(redis_cluster, "MOVING_S", 30)
    first = asyncio.create_task(a.note(code, "chat", b"first", 5))
    await a.secret("elsewhere", b"is not held up")
    second = asyncio.create_task(a.note(code, "chat", b"second", 5))
    next(steps), next(steps)  # all are on the target, which does not yet own the slot
    await asyncio.gather(first, second, extend(a, code, log))

    list(steps)
    await until(lambda: ear.misses > 1)
    await extend(a, code, log)
    await until(lambda: (log[-2].head, log[-1]) in ear.commits)
    assert await b.read(code, None, 10) == log
    assert (await b.notes(code), await b.cached(code, ["key"])) == ([b"first", b"second"], [b"value"])


@pytest.mark.parametrize("key", ["dicehall:workers", "dicehall:open", "dicehall:secrets"])
async def test_a_shared_key_serves_at_every_stage_of_a_move(cluster, worker, key):
    store = await worker()
    code, _ = await new_room(store)
    await store.list_room(code, b"open", HOUR)
    await store.secret("push", b"first")
    for _ in chain(cluster.moving(key, another_primary(cluster, key)), ["moved"]):
        assert await store.renew(HOUR) == {store.worker}
        assert await store.listed(5) == [b"open"]
        assert await store.secret("push", b"second") == b"first"


async def test_a_worker_follows_a_failover(cluster, worker):
    a, b = await worker(replicas=1), await worker(replicas=1)
    code, log = await new_room(a)
    ear = await listening(b, code)
    await asyncio.to_thread(cluster.hand_over, cluster.owner(code))
    await extend(a, code, log)
    await b.renew(HOUR)  # which is how a worker that only listens finds out
    await until(lambda: cluster.owner(code).command("PUBSUB", "SHARDCHANNELS"))
    await extend(a, code, log)
    await until(lambda: (log[1].head, log[2]) in ear.commits)


async def test_one_full_primary_shows_in_the_gauge_and_fails_the_lease(cluster, worker):
    store, full = await worker(), another_primary(cluster, "dicehall:workers")
    full.command("CONFIG", "SET", "maxmemory", 1)
    try:
        assert (await store.gauge()).full > 1
        with pytest.raises(Full, match=f"{full.port} is full"):
            await store.renew(HOUR)
    finally:
        full.command("CONFIG", "SET", "maxmemory", 0)


async def test_every_primary_must_allow_the_channels(cluster, worker):
    strict = cluster.primaries()[-1]
    for node in cluster.nodes:
        channels = "resetchannels" if node is strict else "&dicehall:*"
        node.command(
            "ACL", "SETUSER", "hall", "on", ">sesame", "~dicehall:*", "+@all", "-@dangerous", channels
        )
    url = cluster.url.replace("//", "//hall:sesame@")
    with pytest.raises(StoreError, match=rf"{strict.port} refused.*&dicehall:\*"):
        await open_redis(url)
    strict.command("ACL", "SETUSER", "hall", "&dicehall:*")
    store = await worker(url)
    await listening(store, (await new_room(store))[0])


async def test_a_cluster_has_no_numbered_databases(cluster):
    with pytest.raises(StoreError, match="not allowed in cluster mode"):
        await open_redis(f"{cluster.url}/3")


@pytest.mark.parametrize("frozen", [False, True])
async def test_no_task_outlives_the_store(cluster, frozen):
    before = asyncio.all_tasks()
    store = await open_redis(cluster.url)
    code, log = await new_room(store)
    await listening(store, code)
    owner = cluster.owner(code)
    if frozen:
        owner.freeze()
    try:
        waiting = asyncio.create_task(extend(store, code, log))
        await asyncio.sleep(0)
        closing = asyncio.wait_for(store.close(), 0.1 if frozen else None)
        outcomes = await asyncio.gather(waiting, closing, return_exceptions=True)
    finally:
        owner.thaw()
    assert list(map(type, outcomes)) == ([Unavailable, TimeoutError] if frozen else [type(None)] * 2)
    assert asyncio.all_tasks() == before
