"""Reading from a connection on its share of time."""

import asyncio
from collections.abc import Callable

from dicehall.rooms.scheduler import Share

# One read can hold 40,000 frames, which would take half a second to parse.
PIECE_BYTES = 2048


class Intake:
    """Stands between a transport and its protocol's parser. While bytes wait here, no more are read."""

    def __init__(self, transport: asyncio.Transport, share: Share, parse: Callable[[bytes], None]) -> None:
        self.share = share
        self.piece_bytes = PIECE_BYTES
        self._transport = transport
        self._parse = parse
        self.unparsed = bytearray()
        self._held = False  # by the protocol
        self._queued = False

    def receive(self, data: bytes) -> None:
        if len(data) <= self.piece_bytes and not self.unparsed and self.share.scheduler.is_free():
            self._parse(data)
        else:
            self.unparsed += data
            self._transport.pause_reading()
            self._go_on()

    def close(self) -> None:
        """Lets go of the protocol, which would otherwise be freed only by a full collection."""
        self._parse = lambda _: None

    def pause_reading(self) -> None:
        self._held = True
        self._transport.pause_reading()

    def resume_reading(self) -> None:
        self._held = False
        self._go_on()

    def _go_on(self) -> None:
        if self._held or self._queued or self._transport.is_closing():
            return
        if self.unparsed:
            self._queued = True
            self.share.queue(self._parse_piece)
        else:
            self._transport.resume_reading()

    def _parse_piece(self) -> None:
        piece, self._queued = bytes(self.unparsed[: self.piece_bytes]), False
        del self.unparsed[: len(piece)]
        if not self._transport.is_closing():
            try:
                self._parse(piece)
            except Exception:
                self._transport.abort()
                raise
            self._go_on()
