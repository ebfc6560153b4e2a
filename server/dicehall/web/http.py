"""Reading requests and writing replies. Whatever goes wrong becomes a named refusal."""

from io import BytesIO
from typing import TypeVar
from urllib.parse import unquote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from dicehall.rooms import metrics
from dicehall.rooms.identity import device_of
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.past import GameEnd
from dicehall.rooms.precomputed import PrecomputeFailed
from dicehall.rooms.refusals import internal, to_wire, unavailable
from dicehall.store.log import Unavailable
from dicehall.web.services import address, services
from dicehall_protocol import Refused
from dicehall_protocol.codec import decode, encode
from dicehall_protocol.refusals import Code

T = TypeVar("T")

_STATUS: dict[Code, int] = {
    "password": 401,
    "not_host": 403,
    "removed": 403,
    "no_room": 404,
    "no_game": 404,
    "no_player": 404,
    "not_found": 404,
    "stale": 409,
    "newer_format": 409,
    "too_large": 413,
    "too_fast": 429,
    "internal": 500,
    "unavailable": 503,
    "server_full": 503,
}


def reply(body: object, status: int = 200) -> Response:
    content = body if isinstance(body, bytes) else encode(body)
    return Response(content, status, reply_headers(), "application/json")


def download(content: bytes, media_type: str, filename: str) -> Response:
    return Response(content, headers=reply_headers(filename), media_type=media_type)


def reply_headers(filename: str | None = None) -> dict[str, str]:
    saved_as = {"Content-Disposition": f'attachment; filename="{filename}"'} if filename else {}
    return {"Cache-Control": "no-store"} | saved_as


async def refusal_reply(request: Request, error: Exception) -> Response:
    status = None
    if isinstance(error, Refused):
        refusal = error
    elif isinstance(error, Unavailable):
        services(request).worker.outage(error)
        refusal = unavailable()
    elif isinstance(error, PrecomputeFailed):
        refusal = Refused("unavailable", "The coach could not be started. The server's log says why.")
    elif isinstance(error, HTTPException):
        refusal, status = Refused("not_found", f"{error.detail}."), error.status_code
    else:
        refusal = internal()
    metrics.REFUSALS.labels(refusal.code).inc()
    return reply(to_wire(refusal), status or _STATUS.get(refusal.code, 400))


async def read_body(request: Request, most: int) -> bytes:
    too_large = Refused("too_large", f"The body is over the limit of {most:,} bytes.", most=most)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    body = BytesIO()  # which hands over its bytes without copying them
    try:
        async for chunk in request.stream():
            body.write(chunk)
            if body.tell() > most:
                raise too_large
    except ClientDisconnect:
        raise Refused("bad_message", "The body was cut short.") from None
    return body.getvalue()


async def read_json(request: Request, decoder: msgspec.json.Decoder[T], code: Code = "bad_message") -> T:
    return decode(decoder, await read_body(request, services(request).config.limits.frame_bytes), code)


def read_query(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.convert({**request.query_params, **request.path_params}, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("bad_message", str(error)[:200]) from None


def bearer(request: Request) -> str:
    """Percent-encoded, since a header cannot carry every password."""
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return unquote(credential.strip()) if scheme.lower() == "bearer" else ""


def sender(request: Request) -> str:
    """The device whose token the request carries."""
    return device_of(bearer(request))


async def room_of(request: Request) -> LiveRoom:
    code, device = request.path_params["code"], sender(request)
    limiter = services(request).limiter
    room = await limiter.find(address(request), code, device)
    if request.method in ("POST", "PUT") and room.knows(device):
        room.payer = limiter.payer(address(request), room.code)
    return room


def allow_storing(request: Request, room: LiveRoom, size: int = 0) -> None:
    """For a route that stores much. `size` is what goes beside the log, which is charged for by itself."""
    limiter = services(request).limiter
    payer = limiter.payer(address(request), room.code)
    limiter.space.allow_large_change(payer)
    payer.account.stored.charge(size)


class _Which(msgspec.Struct):
    game: int | None = None


async def finished_game(request: Request) -> tuple[LiveRoom, GameEnd]:
    number = read_query(request, _Which).game
    end = await services(request).archive.game(await room_of(request), number)
    return await room_of(request), end  # again, since a room may be put away during a long replay
