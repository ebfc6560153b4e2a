"""How every benchmark runs and ends: one JSON result, and a failure if a promise was broken."""

import asyncio
import json
import os
import resource
import signal
import sys
import time
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

import click
import uvloop

# Figures by name. Its "broken" lists, in words, the promises that did not hold.
Result = dict[str, Any]

_OPEN_FILES = 20_000


def say(progress: str) -> None:
    click.echo(progress, err=True)


def broken(promises: dict[str, bool]) -> list[str]:
    return [promise for promise, kept in promises.items() if not kept]


def run(measure: Callable[[Path], Awaitable[Result]]) -> NoReturn:
    """`measure` is given a scratch directory. SIGTERM, like Ctrl-C, lets it stop what it started."""

    async def main(directory: Path) -> Result:
        task = asyncio.ensure_future(measure(directory))
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        try:
            result = await task
        except* TimeoutError:
            traceback.print_exc()
            result = {"broken": ["the run ends in time"]}
        return result

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))
    began = time.monotonic()
    with TemporaryDirectory(prefix="dicehall-bench-") as directory:
        try:
            result = uvloop.run(main(Path(directory)))
        except asyncio.CancelledError:
            raise click.Abort from None
    # Timings from a machine whose load is well above its cores say little.
    machine = {"cores": os.cpu_count(), "load": round(os.getloadavg()[1], 1)}
    click.echo(json.dumps({"seconds": round(time.monotonic() - began), **machine, **result}, indent=2))
    sys.exit(1 if result["broken"] else 0)
