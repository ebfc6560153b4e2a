"""The way to Redis: an address, and the connection on which batches of calls run."""

import re
from collections.abc import Callable, Sequence
from hashlib import sha1
from importlib.resources import files
from typing import cast
from urllib.parse import urlsplit

import hiredis
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.exceptions import AuthenticationError, NoScriptError, RedisError, ResponseError

from dicehall.store.log import StoreError, Unavailable

SCRIPT = files(__package__).joinpath("redis.lua").read_bytes()
SCRIPT_SHA = sha1(SCRIPT, usedforsecurity=False).hexdigest()

Call = tuple[str | bytes | int, ...]  # a function of the script, how many arguments it has, and those

# Far quicker than redis-py's packer. Its own annotation admits only commands of one word.
pack = cast(Callable[[tuple[str | bytes | int, ...]], bytes], hiredis.pack_command)

# Time-outs and retries are ours. With none of its own, redis-py also cannot swallow a cancellation.
BARE = {
    "protocol": 2,
    "decode_responses": False,
    "driver_info": None,
    "health_check_interval": 0,
    "retry_on_error": (),
    "retry_on_timeout": False,
    "socket_connect_timeout": None,
    "socket_timeout": None,
}


def connection_to(url: str) -> AbstractConnection:
    """A connection that opens when it is first used."""
    try:
        parts = urlsplit(url)
        # redis-py would take a mistyped database for 0, and a password with a bare / for the host.
        if parts.scheme != "unix" and not (
            parts.hostname and re.fullmatch(r"/?\d*/?", parts.path) and "@" not in parts.fragment
        ):
            raise ValueError
        options = {**parse_url(url), **BARE}
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)  # type: ignore[operator]
    except (ValueError, TypeError, RedisError):
        # Their messages can quote the password.
        raise StoreError(
            "the Redis URL is not valid: write redis://[:PASSWORD@]HOST[:PORT][/NUMBER], "
            "with any punctuation in the password percent-encoded"
        ) from None
    return connection


class Link:
    def __init__(self, url: str, worker: str) -> None:
        self._connection = connection_to(url)
        self._worker = worker
        place = dict(self._connection.repr_pieces())  # type: ignore[no-untyped-call]
        self.name = f"Redis at {place.get('path') or '{host}:{port}'.format_map(place)}"

    async def run(self, calls: list[Call]) -> Sequence[object]:
        words: list[str | bytes | int] = ["EVALSHA", SCRIPT_SHA, 0, self._worker]
        for call in calls:
            words += call
        packed = pack(tuple(words))
        # A connection that died while idle shows it only now. Every call is safe to send twice.
        for _ in range(2):
            try:
                results = await self._evaluate(packed)
            except (RedisError, OSError) as error:
                await self.close()
                failure = self._explain(error)
            else:
                return [self._convert(result) for result in results]
        raise failure

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    async def _evaluate(self, packed: bytes) -> list[object]:
        try:
            return await self._ask(packed)
        except NoScriptError:
            await self._ask(pack(("SCRIPT", "LOAD", SCRIPT)))
            return await self._ask(packed)

    async def _ask(self, packed: bytes) -> list[object]:
        await self._connection.send_packed_command(packed, check_health=False)
        reply: list[object] = await self._connection.read_response()
        return reply

    def _convert(self, result: object) -> object:
        if isinstance(result, int):  # Redis has no booleans, so the script answers 0 or 1
            return bool(result)
        return self._explain(result) if isinstance(result, Exception) else result

    def _explain(self, error: Exception) -> Unavailable:
        if isinstance(error, AuthenticationError):
            return Unavailable(f"{self.name} refused the login: the URL's password is wrong or missing")
        cause = " ".join(str(error).split())
        if password := self._connection.password:
            cause = cause.replace(password, "***")  # a server that does not know AUTH quotes it back
        if isinstance(error, ResponseError):
            return Unavailable(f"{self.name} refused: {cause}")
        return Unavailable(f"cannot reach {self.name}: {cause}")
