"""What is refused as an allowance of bytes runs out, or the store fills."""

import pytest

from bench.rig.processes import RedisServer
from bench.rig.waiting import until
from dicehall.store import sqlite_file
from dicehall.store.log import Gauge
from dicehall.web.config import Limits
from dicehall_protocol.codec import encode
from tests.support.client import create_room, request
from tests.support.long_room import play_short, short_room

ROOM = {"game": "five_dice", "seats": 2}
PRIZES = [{"tier": 6, "name": "🥮" * 60, "count": 1}] * 250


async def create(server, address="192.0.2.1", **settings):
    headers = {"X-Forwarded-For": address}
    reply = await request(f"{server.url}/api/rooms", "POST", json=ROOM | settings, headers=headers)
    return reply.json().get("reason") or (reply.json()["code"] if reply.is_error else "created")


async def large_room(server, join):
    """Its host. Each change stores 70 KB."""
    code, token = await create_room(server.url, "mooncake", 30, table_size=10)
    host = await join(server, code, token)
    await host.socket.send(encode({"type": "amend", "changes": {"prizes": PRIZES}}), text=True)
    await host.expect("configured")
    return host


async def amend_until_refused(host):
    for stored in range(100):
        await host.send("amend", changes={"seats": 31 + stored})
        while (answer := await host.next())["type"] not in ("configured", "error"):
            pass
        if answer["type"] == "error":
            return stored, answer["reason"] or answer["code"]
    raise AssertionError("nothing was refused")


async def test_a_short_command_is_charged_for_all_that_it_stores_and_only_in_its_room(serve, join):
    server = serve(limits=Limits(room_megabytes_per_hour=1))
    host = await large_room(server, join)
    stored, reason = await amend_until_refused(host)
    assert (12 <= stored <= 16, reason) == (True, "stored_too_much")
    await large_room(server, join)
    await host.send("start", bots=6)
    await host.expect("started")


async def test_commands_sent_all_at_once_cannot_outrun_the_allowance(serve, join):
    server = serve(limits=Limits(room_megabytes_per_hour=1))
    host = await large_room(server, join)
    for seats in range(31, 91):
        await host.send("amend", changes={"seats": seats})
    await host.send("ping")
    while (await host.next())["type"] != "pong":
        pass
    assert len(host.events("configured")) <= 17


async def test_an_address_that_has_stored_too_much_plays_on_but_opens_no_room(serve, pair, join):
    server = serve(limits=Limits(megabytes_per_day=1))
    ann, _ = await pair(server)
    host = await large_room(server, join)
    assert (await amend_until_refused(host))[1] == "stored_too_much"
    assert [await create(server, address) for address in ("127.0.0.1", "192.0.2.1")] == [
        "stored_too_much",
        "created",
    ]
    assert await host.refused("start", rehearsal=True) == "too_fast"
    await ann.take_turn()

    server.app.state.services.limiter.account("127.0.0.1").stored.charge(1e6)
    assert await host.refused("lock", locked=True) == "too_fast"
    assert await host.refused("delete") == "no_room"


async def test_standing_rooms_are_limited_however_they_are_made_and_so_are_their_games(serve, join):
    server = serve(limits=Limits(standing_rooms_per_day=1, standing_games=1))
    assert [await create(server, keep=True) for _ in range(2)] == ["created", "standing_rooms"]
    ann, bo = [await short_room(server, join) for _ in range(2)]
    await ann.send("amend", changes={"keep": True})
    await ann.expect("configured")
    assert await bo.refused("amend", changes={"keep": True}) == "too_fast"
    assert await bo.refused("configure", settings=bo.view["settings"] | {"keep": True}) == "too_fast"
    await play_short(server, ann)
    assert await ann.refused("start") == "too_many_games"


async def test_new_rooms_are_refused_first_then_new_games_and_a_move_never(server, pair, join, caplog):
    async def fill(share):
        async def gauge():
            return Gauge(None, share)

        server.worker.store.gauge = gauge
        await until(lambda: server.worker.fullness == share)

    ann, _ = await pair(server)
    host = await large_room(server, join)
    await fill(0.85)
    assert await create(server) == "server_full"
    assert "85% full" in caplog.text
    await host.send("amend", changes={"seats": 40})
    await host.expect("configured")
    await fill(0.95)
    assert await host.refused("amend", changes={"seats": 50}) == "server_full"
    assert await host.refused("start") == "server_full"
    await ann.take_turn()
    await fill(0.5)
    assert await create(server) == "created"


@pytest.mark.parametrize("store", ["redis", "sqlite"])
async def test_a_host_can_connect_to_a_full_store_and_delete_a_room(
    serve, pair, join, tmp_path, monkeypatch, store
):
    with RedisServer(tmp_path / "redis") as redis:
        url = redis.url if store == "redis" else None
        ann, bo = await pair(first := serve(redis=url))
        first.stop()
        redis.command("CONFIG", "SET", "maxmemory", "1")
        monkeypatch.setattr(sqlite_file, "MIN_FREE_BYTES", 1 << 70)
        server = serve(redis=url, limits=Limits(sqlite_megabytes=0.01))
        await until(lambda: not server.worker.available)
        assert await (await join(server, ann.code, bo.token)).refused("delete") == "not_host"
        host = await join(server, ann.code, ann.token, name="Ann")
        assert await host.refused("delete") == "no_room"
        assert (await request(f"{server.url}/api/rooms/{ann.code}")).status_code == 404
        server.stop()
