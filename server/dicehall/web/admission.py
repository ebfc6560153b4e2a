"""Every connection and request runs on its address's share of time, whatever its route."""

import asyncio
from typing import cast

import h11
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.h11_impl import H11Protocol

from dicehall.web.intake import PIECE_BYTES, Intake
from dicehall.web.services import Services, address, services

_PATIENCE = 6  # with a request that falls silent, as a multiple of that with a socket's hello
_BODY_PIECE_BYTES = 65_536  # a body that is not in chunks is only copied


class HttpConnection(H11Protocol):
    """uvicorn's HTTP protocol, parsing in its turn. Until a request is parsed, a proxy is the address."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        shared: Services = self.app_state["services"]
        shared.open_files.count(len(self.connections))
        self._unfinished = shared.open_files.unfinished
        self._patience = _PATIENCE * shared.config.limits.hello_seconds
        self._silence: asyncio.TimerHandle | None = None
        self._await_client(True)
        share = shared.limiter.account(self.client[0] if self.client else "").requests.part()
        self._intake = Intake(transport, share, super().data_received)
        self.flow = FlowControl(cast("asyncio.Transport", self._intake))

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._await_client(False)
        self._intake.receive(data)

    def handle_events(self) -> None:
        super().handle_events()
        plain_body = self.conn.their_state is h11.SEND_BODY and b"transfer-encoding" not in dict(
            self.headers or ()
        )
        self._intake.piece_bytes = _BODY_PIECE_BYTES if plain_body else PIECE_BYTES
        upgraded = self.transport.get_protocol() is not self
        self._await_client(self.conn.their_state in (h11.IDLE, h11.SEND_BODY) and not upgraded)

    def _await_client(self, waiting: bool) -> None:
        """uvicorn would wait for good for the rest of a request."""
        if self._silence:
            self._silence.cancel()
            self._silence = None
            self._unfinished.pop(self.transport, None)
        if waiting and not self.transport.is_closing():
            self._unfinished[self.transport] = None
            self._silence = self.loop.call_later(self._patience, self.transport.close)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        super().handle_websocket_upgrade(event)
        self._intake.close()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._intake.close()
        self._await_client(False)


class Admission:
    """Middleware. A request's body counts against its address until the request is answered."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection, held = HTTPConnection(scope), 0
        limiter = services(connection).limiter
        account = limiter.account(address(connection))

        async def counted() -> Message:
            nonlocal held
            message = await receive()
            size = len(message.get("body", b""))
            account.uploading += size
            held += size
            limiter.allow_body(account, held)
            return message

        async def serve() -> None:
            await self._app(scope, counted if scope["type"] == "http" else receive, send)

        try:
            await (account.requests if scope["type"] == "http" else account.arrivals).part().pace(serve)
        finally:
            account.uploading -= held
