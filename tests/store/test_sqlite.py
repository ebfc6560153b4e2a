"""What is special to SQLite: its file, its lock and its disk."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bench.rig.waiting import until
from dicehall.store import sqlite_file
from dicehall.store.log import Full, StoreError, Unavailable
from dicehall.store.sqlite import open_sqlite
from tests.support.commits import HOUR, extend, new_room
from tests.support.stored_rooms import restore_sqlite

FILE = "dicehall.sqlite3"


@pytest.fixture
def clock():
    return SimpleNamespace(seconds=1000.0)


@pytest.fixture
async def store(tmp_path, clock):
    store = await open_sqlite(tmp_path, lambda: clock.seconds)
    yield store
    await store.close()


async def pragma(store, text):
    return await store._call(lambda: store._database._db.execute(f"PRAGMA {text}").fetchone()[0])


def transactions(directory):
    """How many the write-ahead log holds: only a frame that commits names the size of the database."""
    log = (directory / f"{FILE}-wal").read_bytes()
    frame = 24 + int.from_bytes(log[8:12])
    return sum(any(log[at + 4 : at + 8]) for at in range(32, len(log), frame))


async def refusal(directory):
    with pytest.raises(StoreError) as caught:
        await open_sqlite(directory)
    assert "\n" not in str(caught.value)
    return str(caught.value)


async def test_every_transaction_is_synced(store):
    assert (await pragma(store, "journal_mode"), await pragma(store, "synchronous")) == ("wal", 2)


async def test_waiting_appends_share_one_transaction(store, tmp_path):
    rooms = await asyncio.gather(*(new_room(store) for _ in range(50)))
    before = transactions(tmp_path)
    await asyncio.gather(*(extend(store, *room) for room in rooms))
    assert transactions(tmp_path) == before + 1


async def test_an_append_renews_the_room(store, clock):
    code, log = await new_room(store)
    clock.seconds += 3599
    await extend(store, code, log)
    clock.seconds += 3599
    await store.renew(HOUR)
    assert (await store.load(code)).commits == log
    clock.seconds += 1
    assert await store.load(code) is None


async def test_an_expired_room_is_wiped_from_the_disk(store, clock, tmp_path):
    def legible():
        return any(b"Grandma" in path.read_bytes() for path in tmp_path.iterdir())

    code, log = await new_room(store)
    await extend(store, code, log, b"Grandma" * 2000, snapshot=b"Grandma")
    await store.note(code, "chat", b"Grandma", 5)
    await store.list_room(code, b"Grandma", 9 * HOUR)
    assert legible()
    clock.seconds += 3600
    await store.renew(HOUR)
    assert not legible()


async def test_renewing_writes_only_now_and_then(store, clock, tmp_path):
    before = transactions(tmp_path)
    for _ in range(30):
        clock.seconds += 2
        await store.renew(HOUR)
    assert transactions(tmp_path) == before + 2


async def test_a_full_database_refuses_whole_writes_and_still_reads(store):
    code, log = await new_room(store)
    await pragma(store, "max_page_count = 1")  # as low as it goes: its present size
    await extend(store, code, log, bytes(60_000))
    write, stored = await asyncio.gather(
        extend(store, code, log, snapshot=bytes(200_000)), store.load(code), return_exceptions=True
    )
    assert isinstance(write, Unavailable)
    assert stored.commits == log
    with pytest.raises(Unavailable, match="full"):
        await store.renew(HOUR)
    await pragma(store, "max_page_count = 100000")
    await store.renew(HOUR)
    await extend(store, code, log)


async def test_a_file_stops_at_its_cap_and_a_deleted_room_gives_its_space_back(tmp_path):
    store = await open_sqlite(tmp_path, most_bytes=6_000_000)
    (code, log), (small, small_log) = [await new_room(store) for _ in range(2)]

    async def fill():
        for _ in range(100):
            await extend(store, code, log, b"Grandma" * 10_000)

    with pytest.raises(Full, match="cap"):
        await fill()
    assert 0.97 < (await store.gauge()).full <= 1
    await store.close()

    store = await open_sqlite(tmp_path, most_bytes=3_000_000)  # a file that is over its cap still opens
    await store.delete(code)
    assert await store.load(code) is None
    assert (await store.gauge()).full > 1.5  # the rest goes in later steps, with moves in between
    await until(lambda: sum(path.stat().st_size for path in tmp_path.iterdir()) < 1_500_000)
    assert not any(b"Grandma" in path.read_bytes() for path in tmp_path.iterdir())
    await extend(store, small, small_log)
    assert (await store.load(small)).commits == small_log
    await store.close()


async def test_renewing_notices_a_full_disk_before_a_move_does(store, monkeypatch):
    monkeypatch.setattr(sqlite_file, "MIN_FREE_BYTES", 1 << 70)
    with pytest.raises(Unavailable, match="the disk is full"):
        await store.renew(HOUR)


HOLDER = """
import asyncio, pathlib, sys
from dicehall.store.log import Commit, Head
from dicehall.store.sqlite import open_sqlite

async def main():
    store = await open_sqlite(pathlib.Path(sys.argv[1]))
    await store.create("ROOM", Commit(Head(1, "1"), b""), 3_600_000)
    for seq in range(2, 100_000):
        await store.append("ROOM", Head(seq - 1, str(seq - 1)), Commit(Head(seq, str(seq)), b""), 3_600_000)
        print(seq, flush=True)

asyncio.run(main())
"""


async def test_one_process_at_a_time_and_a_killed_one_loses_nothing(tmp_path):
    holder = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, tmp_path, stdout=asyncio.subprocess.PIPE
    )
    try:
        first = await holder.stdout.readline()
        assert f"another Dicehall is using {tmp_path}" in await refusal(tmp_path)
    finally:
        holder.kill()
        rest, _ = await holder.communicate()
    store = await open_sqlite(tmp_path)
    assert len((await store.load("ROOM")).commits) >= int((first + rest).split()[-1])
    await store.close()


async def test_a_directory_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"cannot write to {tmp_path / 'file' / 'data'}" in await refusal(tmp_path / "file" / "data")


@pytest.mark.parametrize("offset", [0, 4096])
async def test_a_damaged_file_is_refused_and_left_alone(store, tmp_path, offset):
    await new_room(store)
    await store.close()
    damaged = bytearray((tmp_path / FILE).read_bytes())
    damaged[offset : offset + 100] = b"?" * 100
    (tmp_path / FILE).write_bytes(damaged)
    assert "is damaged" in await refusal(tmp_path)
    assert (tmp_path / FILE).read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "cause"), [("user_version = 2", "newer Dicehall"), ("application_id = 1", "not a Dicehall")]
)
async def test_a_database_that_is_not_ours_to_read_is_refused(store, tmp_path, change, cause):
    await store.close()
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute(f"PRAGMA {change}")
    assert cause in await refusal(tmp_path)
    assert cause in await refusal(tmp_path)  # and not the lock, which the first try has let go


async def test_a_file_of_the_first_release_gains_the_tables_that_it_lacks(tmp_path):
    restore_sqlite(Path(__file__).parents[1] / "fixtures/rooms/format-1", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        (code,) = db.execute("SELECT code FROM rooms").fetchone()
    store = await open_sqlite(tmp_path, lambda: 0)
    try:
        assert await store.load(code)
        assert await pragma(store, "auto_vacuum") == 2
        assert await store.subscribe(code, "phone", b"where", 1)
        assert await store.subscriptions(code, ["phone"]) == [b"where"]
        assert await store.secret("push", b"key") == b"key"
    finally:
        await store.close()
