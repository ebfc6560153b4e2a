"""The database file: its lock, its transactions and its health. All on the store's own thread."""

import errno
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import filelock

from dicehall.store.log import Full, StoreError, Unavailable
from dicehall.store.sqlite_space import Space, allow_shrinking
from dicehall.store.sqlite_tables import Tables, connect

PROBE_S = 30  # how long a write stands as proof that the disk works
MIN_FREE_BYTES = 1 << 20

Call = Callable[[], object]


class Database:
    def __init__(self, directory: Path, clock: Callable[[], float], most_bytes: int) -> None:
        self._path = directory / "dicehall.sqlite3"
        self._clock = clock
        self._written_at: float | None = None  # none since a failure
        try:
            with ExitStack() as held:
                directory.mkdir(mode=0o700, parents=True, exist_ok=True)
                held.enter_context(filelock.FileLock(directory / "dicehall.lock", blocking=False))
                self._db = held.enter_context(closing(connect(self._path)))
                self.tables = Tables(self._db, clock)
                # With no room for a copy, it waits for the next start.
                with suppress(sqlite3.OperationalError):
                    allow_shrinking(self._db)
                self.space = Space(self._db, self._path)
                self._transact([self.tables.probe])
                self.space.cap(most_bytes)  # after the probe, so that a full file can be opened
                self.close = held.pop_all().close
        except filelock.Timeout:
            raise StoreError(
                f"another Dicehall is using {directory}: stop it, choose another directory, or use Redis"
            ) from None
        except OSError as error:
            raise StoreError(f"cannot write to {directory}: {error.strerror or error}") from None
        except sqlite3.OperationalError as error:
            raise StoreError(f"cannot write to {self._path}: {error}") from None
        except sqlite3.DatabaseError as error:
            raise StoreError(f"{self._path} is damaged ({error}): restore it or move it away") from None

    def run(self, calls: list[Call]) -> list[object]:
        try:
            return self._transact(calls)
        except (sqlite3.Error, OSError) as error:
            self._written_at = None
            if len(calls) == 1:
                return [_explain(error)]
            # Nothing was kept. One by one, the reads still work on a full disk.
            return [result for call in calls for result in self.run([call])]

    def check(self) -> None:
        """Raise unless writes work, which takes a sync only when there has been none for a while."""
        if shutil.disk_usage(self._path).free < MIN_FREE_BYTES:
            raise OSError(errno.ENOSPC, "the disk is full")
        if self._written_at is None or abs(self._clock() - self._written_at) >= PROBE_S:
            self.tables.probe()

    def reclaim(self) -> bool:
        """Erase some of what has ended. Returns whether there may be more."""
        return self.space.reclaim(int(self._clock() * 1000))

    def _transact(self, calls: list[Call]) -> list[object]:
        changes = self._db.total_changes
        with self._db:
            self._db.execute("BEGIN")
            results = [call() for call in calls]
        if self._db.total_changes != changes:
            self._written_at = self._clock()
        if self.tables.erased or self.space.freed:
            self._shred()
        return results

    def _shred(self) -> None:
        """Empty the write-ahead log, where deleted rooms are still legible.

        It has one try, which fails while a backup is reading: trying on would hold up every move.
        Later writes cover the log anyway.
        """
        self.tables.erased = self.space.freed = False
        with suppress(sqlite3.OperationalError):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _explain(error: sqlite3.Error | OSError) -> Unavailable:
    if isinstance(error, OSError):
        full = error.errno == errno.ENOSPC
    else:
        full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return (
        Full(f"SQLite is at its cap, or its disk is full: {error}")
        if full
        else Unavailable(f"SQLite failed: {error}")
    )
