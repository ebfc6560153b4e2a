"""Where each game begins in a room's log, so that it can be read without the games before it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec

from dicehall.store.log import Head, Store, Unavailable

_AT_A_TIME = 16


class Bookmark(NamedTuple):
    after: Head  # the commit before the one that holds `started`
    snapshot: bytes  # the room as it stood once `started` was applied


async def save(store: Store, code: str, head: Head, marks: Mapping[int, Bookmark]) -> None:
    """By game. One that is not saved costs a longer read, once."""
    if values := {_key(game): msgspec.msgpack.encode(mark) for game, mark in marks.items() if game > 1}:
        with suppress(Unavailable):
            await store.cache(code, head, values)


async def nearest(store: Store, code: str, game: int) -> Bookmark | None:
    """This game's, or else the latest before it. None is the start of the log."""
    games, count = range(game, 1, -1), 1
    while games:
        for found in filter(None, await store.cached(code, [_key(each) for each in games[:count]])):
            return msgspec.msgpack.decode(found, type=Bookmark)
        games, count = games[count:], _AT_A_TIME
    return None


def _key(game: int) -> str:
    return f"start:{game}"
