"""Getting the Five Dice solution into a server: solved once, in a child process, and kept on disk."""

import asyncio
import hashlib
import logging
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from dicehall.bots.five_dice import Solution, solve

log = logging.getLogger(__name__)

CACHE_NAME = "five-dice-1.solution"  # the number rises whenever the rules or the table's layout change
_LOCK_SECONDS = 60  # a holder that takes longer is stuck, and we solve without it
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_CHILD = f"from {__name__} import _write_to_stdout; _write_to_stdout()"


class SolverFailed(RuntimeError):
    """The child process ended without a solution."""


def load_solution(directory: Path) -> Solution:
    """Read the cached solution, or solve and cache it. Blocks for seconds when it must solve."""
    path = directory / CACHE_NAME
    if solution := _read(path):
        return solution
    with ExitStack() as locked:
        try:
            directory.mkdir(parents=True, exist_ok=True)
            locked.enter_context(FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS))
        except OSError as error:
            log.warning("The Five Dice solution cannot be cached in %s: %s", directory, error)
            return solve()
        if solution := _read(path):  # another worker solved it while we waited
            return solution
        solution = solve()
        _write(path, solution)
        return solution


class LazySolution:
    """The solution, loaded on first need.

    The work is done by a child process: unlike a thread, it takes no time from the event loop, returns
    its memory, and can be killed at shutdown.
    """

    def __init__(self, directory: Path) -> None:
        self.ready: Solution | None = None
        self._directory = directory
        self._loading: asyncio.Task[Solution] | None = None

    async def get(self) -> Solution:
        """Callers share one load, which outlives any of them. After `SolverFailed`, a call tries again."""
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

    async def _load(self) -> Solution:
        command = (sys.executable, "-P", "-c", _CHILD, str(self._directory))
        try:
            child = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE)
        except OSError as error:
            raise SolverFailed(f"the Five Dice solver could not start: {error}") from error
        try:
            table, stderr = await child.communicate()
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate()
            raise
        complaint = stderr.decode(errors="replace").strip()
        if child.returncode:
            raise SolverFailed(
                f"the Five Dice solver ended with status {child.returncode}. {complaint}".strip()
            )
        if complaint:
            log.warning("%s", complaint)
        self.ready = Solution.from_bytes(table)
        return self.ready


def _report(loading: asyncio.Task[Solution]) -> None:
    if not loading.cancelled() and (error := loading.exception()):
        log.error("Perfect bots play as hard ones until the coach is next asked: %s", error)


def _write_to_stdout() -> None:
    sys.stdout.buffer.write(load_solution(Path(sys.argv[1])).to_bytes())


def _read(path: Path) -> Solution | None:
    with suppress(OSError, ValueError):
        data = path.read_bytes()
        checksum, table = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
        if hashlib.sha256(table).digest() == checksum:
            return Solution.from_bytes(table)
    return None


def _write(path: Path, solution: Solution) -> None:
    """Needs the lock. There is no fsync: a file torn by a power cut fails its checksum and is redone."""
    table, draft = solution.to_bytes(), path.with_suffix(".part")
    try:
        draft.write_bytes(hashlib.sha256(table).digest() + table)
        draft.replace(path)
    except OSError as error:
        log.warning("The Five Dice solution cannot be cached in %s: %s", path.parent, error)
        with suppress(OSError):
            draft.unlink()
