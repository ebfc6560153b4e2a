"""What a chat app shows for a pasted link. It names the kind of room, and nothing that anyone typed."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.requests import Request

from dicehall.games import Room, views
from dicehall.store.log import Unavailable
from dicehall.web import http
from dicehall.web.services import services
from dicehall_protocol import Refused

_PATIENCE_SECONDS = 1  # a store that hangs must not hold the page back


class _Preview(msgspec.Struct):
    title: str
    description: str
    picture: str


class Previews:
    def __init__(self, described: bytes) -> None:
        """Takes the bundle's previews.json, which has an entry for each kind of room and one for the site."""
        self._previews = msgspec.json.decode(described, type=dict[str, _Preview])

    async def of(self, request: Request) -> dict[str, str]:
        """Values for the page. With `game` and `kind`, the client draws before the socket has answered."""
        game, kind = await _game_and_kind(request)
        preview = self._previews.get(kind, self._previews["site"])
        root = services(request).config.public_url or str(request.base_url)
        return {
            "game": game,
            "kind": kind,
            "title": preview.title,
            "description": preview.description,
            "picture": f"{root.rstrip('/')}/{preview.picture}",  # Open Graph takes no relative address
        }


async def _game_and_kind(request: Request) -> tuple[str, str]:
    """Empty if there is no room to be seen. The socket then tells the guest why."""

    def see(room: Room) -> tuple[str, str]:
        view = views.view(room)
        return view.game, "party" if view.party else view.game

    if "code" in request.path_params:
        with suppress(Refused, Unavailable, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await (await http.room_of(request)).look(see)
    return "", ""
