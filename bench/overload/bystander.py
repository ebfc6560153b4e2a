"""The bystander. It has a process of its own, so that making the load cannot delay it."""

import asyncio
import json
import math
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from bench.overload.clients import create_room
from bench.rig.report import Result
from bench.rig.waiting import until
from bench.workers.guests import Guest, Table

PACE_S = 0.02
_ENDLESS = {"game": "mooncake", "seats": 1, "prizes": [{"tier": 2, "name": "Tea", "count": 900}]}


class Bystander:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def report(self) -> Result:
        """Its figures since the last report."""
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(b"\n")
        figures: Result = json.loads(await self._process.stdout.readline())
        return figures


@asynccontextmanager
async def standing_by(port: int) -> AsyncIterator[Bystander]:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, str(port), stdin=pipe, stdout=pipe
    )
    try:
        await (bystander := Bystander(process)).report()
        yield bystander
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def figures(delays: list[float]) -> Result:
    """A long wait also counts for the moves that it held back, or a stall would count only once."""
    waits = sorted(
        delay - missed * PACE_S for delay in delays for missed in range(max(1, math.floor(delay / PACE_S)))
    )
    p50, p99, slowest = (round(waits[round((len(waits) - 1) * at)] * 1000, 1) for at in (0.5, 0.99, 1))
    return {"moves": len(delays), "p50_ms": p50, "p99_ms": p99, "slowest_ms": slowest}


async def _play(port: int) -> None:
    code, token = await create_room(port, _ENDLESS)
    guest = Guest(table := Table(1, 1, PACE_S), 0, "Bystander", token)
    await guest.connect(port, f"/ws/{code}")
    await until(lambda: guest.seat, 60)
    guest.command("start")
    await until(lambda: table.seen, 60)
    reported = 0
    while await asyncio.to_thread(sys.stdin.readline):
        with suppress(TimeoutError):
            await until(lambda: len(table.sent) > reported)  # noqa: B023
        # A move that is still unanswered counts in this report and the next.
        delays = table.delays(0, perf_counter())[reported:] or [math.inf]
        reported = len(table.seen)
        trouble = sum(guest.refusals.values()) + guest.dropped
        print(
            json.dumps(figures([min(delay, 60) for delay in delays]) | {"refused_or_dropped": trouble}),
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(_play(int(sys.argv[1])))
