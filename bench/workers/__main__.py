"""`python -m bench.workers`."""

from pathlib import Path

import click

from bench.rig import report
from bench.rig.processes import DICEHALL
from bench.workers import parts
from bench.workers.party import TABLE_SIZE, Plan

# Each with its usual window, in seconds.
_PARTS = {
    "speed": (parts.speed, 3),
    "distance": (parts.distance, 15),
    "failover": (parts.failover, 6),
    "chat": (parts.chat, 5),
}


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--dicehall",
    type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="The executable to measure, in place of this checkout.",
)
@click.option("--tables", type=click.IntRange(3, 100), default=100, help=f"Of {TABLE_SIZE} guests each.")
@click.option(
    "--window", type=click.FloatRange(3, 30), help="Seconds of measured play, in place of a part's own."
)
@click.option("--runs", type=click.IntRange(1, 15), default=5, help="Of `speed`, which gives their medians.")
def main(names: tuple[str, ...], dicehall: Path | None, tables: int, window: float | None, runs: int) -> None:
    """Play one party on several workers, for the parts named or for all."""

    async def measure(directory: Path) -> report.Result:
        result, broken = {}, []
        for name in names or _PARTS:
            part, usual = _PARTS[name]
            plan = Plan(directory, tables, window or usual, runs, [dicehall] if dicehall else DICEHALL)
            result[name] = await part(plan)
            broken += result[name].pop("broken")
        return {"guests": tables * TABLE_SIZE, **result, "broken": broken}

    report.run(measure)


if __name__ == "__main__":
    main()
