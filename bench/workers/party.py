"""A party in play, on workers that each have a port, so that every guest's worker is known."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import perf_counter
from typing import NamedTuple

from bench.rig.http import http_client
from bench.rig.meters import read_metrics
from bench.rig.processes import DICEHALL, RedisServer, ServerProcess, free_port, running
from bench.rig.proxy import Proxy
from bench.rig.report import Result
from bench.rig.waiting import until
from bench.workers.guests import Guest, Table

TABLE_SIZE = 10
PATIENCE_S = 40
# The usual stock fifteen times over, so that no table ends while it is measured.
_PRIZES = [{"tier": tier, "name": "", "count": 15 * 2 ** (tier - 1)} for tier in range(2, 7)]
_SETTINGS = {
    "game": "mooncake",
    "table_size": TABLE_SIZE,
    "prizes": [{"tier": 1, "name": "", "count": 1}, *_PRIZES],
    "turn_seconds": 0,
    "limit_minutes": 0,
}


class Plan(NamedTuple):
    directory: Path
    tables: int
    window: float  # seconds of measured play
    runs: int = 1
    command: Sequence[str | Path] = DICEHALL


@dataclass
class Party:
    redis: RedisServer
    workers: list[ServerProcess]
    metrics_ports: list[int]
    tables: list[Table]
    guests: list[Guest]

    def throws(self) -> int:
        return sum(len(table.seen) for table in self.tables)

    def rest(self) -> None:
        for table in self.tables:
            table.resting = True

    def play_on(self) -> None:
        for table in self.tables:
            table.play_on()

    def refusals(self) -> dict[str, int]:
        return dict(sum((guest.refusals for guest in self.guests), Counter[str]()))

    async def metrics(self) -> list[Counter[str]]:
        """Each worker's."""
        async with http_client(PATIENCE_S) as http:
            return await asyncio.gather(*(read_metrics(http, port) for port in self.metrics_ports))

    async def time_throws(self, seconds: float) -> Result:
        """From each throw of the next seconds until its whole table has seen it."""
        began = perf_counter()
        await asyncio.sleep(seconds)
        made = [len(table.sent) for table in self.tables]
        ended = perf_counter()
        with suppress(TimeoutError):
            await until(
                lambda: all(len(table.seen) >= count for table, count in zip(self.tables, made, strict=True)),
                PATIENCE_S,
            )
        delays = sorted(delay for table in self.tables for delay in table.delays(began, ended))
        if not delays:
            raise TimeoutError(f"nobody threw for {seconds} s")
        return {
            "throws": len(delays),
            "p50_ms": round(1000 * delays[len(delays) // 2]),
            "p99_ms": round(1000 * delays[len(delays) * 99 // 100]),
            "slowest_ms": round(1000 * delays[-1]),
        }


@asynccontextmanager
async def playing(
    plan: Plan, *, workers: int, pace: float, round_trip: float = 0, whole_tables: bool = False
) -> AsyncIterator[Party]:
    """The block begins once every table has seen a throw.

    Redis is `round_trip` seconds from the workers. With `whole_tables`, a table's guests share a worker.
    """
    directory = Path(mkdtemp(dir=plan.directory))
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer(directory / "redis"))
        proxy = await stack.enter_async_context(Proxy(redis.port))
        url = f"redis://127.0.0.1:{proxy.port}" if round_trip else redis.url
        ports = [free_port() for _ in range(workers)]
        flags = ("--redis", url, "--data-dir", directory, "--metrics-port")
        servers = [ServerProcess(*flags, port, command=plan.command) for port in ports]
        await stack.enter_async_context(running(servers))

        async with http_client(PATIENCE_S) as http:
            settings = {**_SETTINGS, "seats": plan.tables * TABLE_SIZE}
            room = (await http.post(f"{servers[0].url}/api/rooms", json=settings)).raise_for_status().json()
        tables = [Table(number, TABLE_SIZE, pace) for number in range(1, plan.tables + 1)]
        guests = []
        for at, worker in enumerate(_deal(plan.tables, workers, whole_tables=whole_tables)):
            guest = Guest(tables[at // TABLE_SIZE], worker, f"Guest {at}", None if at else room["token"])
            guests.append(guest)
            stack.callback(guest.close)
            await guest.connect(servers[worker].port, f"/ws/{room['code']}")
        await until(lambda: all(guest.seat is not None for guest in guests), PATIENCE_S)

        proxy.round_trip = round_trip
        guests[0].command("start")
        await until(lambda: all(table.seen for table in tables), PATIENCE_S)
        yield Party(redis, servers, ports, tables, guests)


def _deal(tables: int, workers: int, *, whole_tables: bool) -> list[int]:
    """Each guest's worker, evenly."""
    if whole_tables:
        return [table % workers for table in range(tables) for _ in range(TABLE_SIZE)]
    dealt = [guest % workers for guest in range(tables * TABLE_SIZE)]
    Random(0).shuffle(dealt)  # in strict rotation, the workers would take turns and hardly ever race
    return dealt
