"""Pub/sub: what other workers do to the rooms that this worker follows."""

import asyncio
import logging
from collections.abc import Callable, Iterator

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from dicehall.store.batch import TIMEOUT_S
from dicehall.store.log import Commit, Follower, Head
from dicehall.store.redis_link import explain, pack

PING_S = 0.5
RETRY_S = 0.2

logger = logging.getLogger(__name__)


Command = tuple[str | bytes, ...]


class Hints:
    """The subscription to one server."""

    def __init__(self, connection: AbstractConnection, worker: str) -> None:
        self._connection = connection
        self._prefix = f"dicehall:{worker}:"
        self._followers: dict[bytes, Follower] = {}  # by channel
        self._changed: set[bytes] = set()  # channels about which Redis has yet to be told
        self._wake = asyncio.Event()
        self._closed = False
        self._working = False  # the server has answered since the connection was last made
        self._unwanted = False  # the connection leads to a primary that was demoted
        self._task = asyncio.create_task(self._stay_subscribed())

    def follow(self, code: str, follower: Follower) -> None:
        channel = self._channel(code)
        self._followers[channel] = follower
        self._changed.add(channel)
        self._wake.set()

    def unfollow(self, code: str) -> None:
        channel = self._channel(code)
        if self._followers.pop(channel, None) is not None:
            self._changed.add(channel)
            self._wake.set()

    def missed(self, code: str) -> None:
        self._tell(self._channel(code), tell_missed)

    def all_missed(self) -> None:
        for channel in list(self._followers):
            self._tell(channel, tell_missed)

    def reconnect(self) -> None:
        self._unwanted = True
        self._wake.set()

    async def close(self) -> None:
        self._closed = True
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._connection.disconnect(nowait=True)

    def _channel(self, code: str) -> bytes:
        return (self._prefix + code).encode()

    async def _stay_subscribed(self) -> None:
        while not self._closed:
            self._changed = set(self._followers)
            self._working = self._unwanted = False
            try:
                # A frozen server looks like silence, so each answer to a ping puts off this deadline.
                async with asyncio.timeout(TIMEOUT_S) as deadline:
                    await self._connection.connect()  # type: ignore[no-untyped-call]
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(self._speak())
                        tasks.create_task(self._listen(deadline))
            except* (RedisError, OSError) as errors:
                self._lost(errors.exceptions[0])
            await self._connection.disconnect(nowait=True)
            if not self._closed:
                await asyncio.sleep(RETRY_S)

    def _lost(self, error: Exception) -> None:
        if self._working:  # and not again for each try that follows
            logger.warning("Lost the hints from other workers: %s", explain(self._connection, error))

    async def _speak(self) -> None:
        while self._connection.is_connected:  # or else sending would reconnect, with no subscriptions
            if self._unwanted:
                raise ConnectionAbortedError("it is no longer the primary")
            self._wake.clear()
            changed, self._changed = self._changed, set()
            followed = {channel for channel in changed if channel in self._followers}
            commands = [("PING",), *self._commands(followed, changed - followed)]
            await self._connection.send_packed_command([pack(each) for each in commands])
            timer = asyncio.get_running_loop().call_later(PING_S, self._wake.set)
            await self._wake.wait()
            timer.cancel()

    def _commands(self, followed: set[bytes], dropped: set[bytes]) -> Iterator[Command]:
        if followed:
            yield "SUBSCRIBE", *followed
        if dropped:
            yield "UNSUBSCRIBE", *dropped

    async def _listen(self, deadline: asyncio.Timeout) -> None:
        while True:
            match await self._connection.read_response():
                case [b"message", channel, message]:
                    self._tell(channel, hear, message)
                case [b"subscribe", channel, _]:
                    self._tell(channel, tell_missed)
                case b"PONG" | [b"pong", _]:
                    self._put_off(deadline)

    def _put_off(self, deadline: asyncio.Timeout) -> None:
        self._working = True
        if not deadline.expired():
            deadline.reschedule(asyncio.get_running_loop().time() + TIMEOUT_S)

    def _tell(self, channel: bytes, deliver: Callable[..., None], *message: bytes) -> None:
        if (follower := self._followers.get(channel)) is not None:
            try:
                deliver(follower, *message)
            except Exception:  # one room's failure must not deafen the others
                logger.exception("a follower failed")


def tell_missed(follower: Follower) -> None:
    follower.missed()


def hear(follower: Follower, message: bytes) -> None:
    kind, _, rest = message.partition(b" ")
    if kind == b"commit":
        parent_seq, parent_id, commit_id, payload = rest.split(b" ", 3)
        parent = Head(int(parent_seq), parent_id.decode())
        follower.committed(parent, Commit(Head(parent.seq + 1, commit_id.decode()), payload))
    elif kind == b"forward":
        follower.forwarded(rest)
    elif kind == b"note":
        follower.noted(rest)
    else:
        follower.missed()
