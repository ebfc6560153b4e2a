"""The rank chart, the plan, and prizes in and out."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import cast

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall import spreadsheets
from dicehall.games import Room, lobby
from dicehall.games.mooncake.handout import handout
from dicehall.games.mooncake.plan import plan
from dicehall.rules.mooncake import RULE_SETS, chart
from dicehall.web import http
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
    return http.reply(await asyncio.to_thread(plan, settings, asked.players, asked.cards))


async def parse_prizes(request: Request) -> Response:
    query = http.read_query(request, _Query)
    data = await http.read_body(request, spreadsheets.MAX_BYTES)
    return http.reply(await asyncio.to_thread(spreadsheets.read_prizes, data, query.rules, query.language))


async def template(request: Request) -> Response:
    return http.download(spreadsheets.template(http.read_query(request, _Query).language), _CSV, "prizes.csv")


async def handout_json(request: Request) -> Response:
    return http.reply(await _handout(request))


async def handout_csv(request: Request) -> Response:
    language, found = http.read_query(request, _Query).language, await _handout(request)
    name = f"{'rehearsal' if found.rehearsal else 'prizes'}-{found.code}-{found.game}.csv"
    return http.download(spreadsheets.handout_csv(found, language), _CSV, name)


async def _handout(request: Request) -> Handout:
    room, played = await http.played_game(request)
    if not isinstance(played.end.settings, MooncakeSettings):
        raise Refused("no_game", "Only Mooncake has prizes to hand out.")

    def see(now: Room) -> Callable[[], Handout]:
        collected, games = set(now.collected.get(played.end.games, ())), max(now.results(), default=0)
        return partial(handout, played.end, games=games, collected=collected, names=dict(now.corrected))

    return await asyncio.to_thread(await room.look(see))


ROUTES = [
    Route("/api/mooncake/chart", rank_chart),
    Route("/api/mooncake/plan", make_plan, methods=["POST"]),
    Route("/api/prizes/parse", parse_prizes, methods=["POST"]),
    Route("/api/prizes/template.csv", template),
    Route("/api/rooms/{code}/handout", handout_json),
    Route("/api/rooms/{code}/handout.csv", handout_csv),
]
