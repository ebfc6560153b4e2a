import asyncio
from contextlib import suppress


class Proxy:
    """A TCP proxy between two loopback ports, which can misbehave as a network does."""

    def __init__(self, target_port):
        self.target_port = target_port
        self.lost_replies = 0
        self._doomed = None
        self._links = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        tasks = [link.task for link in self._links]
        self.drop()
        await asyncio.gather(*tasks)

    def lose_reply(self, to, *, hang=False):
        """Deliver the next request that holds these bytes; in place of its reply, hang up or hang."""
        self._doomed = (to, hang)

    def drop(self, *, subscribers_only=False):
        """Cut the present connections."""
        for link in self._chosen(subscribers_only):
            link.cut()

    def silence(self, *, subscribers_only=False):
        """Leave the present connections open, but carry nothing more on them."""
        for link in self._chosen(subscribers_only):
            link.silent = True

    def _chosen(self, subscribers_only):
        return [link for link in self._links if link.subscriber or not subscribers_only]

    async def _serve(self, client_reader, client):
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

    async def _carry(self, link, reader, writer, see):
        with suppress(OSError):
            while chunk := await reader.read(1 << 20):
                see(link, chunk)
                if not link.silent:
                    writer.write(chunk)
                    await writer.drain()
        link.cut()

    def _see_request(self, link, chunk):
        link.subscriber |= b"SUBSCRIBE" in chunk
        if self._doomed and self._doomed[0] in chunk:
            link.doomed, link.hang = True, self._doomed[1]
            self._doomed = None

    def _see_reply(self, link, _):
        if link.doomed and not link.silent:
            self.lost_replies += 1
            link.silent = True
            if not link.hang:
                link.cut()


class _Link:
    def __init__(self, client):
        self.task = asyncio.current_task()
        self.writers = [client]
        self.subscriber = self.silent = self.doomed = self.hang = False

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()
