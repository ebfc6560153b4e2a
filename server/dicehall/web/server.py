"""uvicorn, set up for Dicehall."""

import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.applications import Starlette

from dicehall.web.admission import HttpConnection
from dicehall.web.config import Config
from dicehall.web.wire import Wire

_BACKLOG = 4096  # a whole party reconnects at once


def listen(host: str, port: int) -> socket.socket:
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)


def uvicorn_config(
    config: Config, factory: Callable[[], Starlette], log_config: dict[str, Any] | None = None
) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        lifespan="on",
        workers=config.workers,
        backlog=_BACKLOG,
        http=HttpConnection,
        ws=Wire,
        ws_max_size=config.limits.frame_bytes,
        ws_ping_interval=15,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # it would triple a socket's memory, and rule out shared frames
        forwarded_allow_ips=config.trusted_proxies,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=15,
        log_config=log_config,
        log_level="warning",
        access_log=False,
        server_header=False,
        headers=[
            ("X-Content-Type-Options", "nosniff"),
            ("Referrer-Policy", "no-referrer"),
        ],
    )
