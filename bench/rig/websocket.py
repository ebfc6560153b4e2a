"""A WebSocket client that costs as little as it can, since it shares the cores with what it measures.

It reads only what Dicehall sends, which is whole frames without compression.
"""

import asyncio
import socket
import struct
from functools import lru_cache
from typing import cast

_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A  # the first byte of a whole frame
_MASKED = 0x80
_ZERO_MASK = bytes(4)  # leaves the payload as it is
_LENGTH_BYTES = {126: 2, 127: 8}


class WebSocket(asyncio.Protocol):
    def __init__(self) -> None:
        self.closed = False
        self.close_code: int | None = None
        self._upgraded = False
        self._unread = b""

    def on_open(self) -> None:
        raise NotImplementedError

    def on_text(self, text: bytes) -> None:
        raise NotImplementedError

    async def connect(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(_HANDSHAKE.format(path=path, port=port).encode())

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        self.send_raw(_header(kind, len(payload)) + _ZERO_MASK + payload)

    def send_raw(self, frames: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(frames)

    def close(self) -> None:
        if hasattr(self, "_transport"):
            self._transport.abort()

    def reset(self) -> None:
        """Unlike a close, this ends the server's socket too, there and then."""
        no_lingering = struct.pack("ii", 1, 0)
        self._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
        self.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True

    def data_received(self, data: bytes) -> None:
        # Most reads are one whole frame with a two-byte length.
        if data[:4] == _header_from_server(len(data) - 4) and self._upgraded and not self._unread:
            self.on_text(data[4:])
            return
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, data = data.split(b"\r\n\r\n", 1)
            if not head.startswith(b"HTTP/1.1 101"):
                raise ConnectionError(f"the server refused the socket: {head!r}")
            self._upgraded = True
            self.on_open()
        self._unread = self._read_frames(data) if self._upgraded else data

    def _read_frames(self, data: bytes) -> bytes:
        """Returns the beginning of a frame whose end has yet to come."""
        at, size = 0, len(data)
        while at + 2 <= size:
            start, length = at + 2, data[at + 1]
            if extra := _LENGTH_BYTES.get(length):
                start, length = start + extra, int.from_bytes(data[start : start + extra])
            if (end := start + length) > size:
                break
            if data[at] == _TEXT:
                self.on_text(data[start:end])
            elif data[at] == _PING:
                self.send(data[start:end], _PONG)
            elif data[at] == _CLOSE:
                self.close_code = int.from_bytes(data[start:end][:2])
                self.close()
            at = end
        return data[at:]


@lru_cache(1024)
def _header_from_server(length: int) -> bytes | None:
    return bytes((_TEXT, 126)) + length.to_bytes(2) if 0 <= length < 1 << 16 else None


def _header(kind: int, length: int) -> bytes:
    if length < min(_LENGTH_BYTES):
        return bytes((kind, _MASKED | length))
    mark = 126 if length < 1 << 16 else 127
    return bytes((kind, _MASKED | mark)) + length.to_bytes(_LENGTH_BYTES[mark])
