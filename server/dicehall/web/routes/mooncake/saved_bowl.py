"""Saving a bowl in a link, and opening a room from one."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.games.mooncake.saved_bowl import pack, saved_bowl, unpack
from dicehall.rooms.identity import device_of
from dicehall.web import http, invites
from dicehall.web.services import address, services
from dicehall_protocol.room import SeatAll
from dicehall_protocol.saved_bowl import FromSaved, NextYear, SavedBowl

_from_saved = msgspec.json.Decoder(FromSaved)


async def next_year(request: Request) -> Response:
    saved = pack(await (await http.room_of(request)).look(saved_bowl))
    page = request.query_params.get("base") or str(request.base_url)
    root = invites.root_url(services(request).config, page, request.query_params.get("network"))
    return http.reply(NextYear(saved, f"{root}#bowl={saved}"))


async def contents(request: Request) -> Response:
    return http.reply(await _read(request))


async def create(request: Request) -> Response:
    shared, bowl = services(request), await _read(request)
    shared.limiter.allow_creation(address(request), http.bearer(request), bowl.settings)
    created = await shared.worker.create(bowl.settings)
    room = await shared.limiter.find(address(request), created.code, device_of(created.token))
    await room.look(lambda _: None, SeatAll(tuple(bowl.names)), device_of(created.token))
    return http.reply(created, 201)


async def _read(request: Request) -> SavedBowl:
    return unpack((await http.read_json(request, _from_saved)).saved)


ROUTES = [
    Route("/api/rooms/{code}/next-year", next_year),
    Route("/api/mooncake/saved", contents, methods=["POST"]),
    Route("/api/mooncake/saved/rooms", create, methods=["POST"]),
]
