"""The database's size: its cap, and getting back the space of rooms that have ended.

A large room takes seconds to erase, and moves would wait behind it. So a room ends at once, by its expiry,
and its rows go a step at a time.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STEP_BYTES = 512 << 10
SPARE_BYTES = 1 << 20  # of free pages, which the file keeps for the next writes
_ROW_BYTES = 500  # what erasing a row costs beyond its payload
_ROOM_BYTES = 5000
_INCREMENTAL = 2


class Space:
    """What writes here does so within a transaction that the caller has begun."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._sql = db.execute
        self._path = path
        self._page_bytes = self._pragma("page_size")
        self._tables = [
            name
            for (name,) in self._sql(
                "SELECT t.name FROM sqlite_master t, pragma_foreign_key_list(t.name) k"
                " WHERE k.`table` = 'rooms'"
            )
        ]
        self.freed = False  # a room has gone, or the file has shrunk, since this was last reset
        self._most_bytes = self._pragma("max_page_count") * self._page_bytes

    def cap(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._set_cap(most_bytes)

    def fullness(self) -> float:
        """Of the cap, or of what the disk allows if that is less."""
        size = self._pragma("page_count") * self._page_bytes
        most = min(self._most_bytes, size + shutil.disk_usage(self._path).free)
        return (size - self._pragma("freelist_count") * self._page_bytes) / most

    def end(self, code: str) -> None:
        with self._uncapped():
            self._sql("UPDATE rooms SET expires = 0 WHERE code = ?", (code,))

    def reclaim(self, now_ms: int) -> bool:
        """One step. Returns whether there may be more to do."""
        query = "SELECT code FROM rooms WHERE expires <= ? ORDER BY expires LIMIT ?"
        ended = self._sql(query, (now_ms, STEP_BYTES // _ROOM_BYTES)).fetchall()
        left = STEP_BYTES
        for (code,) in ended:
            self.end(code)  # or a clock that is set back would revive what is left of it
            with self._uncapped():
                left = self._erase(code, left - _ROOM_BYTES)
            if left <= 0:
                break
        return bool(ended) or self._shrink()

    def _erase(self, code: str, left: int) -> int:
        """Returns what is left of the step's bytes."""
        for table in self._tables:
            doomed, sizes = [], f"SELECT rowid, length(payload) FROM {table} WHERE code = ? LIMIT ?"
            for row, size in self._sql(sizes, (code, max(left, 0) // _ROW_BYTES + 1)).fetchall():
                if left > 0:
                    doomed.append(row)
                    left -= size + _ROW_BYTES
            if doomed:
                self._sql(f"DELETE FROM {table} WHERE rowid IN ({','.join(map(str, doomed))})")
            if left <= 0:
                return left
        self._sql("DELETE FROM rooms WHERE code = ?", (code,))
        self.freed = True
        return left

    def _shrink(self) -> bool:
        spare = self._pragma("freelist_count") - SPARE_BYTES // self._page_bytes
        if spare <= 0 or self._pragma("auto_vacuum") != _INCREMENTAL:
            return False
        pages = min(spare, STEP_BYTES // self._page_bytes)
        with self._uncapped():
            for _ in range(pages):  # Python runs this statement only as far as its first page
                self._sql("PRAGMA incremental_vacuum(1)").fetchall()
        self.freed |= pages == spare
        return True

    @contextmanager
    def _uncapped(self) -> Iterator[None]:
        """Erasing may first need a page, even in a file that was over its cap when it was opened."""
        self._set_cap(self._pragma("page_count") * self._page_bytes + STEP_BYTES)
        try:
            yield
        finally:
            self._set_cap(self._most_bytes)

    def _set_cap(self, size: int) -> None:
        self._pragma(f"max_page_count = {size // self._page_bytes}")  # never below the present size

    def _pragma(self, text: str) -> int:
        return int(self._sql(f"PRAGMA {text}").fetchall()[0][0])


def allow_shrinking(db: sqlite3.Connection) -> None:
    """A file that was made without this is rewritten, once."""
    if db.execute("PRAGMA auto_vacuum").fetchone()[0] != _INCREMENTAL:
        db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM;")
