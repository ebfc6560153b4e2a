"""How long a standing room, its season and a record take to open, early and late in the room's life.

python -m bench.standing_room [--games N]
"""

import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import click
import httpx

from bench.rig import report
from bench.rig.guest import Guest, attending, create_room
from bench.rig.http import http_client
from bench.rig.processes import RedisServer, ServerProcess, running
from bench.rig.waiting import until
from dicehall_protocol.five_dice import FiveDiceSettings
from dicehall_protocol.room import Start

EARLY = 20  # games: one full page of the season's results
SAMPLES = 9


async def milliseconds(http: httpx.AsyncClient, urls: Iterable[str]) -> float:
    times = []
    for url in urls:
        began = time.perf_counter()
        (await http.get(url)).raise_for_status()
        times.append(time.perf_counter() - began)
    return round(1000 * median(times), 1)


async def measure(directory: Path, games: int) -> report.Result:
    with RedisServer(directory / "redis", "--appendfsync", "no") as redis:
        # One worker plays. The other has seen none of it, so it answers from the store alone.
        flags = ("--redis", redis.url, "--data-dir", directory, "--no-rate-limits")
        playing, reading = ServerProcess(*flags), ServerProcess(*flags)
        async with running([playing, reading]), http_client(60) as http:

            async def room_of(length: int) -> str:
                created = await create_room(http, playing.url, FiveDiceSettings(seats=1, keep=True))
                guest = Guest([playing.url], created.code, Random(1), "Ann", created.token)
                async with attending([guest]):
                    await until(lambda: guest.you)
                    for game in range(1, length + 1):
                        guest.link.send(Start(game))
                        await until(partial(guest.has_finished, game), 60)
                await http.get(f"{playing.url}/api/rooms/{created.code}/season")  # until the last is counted
                return created.code

            async def figures(code: str, last: int) -> report.Result:
                url = f"{reading.url}/api/rooms/{code}"
                return {
                    "first_view_ms": await milliseconds(http, [url]),
                    "season_ms": await milliseconds(http, [f"{url}/season"] * SAMPLES),
                    "record_ms": await milliseconds(
                        http, (f"{url}/record?game={last - back}" for back in range(SAMPLES))
                    ),
                    "snapshot_bytes": redis.command("HSTRLEN", f"dicehall:{{{code}}}:room", "snapshot"),
                    "stored_bytes": sum(
                        redis.command("MEMORY", "USAGE", key, "SAMPLES", 0)
                        for key in redis.command("KEYS", f"dicehall:{{{code}}}:*")
                    ),
                }

            warm_up, short, long = await room_of(EARLY), await room_of(EARLY), await room_of(games)
            await figures(warm_up, EARLY)
            early, late = await figures(short, EARLY), await figures(long, games)
            first = (f"{reading.url}/api/rooms/{long}/record?game={game + 1}" for game in range(SAMPLES))
            late["first_records_ms"] = await milliseconds(http, first)
    promises = {
        f"{name} stays within twice its early figure": late[name] <= 2 * early[name]
        for name in ("season_ms", "record_ms")
    }
    return {f"after {EARLY} games": early, f"after {games} games": late, "broken": report.broken(promises)}


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(EARLY + 1, 5000), default=500, show_default=True)
def main(games: int) -> None:
    report.run(lambda directory: measure(directory, games))


if __name__ == "__main__":
    main()
