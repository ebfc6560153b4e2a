"""A party's guest list, for its hosts alone."""

from collections.abc import Callable

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.games import Room, guest_list
from dicehall.games.private import SetGuestList
from dicehall.web import heavy, http
from dicehall_protocol.codec import decode, encode
from dicehall_protocol.guest_list import GuestList

_MAX_BYTES = 3_000_000  # holds the longest list, in any script
_guest_list = msgspec.json.Decoder(GuestList)


async def entries(request: Request) -> Response:
    return await _for_host(request, lambda room: GuestList(room.invited.entries, room.invited.version))


async def arrivals(request: Request) -> Response:
    return await _for_host(request, guest_list.arrivals)


async def replace(request: Request) -> Response:
    device, room = http.sender(request), await http.room_of(request)
    await room.look(lambda state: state.require_host(device))  # before a large body is read
    sent = decode(_guest_list, await http.read_body(request, _MAX_BYTES))
    command = SetGuestList(await heavy.run(request, guest_list.checked, sent.entries))
    room = await http.room_of(request)  # with no socket in it, it may have left memory meanwhile
    http.allow_storing(request, room)
    return http.reply(await room.look(guest_list.arrivals, command, device))


async def _for_host(request: Request, see: Callable[[Room], object]) -> Response:
    device, room = http.sender(request), await http.room_of(request)

    def as_host(state: Room) -> bytes:
        state.require_host(device)
        return encode(see(state))

    return http.reply(await room.look(as_host))


ROUTES = [
    Route("/api/rooms/{code}/guests", entries),
    Route("/api/rooms/{code}/guests", replace, methods=["PUT"]),
    Route("/api/rooms/{code}/arrivals", arrivals),
]
