"""A link with a long round trip and little bandwidth. Chromium's own throttling leaves out connecting."""

import asyncio
from asyncio import StreamReader, StreamWriter
from contextlib import suppress
from typing import Self

_PACKET = 1460


class _Direction:
    """One way of the link, which all its connections share."""

    def __init__(self, delay: float, bits_per_second: float) -> None:
        self.bytes = 0
        self._delay = delay
        self._bits_per_second = bits_per_second
        self._free_at = 0.0

    async def carry(self, reader: StreamReader, writer: StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            with suppress(OSError):
                while packet := await reader.read(_PACKET):
                    self.bytes += len(packet)
                    self._free_at = max(self._free_at, loop.time()) + 8 * len(packet) / self._bits_per_second
                    in_flight.put_nowait((self._free_at + self._delay, packet))
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while (item := await in_flight.get())[1] and not writer.is_closing():
                await asyncio.sleep(item[0] - loop.time())
                writer.write(item[1])
            writer.close()

        await asyncio.gather(send(), deliver())


class SlowLink:
    """A TCP proxy between two loopback ports."""

    def __init__(self, target_port: int, round_trip: float, bits_per_second: float) -> None:
        self._target_port = target_port
        self._round_trip = round_trip
        self._up = _Direction(round_trip / 2, bits_per_second)
        self.down = _Direction(round_trip / 2, bits_per_second)
        self._connections: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader: StreamReader, writer: StreamWriter) -> None:
        self._connections.append(asyncio.create_task(self._serve(reader, writer)))

    async def _serve(self, client_reader: StreamReader, client: StreamWriter) -> None:
        writers = [client]
        try:
            await asyncio.sleep(self._round_trip)  # TCP's handshake
            server_reader, server = await asyncio.open_connection("127.0.0.1", self._target_port)
            writers.append(server)
            await asyncio.gather(
                self._up.carry(client_reader, server), self.down.carry(server_reader, client)
            )
        finally:
            for writer in writers:
                writer.close()
