"""Routes that do not depend on the game."""

from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.games import Room, views
from dicehall.games.record import dumps, record_of
from dicehall.games.story import renamed, story_of
from dicehall.rooms.past import GameLog
from dicehall.rooms.refusals import unavailable
from dicehall.web import heavy, http, invites
from dicehall.web.services import address, services
from dicehall_protocol.api import Hall
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Settings
from dicehall_protocol.room import CardNumber
from dicehall_protocol.story import Story

_settings: msgspec.json.Decoder[Any] = msgspec.json.Decoder(Settings)


class _Inviting(msgspec.Struct):
    base: str | None = None
    card: CardNumber | None = None
    network: str | None = None


class _Seasons(msgspec.Struct):
    season: int | None = None
    before: int | None = None


async def health(request: Request) -> Response:
    if not services(request).worker.available:
        raise unavailable()
    return http.reply({"status": "ok"})


async def open_tables(request: Request) -> Response:
    shared = services(request)
    return http.reply(Hall(await shared.worker.open_tables(), bool(shared.config.create_password)))


async def create(request: Request) -> Response:
    shared = services(request)
    settings = await http.read_json(request, _settings, "bad_settings")
    shared.limiter.allow_creation(address(request), http.bearer(request), settings)
    return http.reply(await shared.worker.create(settings), 201)


async def view(request: Request) -> Response:
    def see(room: Room) -> bytes:
        return encode(views.view(room, None, views.table_in_sight(room, None, None)))

    return http.reply(await (await http.room_of(request)).look(see))


async def invite(request: Request) -> Response:
    query, room = http.read_query(request, _Inviting), await http.room_of(request)
    config, page = services(request).config, query.base or str(request.base_url)
    root = invites.root_url(config, page, query.network)
    choice = invites.networks_to_choose(config, page, address(request))
    return http.reply(invites.invite(root, room.code, query.card, choice))


async def record(request: Request) -> Response:
    room, end = await http.finished_game(request)
    log = await services(request).archive.log(room, end.number)
    return await heavy.reply(request, _record, log, filename=f"dicehall-{room.code}-{end.number}.json")


def _record(log: GameLog) -> bytes:
    return dumps(record_of(log.played()))


async def story(request: Request) -> Response:
    """Every phone at a party asks at once. Only the first needs the log, which is too large to keep long."""
    room, end = await http.finished_game(request)
    shared = services(request)

    async def tell() -> Story:
        return await heavy.run(request, _story, await shared.archive.log(room, end.number))

    told = await shared.once.get((_story, end.instance, end.number), tell, lambda made: len(encode(made)))
    room = await http.room_of(request)  # again, since it may have been put away meanwhile
    return http.reply(await room.look(lambda state: renamed(told, state)))


def _story(log: GameLog) -> Story:
    return story_of(log.played())


async def season(request: Request) -> Response:
    query, room = http.read_query(request, _Seasons), await http.room_of(request)
    return http.reply(await services(request).seasons.season(room, query.season, query.before))


ROUTES = [
    Route("/healthz", health),
    Route("/api/hall", open_tables),
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms/{code}", view),
    Route("/api/rooms/{code}/invite", invite),
    Route("/api/rooms/{code}/record", record),
    Route("/api/rooms/{code}/story", story),
    Route("/api/rooms/{code}/season", season),
]
