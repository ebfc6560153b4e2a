"""python -m bench.first_load"""

import click

from bench.first_load.visit import Plan, measure
from bench.rig import report


@click.command()
@click.option("--runs", default=Plan.runs, type=click.IntRange(1), help="Visits to each kind of room.")
@click.option("--dicehall", type=click.Path(exists=True), help="Another release's `dicehall` command.")
def main(runs: int, dicehall: str | None) -> None:
    """Time a guest's first visit to both games and a party, at 300 ms a round trip and 1.6 Mbit/s."""
    plan = Plan(runs, command=(dicehall,) if dicehall else Plan.command)
    report.run(lambda directory: measure(directory, plan))


main()
