"""Wires the parts of one worker together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import WebSocketRoute

from dicehall.bundle import client_directory
from dicehall.rooms.archive import Archive
from dicehall.rooms.bots import Bots
from dicehall.rooms.offload import Offload, Once
from dicehall.rooms.options import Options
from dicehall.rooms.precomputed import PrecomputeFailed
from dicehall.rooms.seasons import Seasons
from dicehall.rooms.worker import Worker
from dicehall.store.log import Store, Unavailable
from dicehall.store.redis import open_redis
from dicehall.store.sqlite import open_sqlite
from dicehall.web.admission import Admission
from dicehall.web.config import Config
from dicehall.web.http import refusal_reply
from dicehall.web.limits import Limiter
from dicehall.web.open_files import OpenFiles
from dicehall.web.pages import Pages
from dicehall.web.policy import ContentPolicy
from dicehall.web.routes import guest_list, lists, pictures, push, rooms
from dicehall.web.services import Services
from dicehall.web.session import serve_socket
from dicehall_protocol import Refused
from dicehall_protocol.registry import game_modules


async def open_store(config: Config) -> Store:
    if config.redis:
        return await open_redis(config.redis, config.wait_for_replicas)
    return await open_sqlite(config.data_dir, most_bytes=config.limits.sqlite_megabytes * 1_000_000)


def create_app(config: Config, options: Options | None = None, pages: Pages | None = None) -> Starlette:
    pages = pages or Pages(client_directory())
    options = replace(
        options or Options(),
        bot_delay=config.bot_delay_ms,
        grace=round(config.grace_seconds * 1000),
        max_games=config.limits.games if config.limits.rate_limits else None,
        build=pages.build,
    )

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Services]]:
        worker = Worker(await open_store(config), Bots(config.data_dir), options)
        offload, once = Offload(), Once()
        archive = Archive(worker.store, offload, once)
        seasons = Seasons(worker.store, archive, worker.bots, offload)
        worker.kept_game_ended = seasons.count_soon
        await worker.open()
        # The pool's first use imports for a tenth of a second, and would otherwise hold up moves.
        await run_in_threadpool(lambda: None)
        app.state.services = Services(
            config, worker, Limiter(config, worker), archive, seasons, offload, once, OpenFiles()
        )
        try:
            yield {"services": app.state.services}  # for the protocols, which have no request
        finally:
            seasons.close()
            await worker.close()

    return Starlette(
        routes=[
            WebSocketRoute("/ws/{code}", serve_socket),
            *rooms.ROUTES,
            *push.ROUTES,
            *guest_list.ROUTES,
            *pictures.ROUTES,
            *lists.ROUTES,
            *(route for game in game_modules("dicehall.web.routes").values() for route in game.ROUTES),
            *pages.routes,
        ],
        middleware=[
            Middleware(Admission),
            Middleware(ContentPolicy, pages.script_hashes),
            Middleware(GZipMiddleware, minimum_size=1000, compresslevel=3),
        ],
        exception_handlers=dict.fromkeys(
            (Refused, Unavailable, PrecomputeFailed, HTTPException, Exception), refusal_reply
        ),
        lifespan=lifespan,
    )
