"""Routes for being called back: subscriptions, reminders, and the state of a browser's own rooms."""

import asyncio
from urllib.parse import urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.games import Room, notices
from dicehall.games.engine import require_not_removed
from dicehall.games.private import Remind
from dicehall.rooms.identity import device_of
from dicehall.web import http, invites
from dicehall.web.services import address, services
from dicehall_protocol import Refused
from dicehall_protocol.push import (
    OwnRoom,
    OwnRooms,
    PushKey,
    Reminder,
    ReminderOutcome,
    RoomStatus,
    RoomStatuses,
    Subscribe,
    Unsubscribe,
)

_subscribe = msgspec.json.Decoder(Subscribe)
_unsubscribe = msgspec.json.Decoder(Unsubscribe)
_reminder = msgspec.json.Decoder(Reminder)
_own_rooms = msgspec.json.Decoder(OwnRooms)


async def key(request: Request) -> Response:
    return http.reply(PushKey((await services(request).worker.push.key()).public))


async def subscribe(request: Request) -> Response:
    shared, device = services(request), http.sender(request)
    asked, room = await http.read_json(request, _subscribe), await http.room_of(request)
    if not await room.look(lambda state: device in state.devices):
        raise Refused("not_seated", "Sit down to be sent notices.")
    site = urlsplit(invites.root_url(shared.config, str(request.base_url))).hostname
    await shared.worker.push.subscriptions.add(room.code, device, asked, f"https://{site}")
    return http.reply({})


async def unsubscribe(request: Request) -> Response:
    asked, room = await http.read_json(request, _unsubscribe), await http.room_of(request)
    subscriptions = services(request).worker.push.subscriptions
    await subscriptions.remove(room.code, http.sender(request), asked.endpoint)
    return http.reply({})


async def remind(request: Request) -> Response:
    push, device = services(request).worker.push, http.sender(request)
    player, room = (await http.read_json(request, _reminder)).player, await http.room_of(request)
    owner, notice = await room.look(lambda state: notices.reminder(state, player, device))
    if owner in await room.looking():
        return http.reply(ReminderOutcome("looking"))
    if not owner or not (subscribed := await push.subscriptions.of(room.code, [owner])):
        return http.reply(ReminderOutcome("unsubscribed"))
    await room.look(lambda _: None, Remind(player), device)  # the log keeps the limit, for all workers
    push.send(notice, owner, subscribed[owner])
    return http.reply(ReminderOutcome("sent"))


async def statuses(request: Request) -> Response:
    found: list[RoomStatus] = []
    gone: list[str] = []

    async def read(own: OwnRoom) -> None:
        device = device_of(own.token)

        def see(state: Room) -> RoomStatus:
            require_not_removed(state, device)
            return notices.status(state, device)

        try:
            room = await services(request).limiter.find(address(request), own.code, device)
            found.append(await room.look(see))
        except Refused as refusal:
            if refusal.code in ("no_room", "removed"):
                gone.append(own.code)

    await asyncio.gather(*map(read, (await http.read_json(request, _own_rooms)).rooms))
    return http.reply(RoomStatuses(found, gone))


ROUTES = [
    Route("/api/push-key", key),
    Route("/api/statuses", statuses, methods=["POST"]),
    Route("/api/rooms/{code}/push", subscribe, methods=["PUT"]),
    Route("/api/rooms/{code}/push", unsubscribe, methods=["DELETE"]),
    Route("/api/rooms/{code}/remind", remind, methods=["POST"]),
]
