"""Mooncake's routes: the rank chart and the plan here, and the rest in the modules beside."""

from typing import cast

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall.games import lobby
from dicehall.games.mooncake.plan import plan
from dicehall.rules.mooncake import RULE_SETS, chart
from dicehall.web import heavy, http
from dicehall.web.routes.mooncake import handout, saved_bowl
from dicehall_protocol.api import ChartRow, PlanRequest
from dicehall_protocol.mooncake import MooncakeSettings, Rules

_plan_request = msgspec.json.Decoder(PlanRequest)


class _Query(msgspec.Struct):
    rules: Rules = "philippine"


async def rank_chart(request: Request) -> Response:
    return http.reply([ChartRow(*row) for row in chart(RULE_SETS[http.read_query(request, _Query).rules])])


async def make_plan(request: Request) -> Response:
    asked = await http.read_json(request, _plan_request, "bad_settings")
    settings = cast("MooncakeSettings", lobby.complete(asked.settings))
    return await heavy.reply(request, plan, settings, asked.players, asked.cards)


ROUTES = [
    Route("/api/mooncake/chart", rank_chart),
    Route("/api/mooncake/plan", make_plan, methods=["POST"]),
    *handout.ROUTES,
    *saved_bowl.ROUTES,
]
