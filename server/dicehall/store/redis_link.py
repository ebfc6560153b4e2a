"""The way to one Redis server: an address, and the connection on which scripts run."""

import re
from collections.abc import Callable, Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

import hiredis
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.exceptions import (
    AuthenticationError,
    NoScriptError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)

from dicehall.store.log import Full, StoreError, Unavailable

SCRIPT = files(__package__).joinpath("redis.lua").read_bytes()
SCRIPT_SHA = sha1(SCRIPT, usedforsecurity=False).hexdigest()
REPLICA_WAIT_MS = 1000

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


def connection_to(url: str, **address: str | int) -> AbstractConnection:
    """A connection that opens when it is first used. A `host` and `port` replace those of the URL."""
    try:
        parts = urlsplit(url)
        # redis-py would take a mistyped database for 0, and a password with a bare / for the host.
        if parts.scheme != "unix" and not (
            parts.hostname and re.fullmatch(r"/?\d*/?", parts.path) and "@" not in parts.fragment
        ):
            raise ValueError
        options = {**parse_url(url), **BARE, **address}
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)  # type: ignore[operator]
    except (ValueError, TypeError, RedisError):
        # Their messages can quote the password.
        raise StoreError(
            "the Redis URL is not valid: write redis://[:PASSWORD@]HOST[:PORT][/NUMBER], "
            "with any punctuation in the password percent-encoded"
        ) from None
    return connection


def name_of(connection: AbstractConnection) -> str:
    place = dict(connection.repr_pieces())  # type: ignore[no-untyped-call]
    return f"Redis at {place.get('path') or '{host}:{port}'.format_map(place)}"


def explain(connection: AbstractConnection, error: Exception) -> Unavailable:
    name = name_of(connection)
    if isinstance(error, AuthenticationError):
        return Unavailable(f"{name} refused the login: the URL's password is wrong or missing")
    cause = " ".join(str(error).split()) or "it does not answer"
    if password := connection.password:
        cause = cause.replace(password, "***")  # a server that does not know AUTH quotes it back
    if isinstance(error, OutOfMemoryError):
        return Full(f"{name} is full: {cause}")
    if isinstance(error, ResponseError):
        return Unavailable(f"{name} refused: {cause}")
    return Unavailable(f"cannot reach {name}: {cause}")


class Script(NamedTuple):
    """One run of redis.lua."""

    calls: list[Call]
    keys: tuple[str, ...] = ()  # a cluster must be told them
    asking: bool = False  # for keys that have reached this node ahead of their slot


# A result for each call, or why Redis would not run the script.
Outcome = list[object] | ResponseError


class Link:
    def __init__(
        self, connection: AbstractConnection, worker: str, replicas: int, reconnected: Callable[[], None]
    ) -> None:
        """No result is given until `replicas` replicas have all that it rests on.

        `reconnected` is called when the address has been dialled again, because it led to a replica.
        """
        self.name = name_of(connection)
        self._connection = connection
        self._header = (worker.encode(), b"%d" % replicas)
        self._replicas = replicas
        self._reconnected = reconnected
        self._demoted = False

    async def run(self, scripts: Sequence[Script]) -> list[Outcome]:
        """They go in one write, and so share a sync to disk."""
        commands = []
        for calls, keys, asking in scripts:
            words: list[str | bytes | int] = ["EVALSHA", SCRIPT_SHA, len(keys), *keys, *self._header]
            for call in calls:
                words += call
            if asking:
                commands.append(pack(("ASKING",)))
            commands.append(pack(tuple(words)))
        if self._replicas:
            commands.append(pack(("WAIT", self._replicas, REPLICA_WAIT_MS)))
        # A connection that died while idle, or a primary that was demoted, shows it only now.
        # Every call is safe to send twice.
        try:
            outcomes = await self._try(commands)
            if not self._demoted:
                return outcomes
        except Unavailable:
            pass
        return await self._try(commands)

    async def close(self) -> None:
        await self._connection.disconnect(nowait=True)

    def explain(self, error: Exception) -> Unavailable:
        return explain(self._connection, error)

    async def _try(self, commands: list[bytes]) -> list[Outcome]:
        try:
            replies = await self._ask(commands)
        except (RedisError, OSError) as error:
            await self.close()
            raise self.explain(error) from None
        if self._demoted:
            self._demoted = False
            self._reconnected()
        shortfall = self._shortfall(replies.pop()) if self._replicas else None
        outcomes: list[Outcome] = []
        for reply in replies:
            if isinstance(reply, list):
                outcomes.append([shortfall] * len(reply) if shortfall else list(map(self._convert, reply)))
            elif reply != b"OK":  # to ASKING
                outcomes.append(reply)
        if self._demoted:  # it keeps its connections open, though the address may now lead to its successor
            await self.close()
        return outcomes

    async def _ask(self, commands: list[bytes], may_load: bool = True) -> list[Any]:
        await self._connection.send_packed_command(commands, check_health=False)
        replies, forgotten = [], False
        for _ in commands:
            try:
                replies.append(await self._connection.read_response())
            except ResponseError as error:
                replies.append(error)
                forgotten |= isinstance(error, NoScriptError)
        if forgotten and may_load:
            await self._connection.send_packed_command(pack(("SCRIPT", "LOAD", SCRIPT)), check_health=False)
            await self._connection.read_response()
            return await self._ask(commands, may_load=False)
        return replies

    def _shortfall(self, answer: int | ResponseError) -> Unavailable | None:
        """Of the answer to WAIT."""
        if isinstance(answer, ResponseError):
            self._demoted = True  # a replica refuses to wait
            return self.explain(answer)
        if answer < self._replicas:
            return Unavailable(
                f"{self.name} had {answer} of {self._replicas} replicas in step after {REPLICA_WAIT_MS} ms"
            )
        return None

    def _convert(self, result: object) -> object:
        if isinstance(result, int):  # Redis has no booleans, so the script answers 0 or 1
            return bool(result)
        if isinstance(result, Exception):
            self._demoted |= isinstance(result, ReadOnlyError)
            return self.explain(result)
        return result
