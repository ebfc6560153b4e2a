"""What every store promises."""

import asyncio

import pytest

from bench.rig.processes import RedisServer
from bench.rig.waiting import until
from dicehall.store.log import PAGE_BYTES, Commit, Diverged, Head, Stored, Unavailable, is_full_page
from dicehall.store.redis import open_redis
from dicehall.store.sqlite import open_sqlite
from tests.support.commits import HOUR, Ear, commit, extend, new_room

AWKWARD = [b"", b"[]", b"9007199254740993", b" a b\r\n", bytes(range(256)), "状元".encode() * 50_000]


@pytest.fixture(params=["redis", "cluster", "sqlite"])
def opener(request, tmp_path):
    if request.param == "sqlite":
        yield lambda: open_sqlite(tmp_path)
    elif request.param == "cluster":
        url = request.getfixturevalue("cluster").url
        yield lambda: open_redis(url)
    else:
        with RedisServer(tmp_path) as server:
            yield lambda: open_redis(server.url)


@pytest.fixture
async def store(opener):
    store = await opener()
    yield store
    await store.close()


async def expire(store, code, log):
    async def gone():
        return await store.load(code) is None

    await extend(store, code, log, ttl_ms=20)
    await until(gone)


async def delete(store, code, _):
    await store.delete(code)


async def test_a_room_loads_as_it_was_written(store):
    code, log = await new_room(store, 12)
    assert await store.load(code) == Stored(log[0].head.id, None, log)
    assert await store.load("NOSUCH") is None


async def test_a_code_is_taken_once_but_creating_may_be_repeated(store):
    code, log = await new_room(store, 2)
    assert await store.create(code, commit(1), HOUR) is False
    assert await store.create(code, log[0], HOUR) is True
    assert await store.read(code, None, 10) == log


async def test_payloads_are_opaque(store):
    code, log = await new_room(store)
    for payload in AWKWARD:
        await extend(store, code, log, payload, snapshot=payload)
        await store.note(code, "chat", payload, 10)
        await store.list_room(code, payload, HOUR)
        assert (await store.load(code)).snapshot == log[-1]
        assert await store.listed(1) == [payload]
    assert await store.read(code, None, 10) == log
    assert await store.notes(code) == AWKWARD


async def test_one_of_many_racing_appends_wins(store):
    code, log = await new_room(store)
    rivals = [commit(2) for _ in range(5)]
    won = await asyncio.gather(*(store.append(code, log[0].head, rival, HOUR) for rival in rivals))
    assert won == [True, False, False, False, False]
    assert await store.read(code, log[0].head, 10) == rivals[:1]


async def test_a_repeated_append_succeeds_and_changes_nothing(store):
    code, log = await new_room(store, 2)
    await extend(store, code, log, snapshot=b"new")
    assert await store.append(code, log[0].head, log[1], HOUR, b"old") is True
    assert await store.read(code, None, 10) == log
    assert (await store.load(code)).snapshot.payload == b"new"


async def test_a_head_that_the_log_does_not_hold_is_refused(store):
    code, log = await new_room(store, 2)
    for head in (Head(2, "other"), Head(3, "ahead"), Head(7, log[1].head.id)):
        assert await store.append(code, head, commit(head.seq + 1), HOUR, b"snapshot") is False
        with pytest.raises(Diverged):
            await store.read(code, head, 10)
    assert await store.load(code) == Stored(log[0].head.id, None, log)


async def test_a_log_has_no_gaps(store):
    code, log = await new_room(store)
    with pytest.raises(ValueError, match="commit 3 cannot follow commit 1"):
        await store.append(code, log[0].head, commit(3), HOUR)


async def test_reading_goes_by_pages(store):
    code, log = await new_room(store, 12)
    assert await store.read(code, None, 5) == log[:5]
    assert await store.read(code, log[8].head, 2) == log[9:11]
    assert await store.read(code, log[8].head, 0) == []
    assert await store.read(code, log[-1].head, 5) == []


async def test_a_page_ends_with_the_commit_that_fills_it(store):
    code, log = await new_room(store)
    for size in (PAGE_BYTES - 1, 1, 2 * PAGE_BYTES, 1):
        await extend(store, code, log, payload=b"x" * size)
    pages = [await store.read(code, log[at].head, 10) for at in (0, 2, 3)]
    assert pages == [log[1:3], log[3:4], log[4:]]
    assert [is_full_page(page, 10) for page in pages] == [True, True, False]


async def test_loading_starts_at_the_last_snapshot_and_the_log_stays_whole(store):
    code, log = await new_room(store)
    for snapshot in (b"early", b"late", None):
        await extend(store, code, log, snapshot=snapshot)
    assert await store.load(code) == Stored(log[0].head.id, Commit(log[2].head, b"late"), log[3:])
    assert await store.read(code, None, 10) == log


@pytest.mark.parametrize("end", [expire, delete])
async def test_nothing_outlives_a_room_or_brings_it_back(store, end):
    code, log = await new_room(store)
    await extend(store, code, log, snapshot=b"snapshot")
    await store.note(code, "chat", b"before", 5)
    await store.list_room(code, b"before", HOUR)
    await end(store, code, log)

    assert await store.append(code, log[-1].head, commit(len(log) + 1), HOUR) is False
    assert await store.append(code, log[0].head, log[1], HOUR) is False
    await store.note(code, "chat", b"after", 5)
    await store.list_room(code, b"after", HOUR)
    assert await store.load(code) is None
    assert await store.notes(code) == await store.listed(5) == []
    with pytest.raises(Diverged):
        await store.read(code, None, 10)

    first = commit(1)
    assert await store.create(code, first, HOUR)
    assert await store.load(code) == Stored(first.head.id, None, [first])
    assert await store.notes(code) == await store.listed(5) == []
    assert await store.append(code, log[0].head, log[1], HOUR) is False


async def test_deleting_tells_the_follower(store):
    code, _ = await new_room(store)
    store.follow(code, ear := Ear())
    store.follow("OTHER", Ear())
    store.unfollow("OTHER")
    store.unfollow("NEVER")
    await store.delete(code)
    assert ear.misses


async def test_each_topic_keeps_its_last_notes(store):
    code, _ = await new_room(store)
    for n in range(12):
        await store.note(code, "chat", b"chat %d" % n, 4)
        await store.note(code, "hold:1", b"hold %d" % n, 1)
    notes = await store.notes(code)
    notes.remove(b"hold 11")
    assert notes == [b"chat 8", b"chat 9", b"chat 10", b"chat 11"]
    await store.note(code, "chat", b"last", 1)
    assert sorted(await store.notes(code)) == [b"hold 11", b"last"]


async def test_listings_are_replaced_withdrawn_and_run_out(store):
    a, b, c, d = [(await new_room(store))[0] for _ in range(4)]
    await store.list_room(a, b"old", HOUR)
    await store.list_room(a, b"a", HOUR)
    await store.list_room(b, b"b", 2 * HOUR)
    await store.list_room(c, b"c", HOUR)
    await store.list_room(c, None, 0)
    await store.list_room(d, b"d", 20)

    async def settled():
        return await store.listed(10) == [b"b", b"a"]

    await until(settled)
    assert await store.listed(1) == [b"b"]


async def test_an_ended_room_takes_no_place_on_the_list(store):
    (ended, log), (live, _) = await new_room(store), await new_room(store)
    await store.list_room(ended, b"ended", 2 * HOUR)
    await store.list_room(live, b"live", HOUR)
    await expire(store, ended, log)
    assert await store.listed(1) == [b"live"]


async def test_a_lone_worker_has_the_only_lease_and_no_company(store):
    code, _ = await new_room(store)
    assert len(await store.renew(HOUR)) == 1
    assert await store.attend(code, ["phone"]) == set()


async def test_a_thousand_calls_may_wait_at_once(store):
    rooms = await asyncio.gather(*(new_room(store, 3) for _ in range(1000)))
    loaded = await asyncio.gather(*(store.load(code) for code, _ in rooms))
    assert [stored.commits for stored in loaded] == [log for _, log in rooms]


async def test_a_cancelled_call_still_runs_and_upsets_no_other(store):
    code, log = await new_room(store)
    log += [commit(2), commit(3)]
    cancelled = store.append(code, log[0].head, log[1], HOUR)
    kept = store.append(code, log[1].head, log[2], HOUR)
    await asyncio.sleep(0)  # both are now in flight
    cancelled.cancel()
    assert await kept is True
    assert await store.read(code, None, 10) == log


async def test_closing_finishes_what_was_asked_and_refuses_the_rest(store, opener):
    code, log = await new_room(store)
    await store.note(code, "chat", b"hello", 5)
    log.append(commit(2))
    last = store.append(code, log[0].head, log[1], HOUR)
    await store.close()
    assert await last is True
    with pytest.raises(Unavailable, match="closed"):
        await store.load(code)

    again = await opener()
    assert await again.read(code, None, 10) == log
    assert await again.notes(code) == [b"hello"]
    await again.close()


async def test_subscriptions_are_set_and_erased_by_device_up_to_a_limit(store):
    code, _ = await new_room(store)
    assert [await store.subscribe(code, device, device.encode(), 2) for device in "abc"] == [
        True,
        True,
        False,
    ]
    assert await store.subscribe(code, "b", b"new", 2)
    assert await store.subscriptions(code, "cba") == [None, b"new", b"a"]
    for _ in range(2):
        assert await store.subscribe(code, "a", None, 2)
    assert [await store.subscribe(code, device, b"late", 2) for device in "cd"] == [True, False]
    assert await store.subscriptions(code, "abcd") == [None, b"new", b"late", None]


@pytest.mark.parametrize("end", [expire, delete])
async def test_subscriptions_go_with_their_room(store, end):
    code, log = await new_room(store)
    await store.subscribe(code, "a", b"secret", 1)
    await end(store, code, log)
    assert not await store.subscribe(code, "a", b"secret", 1)
    assert await store.create(code, commit(1), HOUR)
    assert await store.subscriptions(code, "a") == [None]


async def test_a_picture_is_set_replaced_and_erased(store):
    code, _ = await new_room(store)
    await store.put_picture(code, "other", b"kept")
    for payload in (b"\0\xff" * 100_000, b"second", None, None):
        await store.put_picture(code, "prize:月饼", payload)
        assert await store.picture(code, "prize:月饼") == payload
    assert await store.picture(code, "other") == b"kept"


@pytest.mark.parametrize("end", [expire, delete])
async def test_pictures_go_with_their_room(store, end):
    code, log = await new_room(store)
    await store.put_picture(code, "logo", b"early")
    await end(store, code, log)
    assert await store.picture(code, "logo") is None
    await store.put_picture(code, "logo", b"late")
    assert await store.create(code, commit(1), HOUR)
    assert await store.picture(code, "logo") is None


async def test_the_first_secret_proposed_is_kept_for_good(opener):
    for proposed in (b"first", b"second"):
        store = await opener()
        assert await store.secret("push", proposed) == b"first"
        await store.close()


async def test_the_cache_takes_only_what_was_worked_out_from_this_log(store):
    code, log = await new_room(store, 3)
    values = {f"key {number}": payload for number, payload in enumerate(AWKWARD)}
    await store.cache(code, log[1].head, values)
    await store.cache(code, commit(2).head, {"lost": b"in a failover"})
    await store.cache("NOSUCH", log[1].head, values)
    assert await store.cached(code, ["lost", *values]) == [None, *AWKWARD]
    assert await store.cached("NOSUCH", ["key 1"]) == [None]
    assert await store.cached(code, []) == []


@pytest.mark.parametrize("end", [expire, delete])
async def test_the_cache_ends_with_its_room(store, end):
    code, log = await new_room(store)
    await store.cache(code, log[0].head, {"key": b"value"})
    await end(store, code, log)
    assert await store.cached(code, ["key"]) == [None]
    assert await store.create(code, commit(1), HOUR)
    assert await store.cached(code, ["key"]) == [None]
