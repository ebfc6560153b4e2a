"""One worker under its default limits, with a bystander, and the figures that a case takes of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from bench.overload.bystander import Bystander, standing_by
from bench.rig.meters import cpu_seconds
from bench.rig.processes import DICEHALL, RedisServer, ServerProcess
from bench.rig.report import Result, broken, say

MOST_P99_MS = 100


class Plan(NamedTuple):
    directory: Path
    redis: bool = True  # in the cases that are not about one store
    window: float = 4  # seconds of each load that does not end by itself
    scale: float = 1  # of every crowd and flood

    def scaled(self, count: int) -> int:
        return max(2, round(count * self.scale))


class Scene:
    def __init__(
        self,
        plan: Plan,
        directory: Path,
        server: ServerProcess,
        redis: RedisServer | None,
        bystander: Bystander,
    ) -> None:
        self.plan = plan
        self.directory = directory
        self.server = server
        self.port = server.port
        self.redis = redis
        self.result: Result = {"broken": []}
        self._bystander = bystander

    @asynccontextmanager
    async def measuring(self, name: str) -> AsyncIterator[Result]:
        """Judges the bystander over the block, which may add figures of its own."""
        await self._bystander.report()
        figures: Result = {}
        began, cpu = time.monotonic(), cpu_seconds(self.server)
        yield figures
        bystander, seconds = await self._bystander.report(), time.monotonic() - began
        cores = (cpu_seconds(self.server) - cpu) / seconds
        self.result[name] = figures | {
            "seconds": round(seconds, 1),
            "cores": round(cores, 2),
            "bystander": bystander,
        }
        say(f"{name}: {self.result[name]}")
        self.promise(
            f"{name}: the bystander's p99 is under {MOST_P99_MS} ms", bystander["p99_ms"] < MOST_P99_MS
        )
        self.promise(
            f"{name}: the bystander is neither refused nor dropped", not bystander["refused_or_dropped"]
        )

    def promise(self, words: str, kept: object) -> None:
        self.result["broken"] += broken({words: bool(kept)})

    async def wait(self) -> None:
        await asyncio.sleep(self.plan.window)

    def log(self) -> str:
        return (self.directory / "server.log").read_text()

    def stored_megabytes(self) -> float:
        if self.redis:
            return round(float(self.redis.command("INFO", "memory")["used_memory"]) / 1e6, 1)
        return round(sum(path.stat().st_size for path in self.directory.glob("dicehall.sqlite3*")) / 1e6, 1)


@asynccontextmanager
async def staged(
    plan: Plan, *flags: object, megabytes: int = 1000, command: Sequence[str] = DICEHALL
) -> AsyncIterator[Scene]:
    """`megabytes` is the size of the store."""
    directory = Path(mkdtemp(dir=plan.directory))
    with ExitStack() as stack:
        redis = None
        if plan.redis:
            redis = stack.enter_context(RedisServer(directory / "redis", "--maxmemory", f"{megabytes}m"))
        store = ("--redis", redis.url) if redis else ("--max-sqlite-megabytes", megabytes)
        log = stack.enter_context((directory / "server.log").open("w"))
        server = ServerProcess("--data-dir", directory, *store, *flags, command=command, stderr=log).start()
        stack.callback(server.kill)
        async with standing_by(server.port) as bystander:
            yield (scene := Scene(plan, directory, server, redis, bystander))
        if '"error": "Traceback' in scene.log():
            say(scene.log()[:4000])
            scene.promise("the server logs no fault", False)
