"""The rank chart, the plan, and the hand-out list."""

from typing import NamedTuple, cast

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall import spreadsheets
from dicehall.games import Room, lobby
from dicehall.games.mooncake.handout import handout
from dicehall.games.mooncake.plan import plan
from dicehall.rooms.past import GameEnd
from dicehall.rules.mooncake import RULE_SETS, chart
from dicehall.web import heavy, http
from dicehall.web.routes.mooncake import saved_bowl
from dicehall_protocol import Refused
from dicehall_protocol.api import ChartRow, Handout, PlanRequest
from dicehall_protocol.mooncake import MooncakeSettings, Rules

_CSV = "text/csv; charset=utf-8"
_plan_request = msgspec.json.Decoder(PlanRequest)


class _Query(msgspec.Struct):
    rules: Rules = "philippine"
    language: str = "en"

    def __post_init__(self) -> None:
        spreadsheets.check_language(self.language)


async def rank_chart(request: Request) -> Response:
    return http.reply([ChartRow(*row) for row in chart(RULE_SETS[http.read_query(request, _Query).rules])])


async def make_plan(request: Request) -> Response:
    asked = await http.read_json(request, _plan_request, "bad_settings")
    settings = cast("MooncakeSettings", lobby.complete(asked.settings))
    return await heavy.reply(request, plan, settings, asked.players, asked.cards)


async def handout_json(request: Request) -> Response:
    _, end, since = await _handing_out(request)
    return await heavy.reply(request, _handout, end, since)


async def handout_csv(request: Request) -> Response:
    language = http.read_query(request, _Query).language
    code, end, since = await _handing_out(request)
    name = f"{'rehearsal' if end.rehearsal else 'prizes'}-{code}-{end.number}.csv"
    return await heavy.reply(request, _handout_csv, end, since, language, media_type=_CSV, filename=name)


class _Since(NamedTuple):
    """What has changed in the room since a game ended."""

    games: int
    collected: frozenset[int]
    names: dict[int, str]


async def _handing_out(request: Request) -> tuple[str, GameEnd, _Since]:
    room, end = await http.finished_game(request)
    if not isinstance(end.settings, MooncakeSettings):
        raise Refused("no_game", "Only Mooncake has prizes to hand out.")

    def see(now: Room) -> _Since:
        collected = frozenset(now.collected.get(end.number, ()))
        return _Since(max(now.results(), default=0), collected, dict(now.corrected))

    return room.code, end, await room.look(see)


def _handout(end: GameEnd, since: _Since) -> Handout:
    return handout(end.room(), games=since.games, collected=since.collected, names=since.names)


def _handout_csv(end: GameEnd, since: _Since, language: str) -> bytes:
    return spreadsheets.handout_csv(_handout(end, since), language)


ROUTES = [
    Route("/api/mooncake/chart", rank_chart),
    Route("/api/mooncake/plan", make_plan, methods=["POST"]),
    Route("/api/rooms/{code}/handout", handout_json),
    Route("/api/rooms/{code}/handout.csv", handout_csv),
    *saved_bowl.ROUTES,
]
