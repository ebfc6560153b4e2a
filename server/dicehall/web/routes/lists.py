"""Reading a host's lists of prizes and of guests. Nothing is stored."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dicehall import spreadsheets
from dicehall.web import heavy, http
from dicehall_protocol.api import GuestPreview, PrizePreview
from dicehall_protocol.codec import decode
from dicehall_protocol.mooncake import Rules
from dicehall_protocol.spreadsheets import MAX_LIST_BYTES, PreviewRequest, SheetAnswers

_CSV = "text/csv; charset=utf-8"
_PREVIEW_BYTES = MAX_LIST_BYTES * 3 // 2  # a file in base64, and the answers
_preview_request = msgspec.json.Decoder(PreviewRequest)


class _Query(msgspec.Struct):
    rules: Rules = "philippine"
    language: str = "en"

    def __post_init__(self) -> None:
        spreadsheets.check_language(self.language)


async def parse_prizes(request: Request) -> Response:
    query, data = http.read_query(request, _Query), await http.read_body(request, MAX_LIST_BYTES)
    return await heavy.reply(request, spreadsheets.read_prizes, data, query.rules, query.language)


async def parse_guests(request: Request) -> Response:
    query, data = http.read_query(request, _Query), await http.read_body(request, MAX_LIST_BYTES)
    return await heavy.reply(request, spreadsheets.read_guests, data, query.language)


async def preview_prizes(request: Request) -> Response:
    query, body = http.read_query(request, _Query), await http.read_body(request, _PREVIEW_BYTES)
    return await heavy.reply(request, _prize_preview, body, query.rules)


async def preview_guests(request: Request) -> Response:
    return await heavy.reply(request, _guest_preview, await http.read_body(request, _PREVIEW_BYTES))


async def prize_template(request: Request) -> Response:
    return http.download(spreadsheets.template(http.read_query(request, _Query).language), _CSV, "prizes.csv")


async def guest_template(request: Request) -> Response:
    language = http.read_query(request, _Query).language
    return http.download(spreadsheets.guest_template(language), _CSV, "guests.csv")


def _prize_preview(body: bytes, rules: Rules) -> PrizePreview:
    return spreadsheets.preview_prizes(*_asked(body), rules)


def _guest_preview(body: bytes) -> GuestPreview:
    return spreadsheets.preview_guests(*_asked(body))


def _asked(body: bytes) -> tuple[str | bytes, SheetAnswers]:
    asked: PreviewRequest = decode(_preview_request, body)
    return asked.text if asked.file is None else asked.file, asked.answers


ROUTES = [
    Route("/api/prizes/parse", parse_prizes, methods=["POST"]),
    Route("/api/prizes/preview", preview_prizes, methods=["POST"]),
    Route("/api/prizes/template.csv", prize_template),
    Route("/api/guests/parse", parse_guests, methods=["POST"]),
    Route("/api/guests/preview", preview_guests, methods=["POST"]),
    Route("/api/guests/template.csv", guest_template),
]
