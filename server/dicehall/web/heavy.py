"""For routes whose work would hold up moves: a millisecond or more, or anything done to an upload.

The function runs in a child process, so it must be defined at the top of a module, and all that it needs
must be in its arguments. It may raise `Refused`.
"""

import asyncio
import gzip
import hashlib
import io
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from dicehall.rooms.past import GameEnd, GameLog, PastGame
from dicehall.web.http import reply_headers
from dicehall.web.services import address, services
from dicehall_protocol.codec import encode

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_PIECE_BYTES = 65_536
_MOST_COMPARED_BYTES = 500_000  # to hash a larger upload would itself hold up moves


class _Body(NamedTuple):
    plain: bytes
    gzipped: bytes


async def run(request: Request, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    return await services(request).offload.run((address(request), function), function, *arguments)


async def shared(request: Request, function: Callable[[*Ts], T], *arguments: *Ts) -> T:
    """As `run`, but requests with equal arguments share one result, which none may change."""
    return await services(request).once.get(
        _key(function, *arguments),
        lambda: run(request, function, *arguments),
        lambda result: len(pickle.dumps(result)),
    )


async def reply(
    request: Request,
    function: Callable[[*Ts], object],
    *arguments: *Ts,
    media_type: str = "application/json",
    filename: str | None = None,
) -> Response:
    """The function's result, as JSON unless it is bytes. It is built and gzipped once for equal arguments."""
    build = partial(services(request).offload.run, (address(request), function), _build, function, arguments)
    if any(isinstance(each, bytes) and len(each) > _MOST_COMPARED_BYTES for each in arguments):
        body = await build()
    else:
        key = _key(_build, function, *arguments)
        body = await services(request).once.get(key, build, lambda made: len(made.plain) + len(made.gzipped))
    content, headers = body.plain, reply_headers(filename) | {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = body.gzipped, "gzip"
    return _InPieces(content, headers=headers, media_type=media_type)


def _build(function: Callable[..., object], arguments: tuple[Any, ...]) -> _Body:
    result = function(*arguments)
    plain = result if isinstance(result, bytes) else encode(result)
    return _Body(plain, gzip.compress(plain, 6))


def _key(*parts: object) -> bytes:
    """A game that is over never changes, so its name stands for its megabytes."""
    pickler = pickle.Pickler(pickled := io.BytesIO())
    pickler.dispatch_table = dict.fromkeys((GameEnd, GameLog), _name_of)
    pickler.dump(parts)
    return hashlib.sha256(pickled.getvalue()).digest()


def _name_of(game: PastGame) -> tuple[type, tuple[str, int]]:
    return type(game), (game.instance, game.number)


class _InPieces(Response):
    """Moves go in between, and a slow reader holds one piece in memory rather than a copy of the whole."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        for at in range(0, len(self.body) + 1, _PIECE_BYTES):
            end = at + _PIECE_BYTES
            await send(
                {"type": "http.response.body", "body": self.body[at:end], "more_body": end <= len(self.body)}
            )
            await asyncio.sleep(0)
