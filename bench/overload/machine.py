"""A worker on a machine that is set up wrongly."""

import asyncio
import sys
from contextlib import suppress

from bench.overload.clients import PATIENCE_S, Socket, create_room
from bench.overload.greed import party_of
from bench.overload.scene import Plan, staged
from bench.rig.processes import ServerProcess, running
from bench.rig.report import Result
from bench.rig.waiting import until
from bench.workers.guests import Guest, Table

_FAST_CLOCK = "import time; now = time.time_ns; time.time_ns = lambda: now() + 120 * 10**9"
_FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))"


def _dicehall_after(statements: str) -> tuple[str, ...]:
    return sys.executable, "-c", f"{statements}; from dicehall.cli import main; main()"


async def clock(plan: Plan) -> Result:
    """Two people think over a turn of a minute. One is on a second worker that is two minutes fast."""
    async with staged(plan._replace(redis=True)) as scene:
        assert scene.redis
        with (path := scene.directory / "fast.log").open("w") as log:
            flags = "--redis", scene.redis.url, "--data-dir", scene.directory
            fast = ServerProcess(*flags, command=_dicehall_after(_FAST_CLOCK), stderr=log)
            async with running([fast]), scene.measuring("a worker is two minutes fast") as figures:
                code, token = await create_room(
                    scene.port, {"game": "mooncake", "seats": 2, "turn_seconds": 60}
                )
                table = Table(1, 2, pace=10**9)
                people = [Guest(table, 0, "Ann", token), Guest(table, 1, "Bo")]
                for person, port in zip(people, (scene.port, fast.port), strict=True):
                    await person.connect(port, f"/ws/{code}")
                    await until(lambda: person.seat, PATIENCE_S)  # noqa: B023
                people[0].command("start")
                await scene.wait()
                figures["turns_taken"] = len(table.seen)
        scene.promise("no stand-in takes a turn", not table.seen)
        scene.promise("the wrong clock is logged", "120 s ahead" in path.read_text())
    return scene.result


async def files(plan: Plan) -> Result:
    """1,100 guests come to a worker that may open 1,024 files."""
    async with staged(plan, command=_dicehall_after(_FEW_FILES)) as scene:
        scene.promise("the low limit is logged at the start", "only 1024 files" in scene.log())
        code, _ = await create_room(scene.port, party_of(2000))
        guests = [Socket() for _ in range(1100)]
        async with scene.measuring("1,100 guests and 1,024 files") as figures:
            await asyncio.gather(*(guest.connect(scene.port, f"/ws/{code}") for guest in guests))
            with suppress(TimeoutError):
                await until(lambda: all(guest.heard or guest.closed for guest in guests))
            figures["turned_away"] = sum(not guest.heard for guest in guests)
        scene.promise("turning guests away is logged", "being turned away" in scene.log())
        for guest in guests:
            guest.close()
    return scene.result
