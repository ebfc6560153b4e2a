"""The SQLite store's tables and statements. Everything here blocks, and runs on the store's own thread."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from dicehall.store.log import PAGE_BYTES, Commit, Diverged, Head, Stored, StoreError

APPLICATION_ID = int.from_bytes(b"dice")
VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX rooms_by_expiry ON rooms (expires);
CREATE TABLE commits (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL, id TEXT NOT NULL, payload BLOB NOT NULL,
    PRIMARY KEY (code, seq)
);
CREATE TABLE snapshots (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL, id TEXT NOT NULL, payload BLOB NOT NULL
);
CREATE TABLE notes (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    topic TEXT NOT NULL, payload BLOB NOT NULL
);
CREATE INDEX notes_by_topic ON notes (code, topic);
CREATE TABLE adverts (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    expires INTEGER NOT NULL, payload BLOB NOT NULL
);
CREATE TABLE probe (filler BLOB);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
# Tables that a file of this version may lack. They need no new version, since older code can ignore them.
ADDED = """
CREATE TABLE IF NOT EXISTS subscriptions (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    device TEXT NOT NULL, payload BLOB NOT NULL,
    PRIMARY KEY (code, device)
);
CREATE TABLE IF NOT EXISTS pictures (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key TEXT NOT NULL, payload BLOB NOT NULL,
    PRIMARY KEY (code, key)
);
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS cache (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key TEXT NOT NULL, payload BLOB NOT NULL,
    PRIMARY KEY (code, key)
);
"""
SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
"""


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0.1, isolation_level=None)
    try:
        empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not empty:
            _check(db, path)
        db.executescript(SETTINGS + (SCHEMA if empty else "") + ADDED)
    except BaseException:
        db.close()
        raise
    return db


def _check(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise StoreError(f"{path} is not a Dicehall database")
    if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise StoreError(f"{path} was written by a newer Dicehall: upgrade to open it")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it fails its integrity check")


class Tables:
    """The store's calls, each within a transaction that the caller has begun."""

    def __init__(self, db: sqlite3.Connection, clock: Callable[[], float]) -> None:
        self._sql = db.execute
        self._clock = clock
        self.erased = True  # deleted rooms may still be legible in the write-ahead log

    def create(self, code: str, first: Commit, ttl_ms: int) -> bool:
        if self._lives(code):
            return self._id_at(code, 1) == first.head.id
        self.erased |= self._sql("DELETE FROM rooms WHERE code = ?", (code,)).rowcount > 0  # it has ended
        self._sql("INSERT INTO rooms VALUES (?, ?)", (code, self._now() + ttl_ms))
        self._sql("INSERT INTO commits VALUES (?, 1, ?, ?)", (code, first.head.id, first.payload))
        return True

    def load(self, code: str) -> Stored | None:
        instance = self._lives(code) and self._id_at(code, 1)
        if not instance:
            return None
        row = self._sql("SELECT seq, id, payload FROM snapshots WHERE code = ?", (code,)).fetchone()
        snapshot = Commit(Head(row[0], row[1]), row[2]) if row else None
        return Stored(instance, snapshot, list(self._commits(code, snapshot.head.seq if snapshot else 0)))

    def read(self, code: str, after: Head | None, limit: int) -> list[Commit] | Diverged:
        if not self._lives(code) or (after and self._id_at(code, after.seq) != after.id):
            return Diverged(code)
        page, left = [], PAGE_BYTES
        for commit in self._commits(code, after.seq if after else 0, limit):
            page.append(commit)
            if (left := left - len(commit.payload)) <= 0:
                break
        return page

    def append(self, code: str, parent: Head, commit: Commit, ttl_ms: int, snapshot: bytes | None) -> bool:
        head = self._sql(
            "SELECT seq, id FROM commits JOIN rooms USING (code)"
            " WHERE code = ? AND expires > ? ORDER BY seq DESC LIMIT 1",
            (code, self._now()),
        ).fetchone()
        if head != parent:
            return head is not None and self._id_at(code, commit.head.seq) == commit.head.id
        self._sql("INSERT INTO commits VALUES (?, ?, ?, ?)", (code, *commit.head, commit.payload))
        if snapshot is not None:
            self._sql("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", (code, *commit.head, snapshot))
        self._sql("UPDATE rooms SET expires = ? WHERE code = ?", (self._now() + ttl_ms, code))
        return True

    def note(self, code: str, topic: str, payload: bytes, keep: int) -> None:
        if self._lives(code):
            self._sql("INSERT INTO notes VALUES (NULL, ?, ?, ?)", (code, topic, payload))
            self._sql(
                "DELETE FROM notes WHERE number IN (SELECT number FROM notes"
                " WHERE code = ? AND topic = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (code, topic, keep),
            )

    def notes(self, code: str) -> list[bytes]:
        rows = self._sql(
            "SELECT payload FROM notes JOIN rooms USING (code)"
            " WHERE code = ? AND expires > ? ORDER BY number",
            (code, self._now()),
        )
        return [payload for (payload,) in rows]

    def cache(self, code: str, head: Head, values: Mapping[str, bytes]) -> None:
        if self._lives(code) and self._id_at(code, head.seq) == head.id:
            for key, payload in values.items():
                self._sql("REPLACE INTO cache VALUES (?, ?, ?)", (code, key, payload))

    def cached(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        query = "SELECT payload FROM cache JOIN rooms USING (code) WHERE code = ? AND key = ? AND expires > ?"
        rows = (self._sql(query, (code, key, self._now())).fetchone() for key in keys)
        return [row[0] if row else None for row in rows]

    def list_room(self, code: str, payload: bytes | None, ttl_ms: int) -> None:
        if payload is None:
            self._sql("DELETE FROM adverts WHERE code = ?", (code,))
        elif self._lives(code):
            self._sql("REPLACE INTO adverts VALUES (?, ?, ?)", (code, self._now() + ttl_ms, payload))

    def listed(self, limit: int) -> list[bytes]:
        rows = self._sql(
            "SELECT payload FROM adverts JOIN rooms USING (code)"
            " WHERE min(adverts.expires, rooms.expires) > ? ORDER BY adverts.expires DESC LIMIT ?",
            (self._now(), limit),
        )
        return [payload for (payload,) in rows]

    def subscribe(self, code: str, device: str, payload: bytes | None, most: int) -> bool:
        if not self._lives(code):
            return False
        whose = code, device
        if payload is None:
            erased = self._sql("DELETE FROM subscriptions WHERE code = ? AND device = ?", whose)
            self.erased |= erased.rowcount > 0
            return True
        others = self._sql("SELECT count(*) FROM subscriptions WHERE code = ? AND device != ?", whose)
        if others.fetchone()[0] >= most:
            return False
        self._sql("REPLACE INTO subscriptions VALUES (?, ?, ?)", (*whose, payload))
        return True

    def subscriptions(self, code: str, devices: Sequence[str]) -> list[bytes | None]:
        rows = self._sql(
            "SELECT device, payload FROM subscriptions JOIN rooms USING (code)"
            " WHERE code = ? AND expires > ?",
            (code, self._now()),
        )
        found = dict(rows.fetchall())
        return [found.get(device) for device in devices]

    def put_picture(self, code: str, key: str, payload: bytes | None) -> None:
        if payload is None:
            erased = self._sql("DELETE FROM pictures WHERE code = ? AND key = ?", (code, key))
            self.erased |= erased.rowcount > 0
        elif self._lives(code):
            self._sql("REPLACE INTO pictures VALUES (?, ?, ?)", (code, key, payload))

    def picture(self, code: str, key: str) -> bytes | None:
        row = self._sql("SELECT payload FROM pictures WHERE code = ? AND key = ?", (code, key)).fetchone()
        return row[0] if row and self._lives(code) else None

    def secret(self, name: str, proposed: bytes) -> bytes:
        self._sql("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, proposed))
        return bytes(self._sql("SELECT value FROM secrets WHERE name = ?", (name,)).fetchone()[0])

    def probe(self) -> None:
        """Write more than a move does, and keep none of it."""
        self._sql("INSERT INTO probe VALUES (zeroblob(65536))")
        self._sql("DELETE FROM probe")

    def _now(self) -> int:
        return int(self._clock() * 1000)

    def _lives(self, code: str) -> bool:
        found = self._sql("SELECT 1 FROM rooms WHERE code = ? AND expires > ?", (code, self._now()))
        return found.fetchone() is not None

    def _id_at(self, code: str, seq: int) -> str | None:
        row = self._sql("SELECT id FROM commits WHERE code = ? AND seq = ?", (code, seq)).fetchone()
        return row[0] if row else None

    def _commits(self, code: str, after: int, limit: int = -1) -> Iterator[Commit]:
        rows = self._sql(
            "SELECT seq, id, payload FROM commits WHERE code = ? AND seq > ? ORDER BY seq LIMIT ?",
            (code, after, limit),
        )
        return (Commit(Head(seq, commit_id), payload) for seq, commit_id, payload in rows)
