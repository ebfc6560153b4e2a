"""A network that can be told to fail."""

import asyncio
from asyncio import StreamReader, StreamWriter
from collections.abc import Callable
from contextlib import suppress
from typing import Self


class _Link:
    def __init__(self, client: StreamWriter) -> None:
        self.task = asyncio.current_task()
        self.writers = [client]
        self.subscriber = self.silent = self.doomed = self.hang = False

    def cut(self) -> None:
        for writer in self.writers:
            writer.transport.abort()


class Proxy:
    """A TCP proxy between two loopback ports, which can misbehave as a network does."""

    def __init__(self, target_port: int) -> None:
        self.target_port = target_port
        self.round_trip = 0.0  # seconds added, half each way
        self.lost_replies = 0
        self._doomed: tuple[bytes, bool] | None = None
        self._links: set[_Link] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        tasks = [link.task for link in self._links if link.task]
        self.drop()
        await asyncio.gather(*tasks)

    def lose_reply(self, to: bytes, *, hang: bool = False) -> None:
        """Deliver the next request that holds these bytes; in place of its reply, hang up or hang."""
        self._doomed = (to, hang)

    def relent(self) -> None:
        """Call off a `lose_reply` that has yet to meet its request."""
        self._doomed = None

    def drop(self, *, subscribers_only: bool = False) -> None:
        """Cut the present connections."""
        for link in self._chosen(subscribers_only):
            link.cut()

    def silence(self, *, subscribers_only: bool = False) -> None:
        """Leave the present connections open, but carry nothing more on them."""
        for link in self._chosen(subscribers_only):
            link.silent = True

    def _chosen(self, subscribers_only: bool) -> list[_Link]:
        return [link for link in self._links if link.subscriber or not subscribers_only]

    async def _serve(self, client_reader: StreamReader, client: StreamWriter) -> None:
        link = _Link(client)
        self._links.add(link)
        with suppress(OSError):
            server_reader, server = await asyncio.open_connection("127.0.0.1", self.target_port)
            link.writers.append(server)
            await asyncio.gather(
                self._carry(link, client_reader, server, self._see_request),
                self._carry(link, server_reader, client, self._see_reply),
            )
        link.cut()
        self._links.remove(link)

    async def _carry(
        self, link: _Link, reader: StreamReader, writer: StreamWriter, see: Callable[[_Link, bytes], None]
    ) -> None:
        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                see(link, chunk)
                if link.silent:
                    continue
                if self.round_trip:
                    asyncio.get_running_loop().call_later(self.round_trip / 2, _write, writer, chunk)
                else:
                    _write(writer, chunk)
                await writer.drain()
        link.cut()

    def _see_request(self, link: _Link, chunk: bytes) -> None:
        link.subscriber |= b"SUBSCRIBE" in chunk
        if self._doomed and self._doomed[0] in chunk:
            link.doomed, link.hang = True, self._doomed[1]
            self._doomed = None

    def _see_reply(self, link: _Link, _: bytes) -> None:
        if link.doomed and not link.silent:
            self.lost_replies += 1
            link.silent = True
            if not link.hang:
                link.cut()


def _write(writer: StreamWriter, chunk: bytes) -> None:
    if not writer.is_closing():
        writer.write(chunk)
