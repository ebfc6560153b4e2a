"""One banquet: all join at once, play at a human pace, lose the Wi-Fi, and then hurry to a champion."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.rig.guest import Guest, attending, create_room
from bench.rig.http import http_client
from bench.rig.meters import cpu_seconds, read_metrics, resident_mib, sockets_by_worker
from bench.rig.processes import RedisServer, ServerProcess, free_port
from bench.rig.report import Result, say
from bench.rig.waiting import until
from dicehall_protocol.api import Created
from dicehall_protocol.base import Event, Move
from dicehall_protocol.codec import encode
from dicehall_protocol.guest_list import GuestEntry, GuestList
from dicehall_protocol.mooncake import MooncakeSettings, Thrown
from dicehall_protocol.room import Start

_PATIENCE_S = 120
_HURRIED_PACE_S = 0.1
_LONGEST_GAME_S = 900


class Plan(NamedTuple):
    guests: int  # a multiple of the table size, so that no bot plays
    window: float  # seconds of measured play
    workers: int = 2
    table_size: int = 10
    pace: float = 2  # seconds between a table's throws
    limit_laps: int = 0
    guest_list: bool = True  # with everyone's number, department and table


def staff(plan: Plan) -> tuple[GuestEntry, ...]:
    """Names are not numbered, since a guest list takes "Guest 12" and "Guest 21" for namesakes."""
    tables = plan.guests // plan.table_size
    return tuple(
        GuestEntry(f"Guest {chr(0x4E00 + at)}", f"{at:06}", f"Department {at % 40}", at % tables + 1)
        for at in range(plan.guests)
    )


@dataclass
class Stopwatch:
    """When each step's throw was sent, and when each guest saw it."""

    pace: float
    running: bool = False
    sent: dict[int, float] = field(default_factory=dict)
    seen: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))

    async def delays_ms(self, table_size: int) -> list[float]:
        """From each throw until the last of its table saw it, in rising order.

        A throw that somebody never hears, because they were reconnecting, counts until the wait is over.
        """
        with suppress(TimeoutError):
            await until(lambda: all(len(self.seen[step]) >= table_size for step in self.sent))
        ends = {step: max(times) for step, times in self.seen.items() if len(times) >= table_size}
        return sorted((ends.get(step, time.perf_counter()) - at) * 1000 for step, at in self.sent.items())


class Diner(Guest):
    def __init__(self, url: str, code: str, entry: GuestEntry, stopwatch: Stopwatch) -> None:
        super().__init__([url], code, Random(entry.number), entry.name, number=entry.number)
        self._stopwatch = stopwatch
        self._under_way = False

    def hesitation(self) -> float:
        """All tables begin at the same instant, but real ones do not stay in step."""
        return self._stopwatch.pace * (1 if self._under_way else self.random.random())

    def tap(self, move: Move) -> None:
        if self._stopwatch.running:
            self._stopwatch.sent.setdefault(move.step, time.perf_counter())
        super().tap(move)

    def hear(self, event: Event) -> None:
        if isinstance(event, Thrown):
            self._under_way = True
            if self.step in self._stopwatch.sent:
                self._stopwatch.seen[self.step].append(time.perf_counter())
        super().hear(event)


class Banquet:
    def __init__(self, plan: Plan, redis: RedisServer, server: ServerProcess, room: Created) -> None:
        self._plan = plan
        self._redis = redis
        self._server = server
        self.stopwatch = Stopwatch(plan.pace)
        self.host = Guest([server.url], room.code, Random(0), None, room.token, changes=True)
        self.screen = Guest([server.url], room.code, Random(0), None, changes=True)
        self.guests = [Diner(server.url, room.code, entry, self.stopwatch) for entry in staff(plan)]

    async def join(self) -> Result:
        seconds = await self._time_until_all(lambda guest: guest.you)
        return {"seconds": seconds, "sockets_by_worker": sockets_by_worker(self._server)}

    async def dine(self) -> Result:
        plan, stopwatch = self._plan, self.stopwatch
        self.host.link.send(Start(1))
        await self._time_until_all(lambda guest: guest.step)
        await asyncio.sleep(plan.pace)  # every table has begun

        before, stopwatch.running = self._totals(), True
        await asyncio.gather(asyncio.sleep(plan.window), until(lambda: stopwatch.sent, _PATIENCE_S))
        workers, redis, received, console = (
            now - then for now, then in zip(self._totals(), before, strict=True)
        )
        stopwatch.running = False
        delays = await stopwatch.delays_ms(plan.table_size)
        return {
            "throws": len(delays),
            "p50_ms": round(delays[len(delays) // 2], 1),
            "p99_ms": round(delays[len(delays) * 99 // 100], 1),
            "slowest_ms": round(delays[-1], 1),
            "workers_cpu_us_a_throw": round(workers / len(delays) * 1e6),
            "redis_cpu_us_a_throw": round(redis / len(delays) * 1e6),
            "bytes_a_guest_a_second": round(received / plan.guests / plan.window),
            "bytes_a_guest_since_joining": round(self._received() / plan.guests),
            "host_bytes_a_second": round(console / plan.window),
            "rss_mib": round(resident_mib(self._server)),
        }

    async def drop(self) -> Result:
        for guest in (self.host, self.screen, *self.guests):
            guest.link.drop()
        seconds = await self._time_until_all(lambda guest: guest.link.live)
        return {"seconds": seconds, "sockets_by_worker": sockets_by_worker(self._server)}

    async def finish(self) -> Result:
        self.stopwatch.pace = min(self._plan.pace, _HURRIED_PACE_S)
        seconds = await self._time_until_all(lambda guest: guest.has_finished(1), _LONGEST_GAME_S)
        return {
            "seconds": seconds,
            "champions": len({winner for guest in self.guests for winner in guest.winners}),
            "seats": len({seat for guest in self.guests for seat in guest.you}),
            "unplanned_reconnections": sum(guest.link.connections - 2 for guest in self.guests),
            "refusals": dict(sum((guest.refusals for guest in self.guests), Counter[str]())),
        }

    async def _time_until_all(self, ready: Callable[[Guest], object], patience: float = _PATIENCE_S) -> float:
        began, waiting = time.monotonic(), list(self.guests)

        def all_ready() -> bool:
            while waiting and ready(waiting[-1]):
                waiting.pop()
            return not waiting

        await until(all_ready, patience)
        return round(time.monotonic() - began, 2)

    def _totals(self) -> tuple[float, ...]:
        cpu = cpu_seconds(self._server), cpu_seconds(self._redis)
        return *cpu, self._received(), self.host.link.bytes_received

    def _received(self) -> int:
        return sum(guest.link.bytes_received for guest in self.guests)


async def measure(directory: Path, plan: Plan) -> Result:
    """Figures for each stage, with its CPU, the moves that were stored and the races that were lost."""
    settings = MooncakeSettings(
        seats=plan.guests,
        table_size=plan.table_size,
        tables=plan.guests // plan.table_size,
        extra_seats=False,
        limit_laps=plan.limit_laps,
        break_seconds=1,
    )
    port, result = free_port(), Result(guests=plan.guests)
    flags = ("--workers", plan.workers, "--data-dir", directory, "--metrics-port", port)
    with RedisServer(directory / "redis") as redis, ServerProcess("--redis", redis.url, *flags) as server:
        await until(lambda: redis.command("ZCARD", "dicehall:workers") == plan.workers, _PATIENCE_S)
        async with http_client(_PATIENCE_S) as http:
            room = await create_room(http, server.url, settings)
            if plan.guest_list:
                url, bearer = f"{server.url}/api/rooms/{room.code}/guests", f"Bearer {room.token}"
                listed = encode(GuestList(staff(plan)))
                (await http.put(url, content=listed, headers={"Authorization": bearer})).raise_for_status()
            banquet = Banquet(plan, redis, server, room)
            async with attending([banquet.host, banquet.screen, *banquet.guests]):
                counted = Counter[str]()
                for stage in (banquet.join, banquet.dine, banquet.drop, banquet.finish):
                    server_cpu, own_cpu = cpu_seconds(server), time.process_time()
                    figures = await stage()
                    figures["workers_cpu_s"] = round(cpu_seconds(server) - server_cpu, 2)
                    figures["guests_cpu_s"] = round(time.process_time() - own_cpu, 2)
                    before, counted = counted, await read_metrics(http, port)
                    for name in ("moves", "conflicts"):
                        figures[name] = (counted - before)[f"{name}_total"]
                    result[stage.__name__] = figures
                    say(f"{plan.guests} guests, {stage.__name__}: {figures}")
    return result
