"""`python -m bench.overload`."""

from pathlib import Path

import click

from bench.overload import crowds, greed, machine, stores
from bench.overload.scene import Plan
from bench.rig import report

CASES = {
    case.__name__: case
    for case in (
        *(crowds.results, crowds.hall),
        *(greed.routes, greed.rehearsals, greed.sockets),
        *(stores.settings, stores.full, stores.deleting),
        *(machine.clock, machine.files),
    )
}


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(CASES)))
@click.option("--store", type=click.Choice(["redis", "sqlite"]), default="redis")
@click.option("--window", type=click.FloatRange(1, 30), default=4, help="Seconds of each endless load.")
@click.option("--scale", type=click.FloatRange(0.01, 1), default=1, help="Of every crowd and flood.")
def main(names: tuple[str, ...], store: str, window: float, scale: float) -> None:
    """Run the cases named, or all, each against a server of its own on loopback."""

    async def measure(directory: Path) -> report.Result:
        result, broken = {}, []
        for name in names or CASES:
            result[name] = await CASES[name](Plan(directory, store == "redis", window, scale))
            broken += result[name].pop("broken")
        return {"store": store, "scale": scale, **result, "broken": broken}

    report.run(measure)


if __name__ == "__main__":
    main()
