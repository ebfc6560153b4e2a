"""Sharded pub/sub: a room's hints stay on the primary that holds the room.

A script there cannot read the list of workers, which is in another slot. So a room has one channel for
all its followers, on which each ignores itself, beside the channel that each has for forwarded commands.
redis-py's own sharded subscriber polls the nodes in turn, and would not notice a frozen one.
"""

import asyncio
from collections.abc import Callable, Iterator

from redis.asyncio.connection import AbstractConnection
from redis.crc import key_slot
from redis.exceptions import MovedError

from dicehall.store.log import Follower
from dicehall.store.redis_hints import Command, Hints, hear, tell_missed
from dicehall.store.redis_link import connection_to
from dicehall.store.redis_slots import Address, SlotMap


class PrimaryHints(Hints):
    """A room goes by its common channel here."""

    def __init__(self, connection: AbstractConnection, worker: str, doubt: Callable[[], None]) -> None:
        super().__init__(connection, worker)
        self._worker = worker.encode()
        self._doubt = doubt

    def _channel(self, code: str) -> bytes:
        return f"dicehall:{{{code}}}:hints".encode()

    def _commands(self, followed: set[bytes], dropped: set[bytes]) -> Iterator[Command]:
        for verb, channels in (("SSUBSCRIBE", followed), ("SUNSUBSCRIBE", dropped)):
            for channel in channels:  # a command may name only one slot
                yield verb, channel + b":" + self._worker, channel

    async def _listen(self, deadline: asyncio.Timeout) -> None:
        while True:
            try:
                reply = await self._connection.read_response()
            except MovedError as moved:
                self._ask_again([each for each in self._followers if key_slot(each) == moved.slot_id])
                continue
            match reply:
                case [b"smessage", channel, signed]:
                    sender, _, message = signed.partition(b" ")
                    if sender != self._worker:
                        self._tell(channel.removesuffix(b":" + self._worker), hear, message)
                case [b"ssubscribe", channel, _]:
                    self._tell(channel, tell_missed)
                case [b"sunsubscribe", channel, _] if channel in self._followers:  # its slot has left
                    self._ask_again([channel])
                case b"PONG" | [b"pong", _]:
                    self._put_off(deadline)

    def _ask_again(self, channels: list[bytes]) -> None:
        """With the next ping, unless the map has by then given the rooms to another primary."""
        self._changed.update(channels)
        self._doubt()

    def _lost(self, error: Exception) -> None:
        super()._lost(error)
        self._doubt()


class ClusterHints:
    """Follows each room on the primary that holds it."""

    def __init__(self, url: str, worker: str, slots: SlotMap) -> None:
        self._url = url
        self._worker = worker
        self._slots = slots
        self._primaries: dict[Address, PrimaryHints] = {}
        self._rooms: dict[str, tuple[Address, Follower]] = {}
        self._closed = False

    def follow(self, code: str, follower: Follower) -> None:
        if self._closed:
            return
        address = self._slots.owner(code)
        if code in self._rooms and self._rooms[code][0] != address:
            self.unfollow(code)
        if address not in self._primaries:
            connection = connection_to(self._url, host=address[0], port=address[1])
            self._primaries[address] = PrimaryHints(connection, self._worker, self._slots.doubt)
        self._rooms[code] = address, follower
        self._primaries[address].follow(code, follower)

    def unfollow(self, code: str) -> None:
        if code in self._rooms:
            self._primaries[self._rooms.pop(code)[0]].unfollow(code)

    def missed(self, code: str) -> None:
        if code in self._rooms:
            self._primaries[self._rooms[code][0]].missed(code)

    def all_missed(self) -> None:
        for hints in self._primaries.values():
            hints.all_missed()

    def follow_map(self) -> list[PrimaryHints]:
        """Move the rooms whose slots have moved. Gives the subscriptions that are now to be closed."""
        for code, (address, follower) in list(self._rooms.items()):
            if self._slots.owner(code) != address:
                self.follow(code, follower)
        return [self._primaries.pop(each) for each in self._primaries.keys() - self._slots.tags.keys()]

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(hints.close() for hints in self._primaries.values()))
