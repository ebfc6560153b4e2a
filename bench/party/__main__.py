"""`python -m bench.party`."""

import gc
from pathlib import Path

import click

from bench.party.banquet import Plan, measure
from bench.rig import report
from dicehall_protocol.base import MAX_GUESTS

_TABLE_SIZE = 10


def judge(small: report.Result, large: report.Result) -> report.Result:
    def ratio(*figures: str) -> float:
        below, above = (sum(party["dine"][figure] for figure in figures) for party in (small, large))
        return round(float(above / below), 2)

    cpu = ratio("workers_cpu_us_a_throw", "redis_cpu_us_a_throw")
    traffic = ratio("bytes_a_guest_since_joining")
    promises = {
        "all join within 15 s": large["join"]["seconds"] <= 15,
        "p99 from a throw to its whole table is under 100 ms": large["dine"]["p99_ms"] < 100,
        "the small party is back within 10 s": small["drop"]["seconds"] <= 10,
        "the large party is back within 15 s": large["drop"]["seconds"] <= 15,
        "CPU a throw is at most twice the small party's": cpu <= 2,
        "bytes a guest are at most twice the small party's": traffic <= 2,
        "each guest has one seat, and each party one champion": all(
            (party["finish"]["seats"], party["finish"]["champions"]) == (party["guests"], 1)
            for party in (small, large)
        ),
    }
    return {
        "parties": [small, large],
        "join_seconds": large["join"]["seconds"],
        "p99_ms": large["dine"]["p99_ms"],
        "cpu_ratio": cpu,
        "bytes_ratio": traffic,
        "broken": report.broken(promises),
    }


@click.command(context_settings={"show_default": True})
@click.option(
    "--tables",
    type=(click.IntRange(2), click.IntRange(2, MAX_GUESTS // _TABLE_SIZE)),
    default=(100, 500),
    help=f"Of {_TABLE_SIZE} guests each, at the small party and the large.",
)
@click.option("--window", type=click.FloatRange(4, 120), default=40, help="Seconds of measured play.")
@click.option("--workers", type=click.IntRange(1, 16), default=2)
@click.option(
    "--laps", type=click.IntRange(0, 1000), default=4, help="Of the first round; 0 empties the stock."
)
@click.option("--guest-list/--no-guest-list", default=True)
def main(tables: tuple[int, int], window: float, workers: int, laps: int, guest_list: bool) -> None:
    """Play a small banquet and a large one, from one address and under the default limits, and compare."""

    async def both(directory: Path) -> report.Result:
        plans = [
            Plan(count * _TABLE_SIZE, window, workers, _TABLE_SIZE, limit_laps=laps, guest_list=guest_list)
            for count in tables
        ]
        return judge(*[await measure(directory / str(at), plan) for at, plan in enumerate(plans)])

    gc.disable()  # a pause here would stop every guest at once, and be taken for the server's
    report.run(both)


if __name__ == "__main__":
    main()
