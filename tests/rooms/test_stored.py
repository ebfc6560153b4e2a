"""What any release stored opens, whole, in this one."""

import asyncio

import pytest
from click.testing import CliRunner

from bench.rig.processes import RedisServer
from dicehall.cli import main
from dicehall.rooms.stored import FORMAT
from tests.support import stored_rooms
from tests.support.client import create_room, request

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


async def test_a_room_from_a_newer_format_is_refused_and_left_as_it_is(redis, serve, join):
    server = serve(redis=redis.url)
    code, token = await create_room(server.url)
    ann = await join(server, code, token, name="Ann")
    log = f"dicehall:{{{code}}}:log"
    redis.command("XADD", log, "3-0", "id", "newer", "payload", f'{{"format": {FORMAT + 1}, "shape": "new"}}')

    assert "newer Dicehall" in (await ann.expect("error", code="newer_format"))["message"]
    reply = await request(f"{server.url}/api/rooms/{code}")
    assert (reply.status_code, reply.json()["code"]) == (409, "newer_format")
    assert redis.command("XLEN", log) == 3
