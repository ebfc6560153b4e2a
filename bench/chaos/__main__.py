"""`python -m bench.chaos`."""

from typing import Any, get_args

import click

from bench.chaos.run import Plan, measure
from bench.chaos.servers import StoreKind
from bench.rig import report

_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.option("--store", type=click.Choice(get_args(StoreKind)), default="redis")
@click.option("--faults", type=_COUNT, default=200, help="At least so many.")
@click.option("--moves", type=_COUNT, default=100_000, help="At least so many.")
@click.option("--rooms", type=click.IntRange(1, 200), default=10, help="In play at a time.")
@click.option("--seed", type=int, default=1, help="Of the faults and the players' choices.")
@click.option("--minutes", type=click.FloatRange(0, 600), default=20, help="Give up after so long.")
@click.option("--think", type=click.FloatRange(0, 0.9), default=0.04, help="Seconds before a move, at most.")
@click.option("--within", type=click.FloatRange(min=0), default=5, help="Seconds for play to resume.")
@click.option("--replicas", type=click.IntRange(0, 1), default=1, help="To wait for. 0 loses moves.")
def main(**details: Any) -> None:
    """Play through crashes, and check that no move that anybody saw was lost, doubled or changed.

    On one Redis or a cluster, three workers and the store meet every kind of fault. The cluster's workers
    wait for a replica. On SQLite, the one worker meets kill -9.
    """
    report.run(lambda directory: measure(directory, Plan(**details)))


if __name__ == "__main__":
    main()
