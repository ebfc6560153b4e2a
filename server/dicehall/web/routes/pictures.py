"""A room's logo and its prizes' photos."""

import asyncio
import hashlib
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall import pictures
from dicehall.games import Room
from dicehall.games.pictures import require_space
from dicehall.games.private import SetPicture
from dicehall.rooms.live import LiveRoom
from dicehall.web import heavy, http
from dicehall.web.services import services
from dicehall_protocol import Refused
from dicehall_protocol.room import MAX_PICTURE_BYTES, PictureSet


class _Query(msgspec.Struct):
    slot: Annotated[str, msgspec.Meta(pattern=r"(?s)\A(logo|prize:.+)\Z", max_length=80)]
    size: pictures.Size = "large"
    version: str = ""  # with the current one, the reply may be cached for good


async def get(request: Request) -> Response:
    query, room = http.read_query(request, _Query), await http.room_of(request)
    version = await room.look(lambda state: state.pictures.get(query.slot))
    content = version and await services(request).worker.store.picture(
        room.code, f"{query.size}:{query.slot}"
    )
    if not content:
        raise Refused("not_found", "The room has no such picture.")
    caching = "private, max-age=31536000, immutable" if query.version == version else "no-store"
    headers = {"Cache-Control": caching, "X-Content-Type-Options": "nosniff"}
    return Response(content, headers=headers, media_type="image/webp")


async def put(request: Request) -> Response:
    slot, device = http.read_query(request, _Query).slot, http.sender(request)

    def check(state: Room) -> None:
        state.require_host(device)
        require_space(state, slot)

    await (await http.room_of(request)).look(check)
    rendered = await heavy.run(request, pictures.render, await http.read_body(request, MAX_PICTURE_BYTES))
    version = hashlib.sha256(rendered["large"]).hexdigest()[:12]
    room = await http.room_of(request)  # again, since a room may be put away during a slow upload
    http.allow_storing(request, room, sum(map(len, rendered.values())))
    await _store(request, room, slot, rendered)  # first, so that no page asks too early
    try:
        await room.look(lambda _: None, SetPicture(slot, version), device)
    except Refused as refusal:
        if refusal.reason == "too_many_pictures":  # another upload took the last place meanwhile
            await _store(request, room, slot, {})
        raise
    return http.reply(PictureSet(slot, version))


async def delete(request: Request) -> Response:
    slot, room = http.read_query(request, _Query).slot, await http.room_of(request)
    await room.look(lambda _: None, SetPicture(slot, None), http.sender(request))
    await _store(request, room, slot, {})
    return http.reply(PictureSet(slot, None))


async def _store(request: Request, room: LiveRoom, slot: str, rendered: dict[pictures.Size, bytes]) -> None:
    """A size that is not given is erased."""
    store = services(request).worker.store
    await asyncio.gather(
        *(store.put_picture(room.code, f"{size}:{slot}", rendered.get(size)) for size in pictures.SIDES)
    )


ROUTES = [
    Route("/api/rooms/{code}/picture", get),
    Route("/api/rooms/{code}/picture", put, methods=["PUT"]),
    Route("/api/rooms/{code}/picture", delete, methods=["DELETE"]),
]
