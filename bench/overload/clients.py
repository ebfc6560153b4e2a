"""Clients of a server on loopback. They cost little, since they share the cores with it."""

import asyncio
import json
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from bench.rig.waiting import until
from bench.rig.websocket import WebSocket
from dicehall_protocol.codec import encode

PATIENCE_S = 120


class Reply(NamedTuple):
    status: int  # 0 if the server hung up first
    body: bytes


async def fetch(
    port: int, path: str, body: bytes | None = None, token: str = "", method: str = "", gzipped: bool = False
) -> Reply:
    head = (
        f"{method or ('GET' if body is None else 'POST')} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Connection: close\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body or b'')}\r\n"
        f"Accept-Encoding: {'gzip' if gzipped else 'identity'}\r\n\r\n"
    )
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.writelines((head.encode(), body or b""))
        async with asyncio.timeout(PATIENCE_S):
            headers, _, content = (await reader.read()).partition(b"\r\n\r\n")
    except ConnectionError:
        return Reply(0, b"")
    finally:
        writer.transport.abort()
    return Reply(int(headers[9:12] or 0), content)


async def create_room(port: int, settings: dict[str, Any]) -> tuple[str, str]:
    """Its code, and its host's token."""
    reply = await fetch(port, "/api/rooms", encode(settings))
    if reply.status != 201:
        raise RuntimeError(f"no room was made: {reply}")
    created = json.loads(reply.body)
    return created["code"], created["token"]


class Socket(WebSocket):
    """It counts what it hears, by a message's type or a refusal's code, and reads no further."""

    def __init__(self, token: str | None = None) -> None:
        super().__init__()
        self.heard: Counter[str] = Counter()
        self._token = token or secrets.token_hex(16)

    def command(self, type: str, **fields: object) -> None:
        self.send(encode({"type": type, **fields}))

    async def join(self, port: int, code: str) -> "Socket":
        await self.connect(port, f"/ws/{code}")
        await until(lambda: self.heard or self.closed, PATIENCE_S)
        return self

    async def settle(self) -> None:
        """Until all that was sent has been answered."""
        answers = self.heard["pong"] + self.heard["too_fast"]
        self.command("ping")
        await until(lambda: self.heard["pong"] + self.heard["too_fast"] > answers or self.closed, PATIENCE_S)

    def on_open(self) -> None:
        self.command("hello", token=self._token)

    def on_text(self, text: bytes) -> None:
        kind = text[9 : text.index(b'"', 9)].decode()
        self.heard[json.loads(text)["code"] if kind == "error" else kind] += 1


async def host_of_new_room(port: int, settings: dict[str, Any]) -> Socket:
    code, token = await create_room(port, settings)
    return await Socket(token).join(port, code)


@asynccontextmanager
async def looping(count: int, act: Callable[[int], Awaitable[object]]) -> AsyncIterator[Counter[str]]:
    """So many loops do the same thing again and again, for the length of the block. Counts their results."""
    results: Counter[str] = Counter()

    async def loop(number: int) -> None:
        while True:
            if (result := await act(number)) is not None:
                results[str(result)] += 1

    async with asyncio.TaskGroup() as tasks:
        loops = [tasks.create_task(loop(number)) for number in range(count)]
        yield results
        for each in loops:
            each.cancel()
