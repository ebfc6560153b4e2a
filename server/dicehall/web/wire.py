"""uvicorn's WebSocket protocol, with a short cut round ASGI's queues.

Through ASGI, each message in costs a task switch and two system calls, each message out is framed
again for every recipient, and a client that stops reading blocks its sender for good.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import cast

from starlette.websockets import WebSocket
from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from dicehall.web.frames import is_whole_frames, short_text, text_frame
from dicehall.web.intake import Intake
from dicehall.web.services import Services

MAX_UNSENT_BYTES = 1 << 20  # beyond what the kernel holds; such a client reconnects and gets a fresh view
_CLOSING_SECONDS = 1
_EXTENSION = "dicehall.wire"


class Wire(WebSocketsSansIOProtocol):
    on_text: Callable[[bytes], None] | None = None

    @staticmethod
    def of(websocket: WebSocket) -> "Wire | None":
        """None if the client has left already."""
        return cast("Wire | None", websocket.scope["extensions"][_EXTENSION].get("wire"))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        shared: Services = self.app_state["services"]
        share = shared.limiter.account(self.client[0] if self.client else "").arrivals.part()
        self.intake = Intake(self.transport, share, self._parse)
        self._open_files = shared.open_files
        self._extension: dict[object, object] = {"wire": self}
        self._held: list[bytes] = []
        self._between_frames = True  # as far as is known
        self._longest = 0  # a host's view of a large party is itself over the limit

    def connection_lost(self, exc: Exception | None) -> None:
        self.disconnected = True
        if exc:  # a reset, which the loop does not let us put off
            self._open_files.close_soon(partial(self._tidy_away, exc))
        else:
            self._tidy_away(None)

    def _tidy_away(self, exc: Exception | None) -> None:
        """Breaks its cycles, so that it is freed at once and not by the collector."""
        super().connection_lost(exc)
        self.intake.close()
        self.conn.parser.close()
        self._extension.clear()

    def eof_received(self) -> bool:  # type: ignore[override]
        self._open_files.close_soon(self.transport.close)
        return True  # or the loop would close it at once

    def data_received(self, data: bytes) -> None:
        self.intake.receive(data)

    def _parse(self, data: bytes) -> None:
        """Nearly every read is one short command. The library's parser would add a tenth to a move."""
        busy = self.frames or self.read_paused or self.close_sent
        if self.on_text and self._between_frames and not busy and (text := short_text(data)):
            self.on_text(text)
            return
        if self.handshake_initiated:
            self._between_frames = self._between_frames and is_whole_frames(data)
        super().data_received(data)

    def has_unread(self) -> bool:
        return bool(self.intake.unparsed) or not self.queue.empty()

    def post(self, message: bytes | None) -> None:
        """Writes what is held, and then the message."""
        frames, transport = text_frame(message) if message else b"", self.transport
        if self._held:
            frames, self._held = b"".join((*self._held, frames)), []
        if not frames or self.close_sent or transport.is_closing():
            return
        if len(frames) > self._longest:
            self._longest = len(frames)
        if (unsent := transport.get_write_buffer_size()) and unsent > MAX_UNSENT_BYTES + 2 * self._longest:
            transport.abort()
        else:
            transport.write(frames)

    def hold(self, message: bytes) -> None:
        self._held.append(text_frame(message))

    def flush(self) -> None:
        self.post(None)

    def hang_up(self, code: int) -> None:
        self.flush()
        if not self.close_sent and not self.transport.is_closing():
            self.close_sent = True
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_timer = self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = self._extension

    def send_receive_event_to_app(self) -> None:
        # Messages already queued for ASGI go first.
        if self.on_text and self.curr_msg_data_type == "text" and self.queue.empty() and not self.close_sent:
            frames, self.frames = self.frames, []
            self.on_text(b"".join(frames))
        else:
            super().send_receive_event_to_app()
            if self.read_paused:
                self.intake.pause_reading()

    async def receive(self) -> ASGIReceiveEvent:
        message = await self.queue.get()
        if self.read_paused and self.queue.empty():
            self.read_paused = False
            self.intake.resume_reading()
        return message

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # a polite close would wait for a dead peer to read

    def shutdown(self) -> None:
        if self.disconnected:
            return
        self.flush()
        if not self.transport.is_closing():  # uvicorn would send a second close frame, which raises
            super().shutdown()
        self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)
