"""Any worker serves any room, and the log settles their races."""

import asyncio
import gc
import weakref

import pytest

from bench.rig.proxy import Proxy
from bench.rig.waiting import until
from dicehall.store.log import PAGE_BYTES
from tests.support.client import Client, create_room, play_game, request


@pytest.mark.parametrize("game", ["five_dice", "mooncake"])
async def test_players_on_two_workers_hear_the_same_game(serve, pair, game):
    one, two = serve(), serve()
    ann, bo = await pair(one, two, game=game, seats=4)
    await ann.look(), await bo.look()
    await asyncio.gather(ann.play(), bo.play())

    def since_start(client):
        events = client.events()
        return events[[event["type"] for event in events].index("started") :]

    assert since_start(ann) == since_start(bo)
    assert await ann.look() == await bo.look()


@pytest.mark.parametrize("game", ["five_dice", "mooncake"])
async def test_the_embedded_store_plays_a_game_and_keeps_it_over_a_restart(serve, game):
    server = serve(redis=None)
    code, finished = await play_game(server.url, game)
    before = (await request(f"{server.url}/api/rooms/{code}")).json()
    server.stop()
    server.start()
    assert (await request(f"{server.url}/api/rooms/{code}")).json() == before
    assert before["winners"] == finished["winners"]


async def test_twenty_racing_for_the_last_seat_seat_one_and_the_rest_are_told(serve, join):
    servers = serve(), serve()
    code, token = await create_room(servers[0].url, seats=2)
    host = await join(servers[0], code, token, name="Host")
    racers = await asyncio.gather(*(join(servers[n % 2], code, name=f"Racer {n}") for n in range(20)))
    assert sum(bool(racer.you) for racer in racers) == 1
    for racer in racers:
        if not racer.you:
            assert (await racer.expect("error"))["code"] == "room_full"
    assert len((await host.look())["players"]) == 2


async def test_a_move_sent_from_two_tabs_on_two_workers_applies_once(serve, pair, join):
    one, two = serve(), serve()
    ann, _ = await pair(one, two)
    tab = await join(two, ann.code, ann.token)
    step = tab.view["turn"]["step"]
    await asyncio.gather(*(client.send("roll", step=step) for client in (ann, tab, ann, tab)))

    async def drain(client):
        await client.send("watch")
        while (await client.next())["type"] != "welcome":
            pass
        return [message["code"] for message in client.heard if message["type"] == "error"]

    assert await drain(ann) + await drain(tab) == ["stale"] * 3
    assert (await ann.look())["table"]["rolls"] == 1
    assert len(ann.events("rolled")) == 1


async def test_a_move_racing_its_time_out_applies_once(serve, pair):
    one, two = serve(), serve()
    ann, bo = await pair(one, two, game="mooncake", turn_seconds=30)
    await ann.send("pause", paused=True)
    await bo.expect("paused")
    two.skew = 30_000  # there, the turn is over as soon as it resumes
    await ann.send("pause", paused=False)
    assert (await ann.expect("updated"))["player"]["idle"]
    await ann.send("throw", step=1)  # just as her stand-in throws
    await bo.expect("turn", player=2)
    await ann.send("pause", paused=True)
    await bo.expect("paused")
    assert [event["player"] for event in bo.events("thrown")] == [1]


async def deaf_worker(serve, proxy):
    """A worker that reads the log only when it must, and whose hints can be cut."""
    return await asyncio.to_thread(serve, redis=f"redis://127.0.0.1:{proxy.port}", tick=60_000)


@pytest.mark.parametrize("page_bytes", [PAGE_BYTES, 1])
async def test_a_worker_that_missed_commits_catches_up_before_it_refuses(
    serve, join, redis_url, monkeypatch, page_bytes
):
    for module in ("log", "redis"):
        monkeypatch.setattr(f"dicehall.store.{module}.PAGE_BYTES", page_bytes)
    async with Proxy(int(redis_url.rpartition(":")[2])) as proxy:
        one, two = serve(), await deaf_worker(serve, proxy)
        code, token = await create_room(one.url, "mooncake")
        ann, bo = await join(one, code, token, name="Ann"), await join(two, code, name="Bo")
        proxy.silence(subscribers_only=True)
        await ann.send("start")
        await ann.send("throw", step=1)
        turn = await ann.expect("turn", player=2)
        await bo.send("throw", step=turn["step"])
        await bo.expect("thrown", player=2)
        assert [event["player"] for event in bo.events("thrown")] == [1, 2]
        await asyncio.to_thread(two.stop)


async def test_a_reply_lost_after_the_append_neither_loses_nor_doubles_the_move(serve, pair, redis_url):
    async with Proxy(int(redis_url.rpartition(":")[2])) as proxy:
        server = await deaf_worker(serve, proxy)
        ann, bo = await pair(server)
        proxy.lose_reply(b'"rolled"')
        await ann.send("roll", step=1)
        await bo.expect("rolled")
        assert proxy.lost_replies == 1
        assert (await ann.look())["table"]["rolls"] == 1
        await asyncio.to_thread(server.stop)


async def test_holds_and_chat_cross_workers_and_greet_a_newcomer(serve, pair, join):
    one, two = serve(), serve()
    ann, bo = await pair(one, two)
    await ann.send("roll", step=1)
    await ann.send("hold", step=2, hold=[0, 3])
    await bo.expect("held", step=2, hold=[0, 3])
    for _ in range(2):
        await bo.send("say", id="once", text="<b>加油</b>")
    await bo.look()
    await ann.expect("said", name="Bo", text="<b>加油</b>")

    watcher = await join(serve(), ann.code)
    assert sorted(note["type"] for note in watcher.welcome["notes"]) == ["held", "said"]


async def test_deleting_a_room_closes_its_sockets_on_every_worker(serve, pair):
    one, two = serve(), serve()
    ann, bo = await pair(one, two)
    assert await bo.refused("delete") == "not_host"
    await ann.send("delete")
    for client in (ann, bo):
        await client.expect("error", code="no_room")
        await client.socket.wait_closed()
        assert client.socket.close_code == 4000
    assert (await request(f"{two.url}/api/rooms/{ann.code}")).status_code == 404


async def test_a_removed_player_is_told_and_stays_out(serve, pair):
    one, two = serve(), serve()
    ann, bo = await pair(one, two)
    await ann.send("remove", player=2)
    await bo.expect("error", code="removed")
    again = await Client(one.url, ann.code, bo.token).connect()
    await again.send("hello", token=bo.token, name="Bo again")
    await again.expect("error", code="removed")
    await again.socket.wait_closed()
    assert again.socket.close_code == 4000


async def test_a_room_with_no_socket_leaves_memory_and_comes_back_whole(serve, pair, join):
    server = serve(tick=20)
    ann, bo = await pair(server)
    await ann.send("roll", step=1)
    rolled = await ann.expect("rolled")
    await ann.close(), await bo.close()
    await until(lambda: not server.worker.rooms)
    again = await join(server, ann.code, ann.token)
    assert (again.you, again.view["turn"]["dice"]) == ([1], rolled["dice"])


async def test_a_closed_room_is_freed_without_the_collector(serve, pair):
    server = serve(tick=20)
    ann, bo = await pair(server)
    await ann.send("say", id="1", text="Hello")
    await bo.expect("said")
    room = weakref.ref(server.worker.rooms[ann.code])
    gc.disable()
    try:
        await ann.close(), await bo.close()
        await until(lambda: room() is None)
    finally:
        gc.enable()


async def test_a_party_guest_hears_one_table_and_a_summary(serve, join):
    servers = serve(), serve()
    code, token = await create_room(servers[0].url, "mooncake", 100, table_size=3, break_seconds=0)
    host = await join(servers[0], code, token, overview=True)
    guests = [await join(servers[n % 2], code, name="Mei") for n in range(9)]
    await until(lambda: _next_digest(guests[0], guests=9))
    assert not guests[0].events("joined")

    await host.send("start")
    results = await asyncio.gather(*(client.play() for client in (host, *guests)))
    assert len({tuple(result["winners"]) for result in results}) == 1
    for guest in guests:
        assert len({event["table"] for event in guest.events("thrown")}) == 2  # their own, and the final
        assert len(guest.events("finished")) == 1
        seqs = [message["seq"] for message in guest.heard if message["type"] == "events"]
        assert seqs == sorted(set(seqs))
    assert any(message.get("overview") for message in host.heard)
    assert not any(message.get("overview") for message in guests[0].heard)


async def _next_digest(client, guests):
    return (await client.expect("digest"))["summary"]["guests"] == guests


async def test_each_device_is_told_when_what_it_may_do_changes(serve, join):
    one, two = serve(), serve()
    code, token = await create_room(one.url, "mooncake", seats=3)
    ann, watcher = await join(one, code, token, name="Ann"), await join(two, code)
    assert (ann.welcome["may"]["start"], watcher.welcome["may"]["no_seat"]) == (True, None)
    await ann.send("lock", locked=True)
    assert (await watcher.expect("permissions"))["may"]["no_seat"] == "locked"
    await ann.send("start")
    assert (await ann.expect("permissions"))["may"]["at_tables"] == {"call": [1]}
    await ann.send("call")
    assert (await ann.expect("permissions"))["may"]["at_tables"] == {"call": []}


async def test_two_hosts_who_amend_at_once_keep_both_changes(serve, join):
    one, two = serve(), serve()
    code, token = await create_room(one.url, seats=2)
    tabs = await join(one, code, token), await join(two, code, token)
    await asyncio.gather(
        tabs[0].send("amend", changes={"seats": 5}), tabs[1].send("amend", changes={"hints": True})
    )
    await tabs[1].look()
    assert {"seats": 5, "hints": True}.items() <= (await tabs[0].look())["settings"].items()
    for changes in ({"seat": 5}, {"seats": "5"}, {"seats": 7}, {"game": "mooncake"}):
        assert await tabs[0].refused("amend", changes=changes) == "bad_settings"
