"""The guide and the coach."""

import asyncio
from copy import deepcopy

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.bots.five_dice import Expectations, coach
from dicehall.games import Room, turns
from dicehall.games.five_dice import same_dice
from dicehall.rooms.identity import device_of
from dicehall.rooms.precomputed import Loader
from dicehall.web import http
from dicehall.web.services import services
from dicehall_protocol import Refused
from dicehall_protocol.base import Dice
from dicehall_protocol.five_dice import Card, FiveDiceSettings, FiveDiceTable, Hint

_hint = msgspec.json.Decoder(Hint)


class _Whose(msgspec.Struct):
    player: int


async def guide(request: Request) -> Response:
    return http.reply(await asyncio.to_thread(coach.guide))


async def hint(request: Request) -> Response:
    command = await http.read_json(request, _hint)

    def see(room: Room) -> tuple[Card, Dice, int]:
        table, player = turns.at_step(room, command.step)
        assert isinstance(table, FiveDiceTable)
        assert table.turn
        return deepcopy(table.cards[player.id]), table.turn.dice, table.rolls_made

    room = await http.room_of(request)
    position = await room.look(see, command, device_of(http.bearer(request)))
    return http.reply(coach.advise(*position, await _expectations(request)))


async def review(request: Request) -> Response:
    player = http.read_query(request, _Whose).player
    _, played = await http.played_game(request)
    if not (played_turns := coach.turns_of(played.events, player)):
        raise Refused("no_player", f"Player {player} has no Five Dice card in that game.")
    expectations = await _expectations(request)
    return http.reply(await asyncio.to_thread(coach.review, played_turns, expectations))


async def perfect(request: Request) -> Response:
    _, played = await http.played_game(request)
    settings, key = played.start.settings, played.start.key
    if not isinstance(settings, FiveDiceSettings) or not settings.same_dice:
        raise Refused("no_game", "That game was not played with same dice.")

    def drawn(rounds_done: int, rolls_made: int) -> Dice:
        return services(request).worker.options.dice(key, *same_dice.source(rounds_done, rolls_made)).faces

    return http.reply(await asyncio.to_thread(coach.perfect_game, drawn, await _expectations(request)))


async def _expectations(request: Request) -> Expectations:
    loader: Loader[Expectations] = services(request).worker.bots.loaders["five_dice"]
    return await loader.get()


ROUTES = [
    Route("/api/five-dice/guide", guide),
    Route("/api/rooms/{code}/hint", hint, methods=["POST"]),
    Route("/api/rooms/{code}/review/{player}", review),
    Route("/api/rooms/{code}/perfect", perfect),
]
