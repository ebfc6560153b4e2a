"""The page's socket (client/net/link.js): it notices when it has died, reconnects, and repeats itself."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any
from urllib.parse import urlsplit

import msgspec

from bench.rig.websocket import WebSocket
from dicehall.rooms.viewer import FINAL
from dicehall_protocol.base import Command
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Error, Pong, Status, ToClient, Welcome
from dicehall_protocol.room import Hello, Ping

HEARTBEAT_S = 3
PATIENCE_S = 5
LONGEST_PATIENCE_S = 30
LONGEST_RETRY_S = 3

_messages: msgspec.json.Decoder[Any] = msgspec.json.Decoder(ToClient)


class _Socket(WebSocket):
    def __init__(self, opened: Callable[[], None], receive: Callable[[bytes], None]) -> None:
        super().__init__()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._opened = opened
        self._receive = receive

    def on_open(self) -> None:
        self._opened()

    def on_text(self, text: bytes) -> None:
        if not self._transport.is_closing():
            self._receive(text)

    def connection_lost(self, exc: Exception | None) -> None:
        if self.ended.done():
            return
        if exc:  # also whatever a listener raised
            self.ended.set_exception(exc)
        else:
            self.ended.set_result(None)


class Link:
    def __init__(
        self,
        urls: Sequence[str],
        code: str,
        hello: Hello,
        random: Random,
        receive: Callable[[ToClient, bytes], None],
    ) -> None:
        """It connects first to the first of `urls`, and after that to any, as through a load balancer."""
        self.live = False
        self.connections = 0  # that were welcomed
        self.bytes_received = 0
        self._ports = [urlsplit(url).port or 80 for url in urls]
        self._path = f"/ws/{code}"
        self._hello = hello
        self._random = random
        self._deliver = receive
        self._socket: _Socket | None = None
        self._patience: float = PATIENCE_S
        self._heartbeat: asyncio.TimerHandle | None = None
        self._unconfirmed: list[Command] = []  # no pong has yet followed these
        self._confirming = 0  # how many of them the ping in flight will confirm
        self._store_down = False
        self._failures = 0

    async def run(self) -> None:
        """Stay connected until cancelled, or turned away for good."""
        port = self._ports[0]
        while True:
            with suppress(OSError):
                await self._converse(port)
            if self._deadline.expired():
                self._patience = min(2 * self._patience, LONGEST_PATIENCE_S)
            if self._socket and self._socket.close_code == FINAL:
                return
            await asyncio.sleep(min(0.25 * 2**self._failures, LONGEST_RETRY_S) * self._random.uniform(0.5, 1))
            self._failures += 1
            port = self._random.choice(self._ports)

    def send(self, command: Command) -> None:
        self._unconfirmed.append(command)
        if self.live:
            self._write(command)

    def drop(self) -> None:
        self.live = False
        if self._heartbeat:
            self._heartbeat.cancel()
        if self._socket:
            self._socket.close()

    async def _converse(self, port: int) -> None:
        self._socket = _Socket(self._greet, self._receive)
        try:
            async with asyncio.timeout(self._patience) as self._deadline:
                await self._socket.connect(port, self._path)
                await self._socket.ended
        finally:
            self._socket.ended.cancel()
            self.drop()

    def _greet(self) -> None:
        self._allow(2 * self._patience)
        self._write(self._hello)

    def _receive(self, frame: bytes) -> None:
        self.bytes_received += len(frame)
        message: ToClient = _messages.decode(frame)
        match message:
            case Pong():
                self._patience = PATIENCE_S
                if not self._store_down:
                    del self._unconfirmed[: self._confirming]
                self._rest()
            case Welcome() if not self.live:
                self.live = True
                self.connections += 1
                self._resend()
                self._rest()
            case Status(available=True):
                self._resend()
            case Status() | Error(code="unavailable"):
                self._store_down = True
        self._deliver(message, frame)

    def _resend(self) -> None:
        self._store_down, self._confirming = False, 0
        for command in self._unconfirmed:
            self._write(command)

    def _rest(self) -> None:
        self._failures = 0
        self._allow(HEARTBEAT_S + self._patience)
        self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT_S, self._ping)

    def _ping(self) -> None:
        self._confirming = len(self._unconfirmed)
        self._write(Ping())

    def _allow(self, seconds: float) -> None:
        if not self._deadline.expired():
            self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    def _write(self, command: Command) -> None:
        if self._socket:
            self._socket.send(encode(command))
