"""Mid-game rooms as a release stored them. Fixtures are only ever added, never changed.

python -m tests.support.stored_rooms    writes those of the present format, if it has none
"""

import asyncio
import json
import lzma
import sqlite3
import tempfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

import msgspec

from bench.rig.processes import RedisServer
from dicehall.games import Room
from dicehall.rooms.stored import FORMAT, StoredEvent
from tests.support.client import Client, create_room
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures" / "rooms"

_PRIZES = [{"tier": 1, "name": "月饼礼盒", "count": 1}, {"tier": 6, "name": "Tea", "count": 40}]
_PARTY = {"game": "mooncake", "seats": 9, "table_size": 3, "break_seconds": 0}
# The settings of each kind of room, and how many turns its host has had when it is put away.
_KINDS = {
    "five_dice": ({"game": "five_dice", "seats": 4, "levels": ["easy", "easy", "normal", "hard"]}, 8),
    "bowl": ({"game": "mooncake", "seats": 4, "prizes": _PRIZES, "rules": "xiamen", "out_of_bowl": 10}, 18),
    "banquet": (_PARTY, 12),
    "heats": (_PARTY | {"playoffs": "heats"}, 2),
}


def restore_sqlite(fixture, directory):
    with closing(sqlite3.connect(directory / "dicehall.sqlite3")) as db:
        db.executescript(lzma.decompress((fixture / "sqlite.sql.xz").read_bytes()).decode())


def restore_redis(fixture, redis):
    for command in json.loads(lzma.decompress((fixture / "redis.json.xz").read_bytes())):
        redis.command(*command)


def seats(fixture, store):
    """By kind of room: its code, its people's tokens, and what its host saw last."""
    return json.loads((fixture / f"{store}.seats.json").read_text())


def shape():
    """By stored struct, its fields, and whether each is required."""
    _, structs = msgspec.json.schema_components([Room, StoredEvent])
    return {
        name: {field: field in struct["required"] for field in struct["properties"]}
        for name, struct in sorted(structs.items())
    }


async def _begin(server, settings, turns):
    code, token = await create_room(server.url, **settings)
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(Client(server.url, code, token, name="Ann"))
        guest = await stack.enter_async_context(Client(server.url, code, name="美"))
        await host.send("salt", seed_hash=host.view["seed_hash"], salt="pepper")
        await host.send("say", id="1", text="Good luck")
        await host.send("start", **({"bots": 7} if "table_size" in settings else {}))
        await host.expect("started")
        await host.look()
        playing = asyncio.create_task(guest.play())
        item = host.welcome
        while turns:
            if move := host.move(item):
                await host.send(**move)
            item = await host.next()
            turns -= item["type"] == "turn" and item["player"] in host.you
        await host.send("pause", paused=True)
        await host.expect("paused")
        view = await host.look()
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        return {"code": code, "tokens": [host.token, guest.token], "view": view}


def _fill(server, path):
    rooms = {kind: asyncio.run(_begin(server, *plan)) for kind, plan in _KINDS.items()}
    path.write_text(json.dumps(rooms, ensure_ascii=False) + "\n")


def _dump_redis(redis):
    for key in sorted(redis.command("KEYS", "dicehall:{*")):
        if redis.command("TYPE", key) == b"stream":
            for place, fields in redis.command("XRANGE", key, "-", "+"):
                yield b"XADD", key, place, *(word for pair in fields.items() for word in pair)
        else:
            for pair in redis.command("HGETALL", key).items():
                yield b"HSET", key, *pair


def _dump_sqlite(db):
    db.execute("UPDATE rooms SET expires = 1 << 62")
    for pragma in ("application_id", "user_version"):
        yield f"PRAGMA {pragma} = {db.execute(f'PRAGMA {pragma}').fetchone()[0]};"
    yield from db.iterdump()


def _write(fixture, scratch):
    fixture.mkdir()
    (fixture / "shape.json").write_text(json.dumps(shape()) + "\n")
    with Server(scratch) as server:
        _fill(server, fixture / "sqlite.seats.json")
    with closing(sqlite3.connect(scratch / "dicehall.sqlite3")) as db:
        (fixture / "sqlite.sql.xz").write_bytes(lzma.compress("\n".join(_dump_sqlite(db)).encode()))
    with RedisServer(scratch) as redis:
        with Server(scratch, redis=redis.url) as server:
            _fill(server, fixture / "redis.seats.json")
        commands = [[word.decode() for word in command] for command in _dump_redis(redis)]
    (fixture / "redis.json.xz").write_bytes(lzma.compress(json.dumps(commands).encode()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        _write(FIXTURES / f"format-{FORMAT}", Path(scratch))
