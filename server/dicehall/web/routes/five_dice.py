"""The guide and the coach."""

import pickle
from collections import defaultdict
from copy import deepcopy
from itertools import product

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.bots.five_dice import Expectations, coach
from dicehall.games import Room, turns
from dicehall.games.five_dice import same_dice
from dicehall.rooms.bots import OnDisk
from dicehall.rooms.past import GameLog
from dicehall.rooms.precomputed import Loader
from dicehall.rules.five_dice import BOXES, ROLLS
from dicehall.web import heavy, http
from dicehall.web.services import services
from dicehall_protocol import Refused
from dicehall_protocol.base import Dice
from dicehall_protocol.five_dice import (
    Card,
    FiveDiceSettings,
    FiveDiceTable,
    Hint,
    PerfectGame,
    Review,
    Rolled,
    Scored,
)

_hint = msgspec.json.Decoder(Hint)


class _Whose(msgspec.Struct):
    player: int


async def guide(request: Request) -> Response:
    return await heavy.reply(request, coach.guide)


async def hint(request: Request) -> Response:
    command = await http.read_json(request, _hint)

    def see(room: Room) -> tuple[Card, Dice, int]:
        table, player = turns.at_step(room, command.step)
        assert isinstance(table, FiveDiceTable)
        assert table.turn
        return deepcopy(table.cards[player.id]), table.turn.dice, table.rolls_made

    room = await http.room_of(request)
    position = await room.look(see, command, http.sender(request))
    loader: Loader[Expectations] = services(request).worker.bots.loaders["five_dice"]
    return http.reply(coach.advise(*position, await loader.get()))


async def review(request: Request) -> Response:
    player = http.read_query(request, _Whose).player
    room, end = await http.finished_game(request)
    cards = await heavy.shared(
        request, _turns_by_player, await services(request).archive.log(room, end.number)
    )
    if player not in cards:
        raise Refused("no_player", f"Player {player} has no Five Dice card in that game.")
    return await heavy.reply(request, _review, cards[player], await _expectations(request))


async def perfect(request: Request) -> Response:
    _, end = await http.finished_game(request)
    if not isinstance(end.settings, FiveDiceSettings) or not end.settings.same_dice:
        raise Refused("no_game", "That game was not played with same dice.")
    draw = services(request).worker.options.dice
    rolls = product(range(len(BOXES)), range(ROLLS))
    drawn = {roll: draw(end.dice_key, *same_dice.source(*roll)).faces for roll in rolls}
    return await heavy.reply(request, _perfect_game, drawn, await _expectations(request))


async def _expectations(request: Request) -> OnDisk:
    return await services(request).worker.bots.precomputed("five_dice")


def _turns_by_player(log: GameLog) -> dict[int, bytes]:
    """A crowd's reviews share one replay. The turns stay packed while the worker holds them."""
    moves = defaultdict(list)
    for event in log.played().events:
        if isinstance(event, Rolled | Scored):
            moves[event.player].append(event)
    return {player: pickle.dumps(coach.turns_of(own, player)) for player, own in moves.items()}


def _review(turns: bytes, expectations: OnDisk) -> Review:
    return coach.review(pickle.loads(turns), expectations.load())


def _perfect_game(drawn: dict[tuple[int, int], Dice], expectations: OnDisk) -> PerfectGame:
    return coach.perfect_game(lambda done, made: drawn[done, made], expectations.load())


ROUTES = [
    Route("/api/five-dice/guide", guide),
    Route("/api/rooms/{code}/hint", hint, methods=["POST"]),
    Route("/api/rooms/{code}/review/{player}", review),
    Route("/api/rooms/{code}/perfect", perfect),
]
