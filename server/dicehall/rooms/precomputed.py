"""What a game's bots must work out in advance is computed once, in a child process, and kept on disk."""

import asyncio
import hashlib
import logging
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, Generic, TypeVar, cast

from filelock import FileLock

from dicehall.bots import PRECOMPUTED

log = logging.getLogger(__name__)
T = TypeVar("T")

_LOCK_SECONDS = 60  # a holder that takes longer is stuck, and we compute without it
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_CHILD = f"from {__name__} import _write_to_stdout; _write_to_stdout()"


class PrecomputeFailed(RuntimeError):
    """The child process ended without a result."""


def load(game: str, directory: Path) -> Any:
    """Read the cache, or compute and cache it. Blocks for seconds when it must compute."""
    return PRECOMPUTED[game].parse(_load_bytes(game, directory))


def _load_bytes(game: str, directory: Path) -> bytes:
    wanted = PRECOMPUTED[game]
    path = directory / wanted.file_name
    if data := _read(path):
        return data
    with ExitStack() as locked:
        try:
            directory.mkdir(parents=True, exist_ok=True)
            locked.enter_context(FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS))
        except OSError as error:
            log.warning("%s cannot be cached in %s: %s", path.name, directory, error)
            return wanted.compute()
        if data := _read(path):  # another worker computed it while we waited
            return data
        data = wanted.compute()
        _write(path, data)
        return data


class Loader(Generic[T]):
    """Loads on first need.

    The work is done by a child process: unlike a thread, it takes no time from the event loop, returns
    its memory, and can be killed at shutdown.
    """

    def __init__(self, game: str, directory: Path) -> None:
        self.ready: T | None = None
        self._game = game
        self._directory = directory
        self._loading: asyncio.Task[T] | None = None

    async def get(self) -> T:
        """Callers share one load, which outlives any of them. After a failure, a call tries again."""
        if self.ready:
            return self.ready
        if self._loading is None or self._loading.done():
            self._start()
        assert self._loading
        return await asyncio.shield(self._loading)

    def is_coming(self) -> bool:
        """For a caller that cannot wait: starts the first load, and says whether one is under way."""
        if self._loading is None:
            self._start()
        return self._loading is not None and not self._loading.done()

    def _start(self) -> None:
        self._loading = asyncio.create_task(self._load())
        self._loading.add_done_callback(_report)

    async def close(self) -> None:
        """Stop a load in progress, cancelling whoever waits for it."""
        if self._loading:
            self._loading.cancel()
            await asyncio.wait([self._loading])

    async def _load(self) -> T:
        command = (sys.executable, "-P", "-c", _CHILD, self._game, str(self._directory))
        try:
            # Not asyncio's subprocess, which a worker's event loop lacks on Windows.
            child = Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)  # noqa: ASYNC220
        except OSError as error:
            raise PrecomputeFailed(f"the solver of {self._game} could not start: {error}") from error
        output = asyncio.create_task(asyncio.to_thread(child.communicate))
        try:
            data, stderr = await asyncio.shield(output)
        except asyncio.CancelledError:
            child.kill()
            await output
            raise
        complaint = stderr.decode(errors="replace").strip()
        if child.returncode:
            raise PrecomputeFailed(
                f"the solver of {self._game} ended with status {child.returncode}. {complaint}".strip()
            )
        if complaint:
            log.warning("%s", complaint)
        self.ready = cast("T", PRECOMPUTED[self._game].parse(data))
        return self.ready


def _report(loading: asyncio.Task[Any]) -> None:
    if not loading.cancelled() and (error := loading.exception()):
        log.error("The best bots play at a lower level until this is next asked for: %s", error)


def _write_to_stdout() -> None:
    sys.stdout.buffer.write(_load_bytes(sys.argv[1], Path(sys.argv[2])))


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        whole = path.read_bytes()
        checksum, data = whole[:_CHECKSUM_BYTES], whole[_CHECKSUM_BYTES:]
        if hashlib.sha256(data).digest() == checksum:
            return data
    return None


def _write(path: Path, data: bytes) -> None:
    """Needs the lock. There is no fsync: a file torn by a power cut fails its checksum and is redone."""
    draft = path.with_suffix(".part")
    try:
        draft.write_bytes(hashlib.sha256(data).digest() + data)
        draft.replace(path)
    except OSError as error:
        log.warning("%s cannot be cached in %s: %s", path.name, path.parent, error)
        with suppress(OSError):
            draft.unlink()
