"""What is special to Redis: several workers, and a server and a network that fail."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

import pytest

from bench.rig.processes import RedisServer, free_port
from bench.rig.proxy import Proxy
from bench.rig.waiting import until
from dicehall.store import batch, redis_hints
from dicehall.store.log import Diverged, Full, StoreError, Unavailable
from dicehall.store.redis import open_redis
from tests.support.commits import HOUR, Ear, commit, extend, listening, new_room


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
async def proxy(server):
    async with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
async def worker(server, proxy):
    async def start(port=server.port):
        store = await open_redis(f"redis://127.0.0.1:{port}")
        stores.push_async_callback(store.close)
        await store.renew(HOUR)
        return store

    async with AsyncExitStack() as stores:
        yield start


def runs_of(server, command):
    return server.command("INFO", "commandstats")[f"cmdstat_{command}"]["calls"]


async def test_a_follower_hears_the_other_workers_and_not_its_own(worker, server):
    a, b = await worker(), await worker()
    code, log = await new_room(a)
    ear_a, ear_b = await listening(a, code), await listening(b, code)
    await extend(a, code, log, b" two words\n\xff")
    await a.note(code, "chat", b"from a", 5)
    await extend(b, code, log, b"")
    await b.note(code, "chat", b"from b", 5)
    await until(lambda: ear_a.notes and ear_b.notes)
    assert (ear_a.commits, ear_a.notes) == ([(log[1].head, log[2])], [b"from b"])
    assert (ear_b.commits, ear_b.notes) == ([(log[0].head, log[1])], [b"from a"])
    assert runs_of(server, "publish") == 4
    await a.delete(code)
    await until(lambda: ear_b.misses == 2)


async def test_a_worker_that_takes_its_lease_late_is_told_to_catch_up(server):
    store = await open_redis(server.url)
    ear = await listening(store, "ROOM")
    await store.renew(HOUR)
    await store.renew(HOUR)
    assert ear.misses == 2
    await store.close()


async def test_thousands_of_rooms_are_followed_and_dropped_at_a_stroke(worker, server):
    store = await worker()
    ears = {f"R{n}": Ear() for n in range(5000)}
    for code, ear in ears.items():
        store.follow(code, ear)
    await until(lambda: all(ear.misses for ear in ears.values()))
    assert runs_of(server, "subscribe") == 1
    for code in ears:
        store.unfollow(code)
    await until(lambda: not server.command("PUBSUB", "CHANNELS"))
    await listening(store, "R1")


async def test_a_failing_follower_deafens_no_other(worker, caplog):
    store = await worker()
    store.follow("BROKEN", object())
    await until(lambda: "a follower failed" in caplog.text)
    assert (await listening(store, "SOUND")).misses == 1


async def test_presence_lasts_as_long_as_its_workers_lease(worker):
    a, b, c = await worker(), await worker(), await worker()
    code, _ = await new_room(a)
    crowd = {f"device {n}" for n in range(1000)}
    assert await a.attend(code, crowd) == set()
    assert await b.attend(code, ["tablet"]) == crowd
    assert await c.attend(code, []) == crowd | {"tablet"}
    assert len(await c.renew(HOUR)) == 3

    await a.renew(0)
    assert await c.attend(code, []) == {"tablet"}
    assert len(await c.renew(HOUR)) == 2
    await a.renew(HOUR)
    await b.close()
    assert await c.attend(code, []) == crowd
    await a.attend(code, [])
    assert await c.attend(code, []) == set()


async def test_every_key_expires_and_a_rooms_keys_expire_together(worker, server):
    store = await worker()
    code, log = await new_room(store)
    await extend(store, code, log, ttl_ms=5 * HOUR, snapshot=b"snapshot")
    await store.note(code, "chat", b"hello", 5)
    await store.attend(code, ["phone"])
    await store.list_room(code, b"open", HOUR)
    ends = {key.decode(): server.command("PEXPIRETIME", key) for key in server.command("KEYS", "*")}
    assert ends.pop(f"dicehall:{{{code}}}:log") == ends.pop(f"dicehall:{{{code}}}:room") > max(ends.values())
    assert ends.keys() == {"dicehall:workers", "dicehall:open"}
    assert min(ends.values()) > 0

    await store.delete(code)
    await store.note(code, "chat", b"late", 5)
    await store.attend(code, ["phone"])
    await store.list_room(code, b"late", HOUR)
    await store.close()
    assert server.command("KEYS", "*") == []


async def test_all_waiting_calls_share_one_round_trip(worker, server):
    store = await worker()
    rooms = await asyncio.gather(*(new_room(store) for _ in range(150)))
    before = runs_of(server, "evalsha")
    await asyncio.gather(*(extend(store, *room) for room in rooms), *(store.load(code) for code, _ in rooms))
    assert runs_of(server, "evalsha") == before + 1


async def test_a_write_whose_reply_is_lost_happens_once(worker, proxy):
    store = await worker(proxy.port)
    proxy.lose_reply(b"create")
    code, log = await new_room(store)
    proxy.lose_reply(b"append")
    await extend(store, code, log)
    proxy.lose_reply(b"note")
    await store.note(code, "chat", b"hello", 5)
    assert proxy.lost_replies == 3
    assert await store.read(code, None, 10) == log
    assert await store.notes(code) == [b"hello"]


async def test_a_write_that_timed_out_may_have_happened_and_can_be_repeated(worker, proxy, monkeypatch):
    store, witness = await worker(proxy.port), await worker()
    code, log = await new_room(store)
    log.append(commit(2))
    proxy.lose_reply(b"append", hang=True)
    with monkeypatch.context() as patch:
        patch.setattr(batch, "TIMEOUT_S", 0.2)
        with pytest.raises(Unavailable, match="did not answer"):
            await store.append(code, log[0].head, log[1], HOUR)
    assert await until(lambda: witness.read(code, log[0].head, 10)) == log[1:]
    assert await store.append(code, log[0].head, log[1], HOUR) is True
    assert await store.read(code, None, 10) == log


async def test_a_late_reply_is_never_taken_for_the_next_one(worker, server, monkeypatch):
    store = await worker()
    (early, _), (late, log) = await new_room(store), await new_room(store)
    server.freeze()
    with monkeypatch.context() as patch:
        patch.setattr(batch, "TIMEOUT_S", 0.1)
        with pytest.raises(Unavailable):
            await store.load(early)
    server.thaw()
    assert (await store.load(late)).commits == log


async def test_log_script_and_subscriptions_come_back_after_a_crash(worker, server):
    a, b = await worker(), await worker()
    code, log = await new_room(a, 3)
    ear = await listening(b, code)
    server.kill()
    with pytest.raises(Unavailable, match="cannot reach Redis"):
        await a.load(code)
    server.start()
    assert await b.read(code, None, 10) == log  # at the first try, on a connection that died idle
    await until(lambda: ear.misses > 1)
    await extend(a, code, log)
    assert await until(lambda: ear.commits) == [(log[2].head, log[3])]


@pytest.mark.parametrize("fault", [Proxy.drop, Proxy.silence])
async def test_a_lost_subscription_is_renewed_and_admitted(worker, proxy, fault):
    a, b = await worker(), await worker(proxy.port)
    code, log = await new_room(a)
    ear = await listening(b, code)
    fault(proxy, subscribers_only=True)
    await until(lambda: ear.misses > 1)
    await extend(a, code, log)
    assert await until(lambda: ear.commits) == [(log[0].head, log[1])]


async def test_a_quiet_subscription_is_kept(worker, server, monkeypatch):
    monkeypatch.setattr(redis_hints, "PING_S", 0.05)
    monkeypatch.setattr(redis_hints, "TIMEOUT_S", 1)
    ear = await listening(await worker(), "QUIET")
    await until(lambda: runs_of(server, "ping") > 30)
    assert ear.misses == 1


async def test_a_full_redis_refuses_whole_writes_and_still_reads(worker, server):
    store = await worker()
    code, log = await new_room(store)

    def contents():
        keys = server.command("KEYS", "*")
        return {key: (server.command("DUMP", key), server.command("PEXPIRETIME", key)) for key in keys}

    before = contents()
    server.command("CONFIG", "SET", "maxmemory", 1)
    *writes, stored = await asyncio.gather(
        extend(store, code, log, snapshot=b"snapshot"),
        new_room(store),
        store.note(code, "chat", b"hello", 5),
        store.attend(code, ["phone"]),
        store.list_room(code, b"open", HOUR),
        store.renew(HOUR),
        store.load(code),
        return_exceptions=True,
    )
    assert all(isinstance(error, Unavailable) and "maxmemory" in str(error) for error in writes)
    assert stored.commits == log
    assert contents() == before
    server.command("CONFIG", "SET", "maxmemory", 0)
    await extend(store, code, log)


async def test_a_full_redis_is_gauged_and_deletes_a_room_with_no_write_slipping_through(worker, server):
    store = await worker()
    (doomed, _), kept = await new_room(store), await new_room(store)
    gauge = await store.gauge()
    assert (gauge.full, gauge.now_ms) == (0, pytest.approx(time.time() * 1000, abs=60_000))
    server.command("CONFIG", "SET", "maxmemory", server.command("INFO")["used_memory"] * 4)
    assert 0.15 < (await store.gauge()).full < 0.4
    server.command("CONFIG", "SET", "maxmemory", 1)
    assert (await store.gauge()).full > 1
    outcomes = await asyncio.gather(store.delete(doomed), extend(store, *kept), return_exceptions=True)
    assert list(map(type, outcomes)) == [type(None), Full]
    assert await store.load(doomed) is None
    await (await open_redis(server.url)).close()


async def test_a_log_that_lost_commits_and_grew_again_is_not_mistaken_for_the_old_one(worker, server):
    store = await worker()
    code, log = await new_room(store)
    key = f"dicehall:{{{code}}}:log"
    replica = server.command("DUMP", key)
    await extend(store, code, log)
    server.command("RESTORE", key, HOUR, replica, "REPLACE")
    lost = log.pop()
    for _ in range(2):
        assert await store.append(code, lost.head, commit(3), HOUR) is False
        with pytest.raises(Diverged):
            await store.read(code, lost.head, 10)
        await extend(store, code, log)


async def test_no_task_outlives_the_store_even_when_redis_is_gone(server):
    before = asyncio.all_tasks()
    store = await open_redis(server.url)
    await store.renew(HOUR)
    await listening(store, "ROOM")
    server.kill()
    with suppress(Unavailable):
        await store.load("ROOM")
    await store.close()
    assert asyncio.all_tasks() == before


async def test_closing_may_be_cut_short_when_redis_is_frozen(server):
    before = asyncio.all_tasks()
    store = await open_redis(server.url)
    await store.renew(HOUR)
    code, log = await new_room(store)
    server.freeze()
    waiting = store.append(code, log[0].head, commit(2), HOUR)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(store.close(), 0.2)
    with pytest.raises(Unavailable):
        await waiting
    assert asyncio.all_tasks() == before


async def refusal(url):
    with pytest.raises(StoreError) as caught:
        await open_redis(url)
    assert "\n" not in str(caught.value)
    assert "sesame" not in str(caught.value)
    return str(caught.value)


async def test_an_unreachable_redis_is_named():
    port = free_port()
    assert f"cannot reach Redis at 127.0.0.1:{port}" in await refusal(f"redis://:sesame@127.0.0.1:{port}")


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:1",
        "http://:sesame@127.0.0.1:1",
        "redis://",
        "redis://:sesame/x@127.0.0.1:1",
        "redis://127.0.0.1:1#sesame@127.0.0.1:1",
        "redis://127.0.0.1:sesame",
        "redis://127.0.0.1:1/first",
        "redis://127.0.0.1:1?sesame=1",
    ],
)
async def test_a_bad_url_is_refused_unquoted(url):
    assert "URL is not valid" in await refusal(url)


async def test_a_user_needs_the_channels_at_the_start_and_later(server):
    server.command("ACL", "SETUSER", "hall", "on", ">sesame", "~dicehall:*", "+@all", "-@dangerous")
    url = server.url.replace("//", "//hall:sesame@")
    assert "&dicehall:*" in await refusal(url)
    server.command("ACL", "SETUSER", "hall", "&dicehall:*")
    store = await open_redis(url)
    await listening(store, (await new_room(store))[0])
    assert (await store.gauge()).full == 0  # it may not ask
    server.command("ACL", "SETUSER", "hall", "resetchannels")
    with pytest.raises(Unavailable, match="may not use the channels"):
        await store.renew(HOUR)
    await store.close()


async def test_the_password_must_be_right(tmp_path):
    with RedisServer(tmp_path, "--requirepass", "open/sesame") as server:
        assert "password" in await refusal(server.url)
        assert "password" in await refusal(f"redis://:sesame@127.0.0.1:{server.port}")
        store = await open_redis(f"redis://:open%2Fsesame@127.0.0.1:{server.port}/3")
        await new_room(store)
        await listening(store, "ROOM")
        await store.close()
