"""Many short games on one worker, each in a new room: its memory must stay flat."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import linear_regression
from typing import Any, NamedTuple

import click
import httpx

from bench.rig import report
from bench.rig.guest import Guest, attending, create_room
from bench.rig.http import http_client
from bench.rig.meters import read_metrics, resident_mib
from bench.rig.processes import RedisServer, ServerProcess, free_port
from bench.rig.waiting import until
from dicehall_protocol.five_dice import FiveDiceSettings
from dicehall_protocol.messages import Settings
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Start

# A room that stayed behind would cost some tens of kilobytes.
MOST_BYTES_A_GAME = 500

_AT_ONCE = 20
_PATIENCE_S = 60
# Settings, and how many people come. Bots fill the other seats.
_GAMES: tuple[tuple[Settings, int], ...] = (
    *[(MooncakeSettings(seats=3, limit_laps=1, listed=True), 2)] * 8,
    (MooncakeSettings(seats=6, table_size=3, limit_laps=1, break_seconds=0), 2),
    (FiveDiceSettings(seats=1), 1),
)


class Plan(NamedTuple):
    redis: bool
    games: int
    rounds: int  # after each, the rooms must leave memory, and what remains is weighed
    rate: float  # games a second at most: the peak of memory follows it, and so it is held steady


class Sample(NamedTuple):
    games: int
    rooms_at_end: int
    rooms_once_idle: int
    sockets_once_idle: int
    rss_mib: float


def growth(samples: list[Sample]) -> float:
    """Bytes a game, once the first third of the run has warmed the worker up."""
    warm = samples[len(samples) // 3 :]
    if len(warm) < 2:
        return 0
    return linear_regression([each.games for each in warm], [each.rss_mib for each in warm]).slope * 2**20


async def _play(http: httpx.AsyncClient, url: str, number: int) -> None:
    settings, people = _GAMES[number % len(_GAMES)]
    room = await create_room(http, url, settings)
    guests = [
        Guest([url], room.code, Random(number), f"Guest {seat}", None if seat else room.token)
        for seat in range(people)
    ]
    async with attending(guests):
        await until(lambda: all(guest.you for guest in guests), _PATIENCE_S)
        guests[0].link.send(Start(1))
        await until(lambda: all(guest.has_finished(1) for guest in guests), _PATIENCE_S)


async def _play_round(http: httpx.AsyncClient, url: str, numbers: range, rate: float) -> None:
    began = time.monotonic()

    async def keep_playing(queue: Iterator[int]) -> None:
        for number in queue:
            await asyncio.sleep(began + (number - numbers.start) / rate - time.monotonic())
            await _play(http, url, number)

    queue = iter(numbers)
    async with asyncio.TaskGroup() as tasks:
        for _ in range(_AT_ONCE):
            tasks.create_task(keep_playing(queue))


async def _weigh(http: httpx.AsyncClient, server: ServerProcess, port: int, games: int) -> Sample:
    busy = idle = await read_metrics(http, port)
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_S):
            while idle["rooms"] or idle["sockets"]:
                await asyncio.sleep(0.25)
                idle = await read_metrics(http, port)
    return Sample(games, busy["rooms"], idle["rooms"], idle["sockets"], round(resident_mib(server), 2))


async def measure(directory: Path, plan: Plan) -> report.Result:
    with ExitStack() as stack:
        store = ("--redis", stack.enter_context(RedisServer(directory / "redis")).url) if plan.redis else ()
        port = free_port()
        flags = ("--data-dir", directory, "--metrics-port", port, "--bot-delay-ms", 0, "--no-rate-limits")
        server = stack.enter_context(ServerProcess(*store, *flags))
        at_start, samples, played = resident_mib(server), [], 0
        async with http_client(_PATIENCE_S) as http:
            for done in range(1, plan.rounds + 1):
                numbers = range(played, played := plan.games * done // plan.rounds)
                await _play_round(http, server.url, numbers, plan.rate)
                samples.append(await _weigh(http, server, port, played))
                report.say(f"{played:,} games: {samples[-1].rss_mib} MiB")
            moves = (await read_metrics(http, port))["moves_total"]
    return {
        "store": "redis" if plan.redis else "sqlite",
        "games": played,
        "moves": moves,
        "rss_at_start_mib": round(at_start, 2),
        "samples": [sample._asdict() for sample in samples],
        "growth_bytes_a_game": round(growth(samples)),
        "broken": report.broken(
            {
                "idle rooms leave memory": not any(
                    sample.rooms_once_idle or sample.sockets_once_idle for sample in samples
                ),
                f"memory grows by under {MOST_BYTES_A_GAME} bytes a game": growth(samples)
                < MOST_BYTES_A_GAME,
            }
        ),
    }


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--store", type=click.Choice(["redis", "sqlite"]), default="redis")
@click.option("--games", type=click.IntRange(100, 1_000_000), default=30_000)
@click.option("--rounds", type=click.IntRange(3, 100), default=15, help="Memory is weighed after each.")
@click.option("--rate", type=click.FloatRange(1), default=50, help="Games a second, at most.")
def main(store: str, **details: Any) -> None:
    report.run(lambda directory: measure(directory, Plan(redis=store == "redis", **details)))


if __name__ == "__main__":
    main()
