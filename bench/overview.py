"""`python -m bench.overview`: the bytes that one watcher of a party's overview is sent."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack
from pathlib import Path

import click
from websockets.asyncio.client import ClientConnection, connect

from bench.rig import report
from bench.rig.http import http_client
from bench.rig.processes import ServerProcess, running

_PATIENCE_S = 120
_SETTLING_S = 3  # the first overview of a round comes whole to everyone


async def watch(server: ServerProcess, guests: int, seconds: float) -> report.Result:
    """Two sockets watch the same party of bots, and one of them asks for changes."""
    settings = {"game": "mooncake", "seats": guests, "table_size": 10}
    heard = {"whole": 0, "changes": 0}

    async def count(socket: ClientConnection, name: str) -> None:
        async for frame in socket:
            heard[name] += len(frame.encode() if isinstance(frame, str) else frame)

    async with http_client(_PATIENCE_S) as http, AsyncExitStack() as stack:
        room = (await http.post(f"{server.url}/api/rooms", json=settings)).raise_for_status().json()

        async def join(token: str, **hello: bool) -> ClientConnection:
            url = f"ws://127.0.0.1:{server.port}/ws/{room['code']}"
            socket = await stack.enter_async_context(connect(url, proxy=None, max_size=None, max_queue=None))
            await socket.send(json.dumps({"type": "hello", "token": token, **hello}))
            return socket

        host = await join(room["token"])
        await host.send(json.dumps({"type": "start", "bots": guests}))
        async with asyncio.timeout(_PATIENCE_S):
            while json.loads(await host.recv()).get("room", {}).get("phase") != "playing":
                pass
        for name in heard:
            socket = await join(secrets.token_hex(16), overview=True, changes=name == "changes")
            stack.callback(asyncio.create_task(count(socket, name)).cancel)
        await asyncio.sleep(_SETTLING_S)
        before = dict(heard)
        await asyncio.sleep(seconds)
        await host.send(json.dumps({"type": "delete"}))
        return {name: round((heard[name] - before[name]) / seconds) for name in heard}


@click.command(context_settings={"show_default": True})
@click.option("--guests", type=click.IntRange(20, 5000), multiple=True, default=(300, 1000, 5000))
@click.option("--seconds", type=click.FloatRange(1, 120), default=30.0, help="For each size of party.")
@click.option("--throw-ms", type=click.IntRange(100), default=1000, help="Between a table's throws.")
def main(guests: tuple[int, ...], seconds: float, throw_ms: int) -> None:
    """Bytes a second, for a watcher that is sent whole overviews and for one that is sent changes."""

    async def measure(directory: Path) -> report.Result:
        server = ServerProcess("--data-dir", directory, "--bot-delay-ms", throw_ms)
        async with running([server]):
            rates = {size: await watch(server, size, seconds) for size in guests}
        smaller = all(0 < rate["changes"] < rate["whole"] / 2 for rate in rates.values())
        return {
            "bytes_a_second": rates,
            "broken": report.broken({"changes are under half the bytes": smaller}),
        }

    report.run(measure)


if __name__ == "__main__":
    main()
