"""A proxy that passes plain requests on, and mistreats those for a WebSocket."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

_UPGRADE = re.compile(rb"upgrade: websocket\r\n", re.IGNORECASE)


async def strip_upgrade(request):
    return _UPGRADE.sub(b"", request)


def hold_until(event):
    async def hold(request):
        await event.wait()
        return request

    return hold


@asynccontextmanager
async def socket_proxy(target_port, treat):
    """Yields its URL. `treat` is given each socket's opening request, and returns what to pass on."""
    connections = []

    async def carry(reader, writer):
        try:
            while chunk := await reader.read(1 << 16):
                writer.write(await treat(chunk) if _UPGRADE.search(chunk) and b"GET " in chunk else chunk)
        finally:
            writer.close()

    async def serve(client_reader, client):
        with suppress(OSError):
            server_reader, server = await asyncio.open_connection("127.0.0.1", target_port)
            await asyncio.gather(carry(client_reader, server), carry(server_reader, client))
        client.close()

    def accept(*streams):
        connections.append(asyncio.create_task(serve(*streams)))

    async with await asyncio.start_server(accept, "127.0.0.1", 0) as listener:
        try:
            yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        finally:
            for connection in connections:
                connection.cancel()
            await asyncio.gather(*connections, return_exceptions=True)
