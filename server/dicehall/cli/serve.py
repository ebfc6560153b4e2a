"""`dicehall serve`."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import uvicorn
from platformdirs import user_data_path
from starlette.applications import Starlette
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from dicehall.cli.collector import Collector
from dicehall.store.log import StoreError
from dicehall.web import invites
from dicehall.web.app import create_app, open_store
from dicehall.web.config import Config, Limits
from dicehall.web.exporter import exporting
from dicehall.web.logs import LOGGING
from dicehall.web.networks import networks
from dicehall.web.server import listen, uvicorn_config

F = TypeVar("F", bound=Callable[..., Any])

_PORT = click.IntRange(0, 65535)
_POSITIVE = click.IntRange(min=1)
# SQLite's thread takes the interpreter's lock several times a statement, and under load waits this long.
_SWITCH_SECONDS = 0.0001


def _option(flag: str, field: str, help: str, **details: Any) -> Callable[[F], F]:
    details.setdefault("default", getattr(Config, field, getattr(Limits, field, None)))
    variable = "DICEHALL_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, field, envvar=variable, help=help, **details)


def _root(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    try:
        return invites.check_root(url) if url else None
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@_option("--host", "host", "Address to listen on; 0.0.0.0 opens the server to your network.")
@_option("--port", "port", "Port to listen on.", type=_PORT)
@_option("--redis", "redis", "Keep rooms in this Redis, or its cluster, not in SQLite.", metavar="URL")
@_option(
    "--wait-for-replicas",
    "wait_for_replicas",
    "Show a move only once so many Redis replicas have it.",
    type=click.IntRange(min=0),
)
@_option(
    "--data-dir",
    "data_dir",
    "For SQLite and the solver's cache.",
    type=click.Path(path_type=Path),
    default=lambda: user_data_path("dicehall"),
    show_default="your user data directory",
)
@_option("--workers", "workers", "Processes; more than one needs --redis.", type=_POSITIVE)
@_option(
    "--public-url", "public_url", "The address in invite links and QR codes.", metavar="URL", callback=_root
)
@_option("--trusted-proxies", "trusted_proxies", "Addresses whose X-Forwarded headers count, or *.")
@_option("--create-password", "create_password", "Ask for this before creating a room.")
@_option("--bot-delay-ms", "bot_delay_ms", "Pause before a bot moves.", type=click.IntRange(0, 60_000))
@_option(
    "--grace-seconds",
    "grace_seconds",
    "Time offline before a stand-in plays.",
    type=click.FloatRange(0, 86_400),
)
@_option("--metrics-port", "metrics_port", "Serve Prometheus metrics on this port.", type=_PORT)
@_option("--metrics-host", "metrics_host", "Address to serve metrics on.")
@_option("--max-frame-bytes", "frame_bytes", "Size of a message or JSON body.", type=click.IntRange(min=1024))
@_option(
    "--hello-seconds", "hello_seconds", "Time for a socket to say hello.", type=click.FloatRange(0.1, 600)
)
@_option("--max-sqlite-megabytes", "sqlite_megabytes", "Size of the SQLite file.", type=_POSITIVE)
@_option("--max-messages-per-second", "messages_per_second", "For a socket.", type=click.IntRange(min=2))
@_option("--max-silent-sockets", "silent_sockets", "Awaiting their hello, for an address.", type=_POSITIVE)
@_option("--max-sockets", "sockets", "In rooms, for an address.", type=_POSITIVE)
@_option("--max-sockets-per-token", "sockets_per_token", "The oldest makes way.", type=_POSITIVE)
@_option("--max-spectators", "spectators", "In a room.", type=_POSITIVE)
@_option("--max-rooms-per-hour", "rooms_per_hour", "Created from an address.", type=_POSITIVE)
@_option("--max-guesses-per-hour", "guesses_per_hour", "Wrong codes from an address.", type=_POSITIVE)
@_option("--max-games", "games", "In a room.", type=_POSITIVE)
@_option("--max-standing-games", "standing_games", "In a standing room.", type=_POSITIVE)
@_option("--max-standing-rooms-per-day", "standing_rooms_per_day", "Made by an address.", type=_POSITIVE)
@_option("--max-megabytes-per-day", "megabytes_per_day", "Stored by an address.", type=_POSITIVE)
@_option(
    "--max-room-megabytes-per-hour",
    "room_megabytes_per_hour",
    "The same in one room, moves aside.",
    type=_POSITIVE,
)
@_option("--max-bot-tables", "bot_tables", "At full pace, in an address's large rooms.", type=_POSITIVE)
@_option(
    "--no-rate-limits",
    "unlimited",
    "Lift all from --max-messages-per-second on.",
    is_flag=True,
    default=False,
)
def serve(unlimited: bool, **settings: Any) -> None:
    """Run the server. Each option can also be set in the environment: --data-dir as DICEHALL_DATA_DIR."""
    limits = {field.name: settings.pop(field.name) for field in fields(Limits) if field.name in settings}
    config = Config(**settings, limits=Limits(**limits, rate_limits=not unlimited))
    if config.workers > 1 and not config.redis:
        raise click.ClickException("SQLite serves one process. For more workers, add --redis URL.")
    if config.wait_for_replicas and not config.redis:
        raise click.ClickException("SQLite has no replicas. To wait for some, add --redis URL.")
    try:
        asyncio.run(_try_store(config))
    except StoreError as error:
        raise click.ClickException(str(error)) from None

    with ExitStack() as stack:
        with _explained(config.host, config.port):
            listener = stack.enter_context(listen(config.host, config.port))
        config = replace(config, port=listener.getsockname()[1])
        if config.metrics_port is not None:
            with _explained(config.metrics_host, config.metrics_port):
                stack.enter_context(exporting(config.metrics_host, config.metrics_port, config.workers))
        click.echo(_greeting(config))

        served = uvicorn_config(config, partial(_worker, config), LOGGING)
        if config.workers > 1:
            Multiprocess(served, [listener]).run()
            return
        server = uvicorn.Server(served)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if not server.started:
            sys.exit(STARTUP_FAILURE)


def _worker(config: Config) -> Starlette:
    app = create_app(config)
    Collector().start()
    sys.setswitchinterval(_SWITCH_SECONDS)
    return app


async def _try_store(config: Config) -> None:
    await (await open_store(config)).close()


@contextmanager
def _explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {cause.lower()}.") from None


def _greeting(config: Config) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(config.host, config.host)
    here = f"http://{f'[{host}]' if ':' in host else host}:{config.port}/"
    if config.redis:
        url = urlsplit(config.redis)
        store = f"Redis at {url.netloc.rpartition('@')[2] or url.path}"
    else:
        store = f"SQLite in {config.data_dir}"
    lines = [f"Dicehall is open at {here}", f"Rooms are kept in {store}."]
    if config.public_url:
        lines.append(f"Guests use {config.public_url}")
    elif found := networks(config):
        lines.append(f"Guests use {found[0].root}")
        lines += (f"  or, on {other.name}, {other.root}" for other in found[1:])
    elif host == config.host and invites.is_local(here):
        lines.append("Only this computer can reach it. To let others in, add --host 0.0.0.0.")
    return "\n".join(lines)
