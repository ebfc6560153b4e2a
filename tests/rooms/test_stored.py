"""What any release stored opens, whole, in this one."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from bench.rig.processes import RedisServer
from dicehall.cli import main
from dicehall.rooms.replica import Replica
from dicehall.rooms.stored import FORMAT, unpack_snapshot
from dicehall.store.log import Stored
from dicehall.store.redis import open_redis
from dicehall_protocol.codec import encode
from tests.support import stored_rooms
from tests.support.client import create_room, request
from tests.support.table import party

FIXTURES = [stored_rooms.FIXTURES / f"format-{number}" for number in range(1, FORMAT + 1)]


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path / "redis", "--appendfsync", "no") as redis:
        yield redis


def holds(now, then):
    """Whether a view says all that it said then. Later releases may add fields."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("store", ["sqlite", "redis"])
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
async def test_a_stored_room_of_each_kind_opens_finishes_and_verifies(
    redis, serve, join, tmp_path, fixture, store
):
    if store == "redis":
        stored_rooms.restore_redis(fixture, redis)
    else:
        stored_rooms.restore_sqlite(fixture, tmp_path)
    server = serve(redis=redis.url if store == "redis" else None)
    rooms = stored_rooms.seats(fixture, store)
    assert len(rooms) >= 4
    for room in rooms.values():
        host, guest = [await join(server, room["code"], token) for token in room["tokens"]]
        assert holds(host.view, room["view"])
        assert host.welcome["notes"][0]["text"] == "Good luck"
        await host.send("pause", paused=False)
        await asyncio.gather(host.play(), guest.play())

        record = tmp_path / "record.json"
        record.write_bytes((await request(f"{server.url}/api/rooms/{room['code']}/record")).content)
        verdict = CliRunner().invoke(main, ["verify", str(record), "--hash", room["view"]["seed_hash"]])
        assert verdict.exit_code == 0, verdict.output
        assert "moments" in (await request(f"{server.url}/api/rooms/{room['code']}/story")).json()


async def test_a_large_room_is_stored_zipped_and_opens_on_another_worker(serve, join, redis_url):
    one = serve()
    code, token = await create_room(one.url, "mooncake", seats=1000, table_size=10)
    host = await join(one, code, token)
    await host.send("start", rehearsal=True, bots=1000)
    await host.send("pause", paused=True)
    await host.expect("paused")

    store = await open_redis(redis_url)
    snapshot = (await store.load(code)).snapshot.payload
    await store.close()
    assert 3 * len(snapshot) < len(encode(unpack_snapshot(snapshot)[1]))
    assert (await request(f"{serve().url}/api/rooms/{code}")).json() == (
        await request(f"{one.url}/api/rooms/{code}")
    ).json()


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
async def test_an_upgraded_snapshot_is_the_room_that_the_upgraded_log_gives(redis, fixture):
    stored_rooms.restore_redis(fixture, redis)
    store, snapshots = await open_redis(redis.url), []
    for room in stored_rooms.seats(fixture, "redis").values():
        loaded = await store.load(room["code"])
        whole = Stored(loaded.instance, None, await store.read(room["code"], None, 10_000))
        assert (await Replica.load(loaded)).room == (await Replica.load(whole)).room
        snapshots += [unpack_snapshot(loaded.snapshot.payload)[1]] if loaded.snapshot else []
    await store.close()
    assert len(snapshots) >= 3


def test_no_stored_struct_has_lost_a_field_or_gained_one_without_a_default():
    """Either needs a new format, with a step in upgrades.py."""
    now = stored_rooms.shape()
    for name, fields in json.loads((FIXTURES[-1] / "shape.json").read_text()).items():
        assert set(fields) <= set(now[name]), name
        assert [field for field, required in now[name].items() if required and not fields.get(field)] == []


@pytest.mark.parametrize(
    "payload", [{"format": FORMAT + 1, "shape": "new"}, {"format": FORMAT, "body": [{"type": "new_event"}]}]
)
async def test_a_room_from_a_newer_release_is_refused_and_left_as_it_is(redis, serve, join, payload):
    server = serve(redis=redis.url)
    code, token = await create_room(server.url)
    ann = await join(server, code, token, name="Ann")
    log = f"dicehall:{{{code}}}:log"
    redis.command("XADD", log, "3-0", "id", "newer", "payload", json.dumps(payload))

    assert "newer Dicehall" in (await ann.expect("error", code="newer_format"))["message"]
    reply = await request(f"{server.url}/api/rooms/{code}")
    assert (reply.status_code, reply.json()["code"]) == (409, "newer_format")
    assert redis.command("XLEN", log) == 3


def test_a_partys_feats_survive_the_upgrade_from_format_1():
    game = party("Ann Ben", "Cy Di").start()
    game.throw("444412")
    room = json.loads(encode(game.room))
    feats = room["play"].pop("shared")
    del room["set_at"], room["play"]["rules_version"]
    room["play"] |= {"feats": feats["latest"], "best": feats["best"]}
    _, upgraded = unpack_snapshot(encode({"format": 1, "at": 0, "body": room}))
    assert (upgraded.play.shared, upgraded.play.rules_version) == (game.room.play.shared, 1)
