"""`python -m bench.chaos`."""

from typing import Any

import click

from bench.chaos.run import Plan, measure
from bench.rig import report

_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.option("--store", type=click.Choice(["redis", "sqlite"]), default="redis")
@click.option("--faults", type=_COUNT, default=200, help="At least so many.")
@click.option("--moves", type=_COUNT, default=100_000, help="At least so many.")
@click.option("--rooms", type=click.IntRange(1, 200), default=10, help="In play at a time.")
@click.option("--seed", type=int, default=1, help="Of the faults and the players' choices.")
@click.option("--minutes", type=click.FloatRange(0, 600), default=20, help="Give up after so long.")
def main(store: str, **details: Any) -> None:
    """Play through crashes, and check that no move that anybody saw was lost, doubled or changed.

    On Redis, three workers meet every kind of fault. On SQLite, the one worker meets kill -9.
    """
    report.run(lambda directory: measure(directory, Plan(redis=store == "redis", **details)))


if __name__ == "__main__":
    main()
