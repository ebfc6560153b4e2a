"""python -m bench.throws"""

import click

from bench.rig import report
from bench.throws.games import Plan, measure


@click.command()
@click.option("--rounds", default=Plan.rounds, type=click.IntRange(1, 12), help="Times round each table.")
@click.option("--slowdown", default=Plan.slowdown, type=click.FloatRange(1), help="Of the page's CPU.")
def main(rounds: int, slowdown: float) -> None:
    """Throw in both games by touch, on a throttled CPU. Fails on a dropped input or a long frame."""
    report.run(lambda directory: measure(directory, Plan(rounds, slowdown)))


main()
