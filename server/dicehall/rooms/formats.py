"""How commits and snapshots are stored. Each carries the format's version.

What one release stores, all later ones must open. A new field with a default keeps the version,
unless it is a setting, which older releases would refuse. Any other change raises it, and converts
older payloads here, where they are read.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Raw, Struct

from dicehall.games import Room
from dicehall.games.private import AnyPrivate
from dicehall_protocol import Refused
from dicehall_protocol.base import Event
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import AnyEvent

FORMAT = 1


class _Stored(Struct):
    format: int
    at: int = 0
    body: Raw = Raw(b"null")


_stored = msgspec.json.Decoder(_Stored)
_raw_events = msgspec.json.Decoder(list[Raw])
_event: msgspec.json.Decoder[Any] = msgspec.json.Decoder(AnyEvent | AnyPrivate)
_room = msgspec.json.Decoder(Room)


def pack_commit(at: int, events: Iterable[bytes]) -> bytes:
    return _pack(at, b"[%b]" % b",".join(events))


def unpack_commit(payload: bytes) -> tuple[int, list[tuple[Event, bytes]]]:
    """Its time, and each event with its JSON, which sockets are sent as it is."""
    stored = _unpack(payload)
    return stored.at, [(_event.decode(raw), bytes(raw)) for raw in _raw_events.decode(stored.body)]


def events_of(payloads: Iterable[bytes]) -> Iterator[Event]:
    return (event for payload in payloads for event, _ in unpack_commit(payload)[1])


def pack_snapshot(at: int, room: Room) -> bytes:
    return _pack(at, encode(room))


def unpack_snapshot(payload: bytes) -> tuple[int, Room]:
    stored = _unpack(payload)
    return stored.at, _room.decode(stored.body)


def _pack(at: int, body: bytes) -> bytes:
    return b'{"format":%d,"at":%d,"body":%b}' % (FORMAT, at, body)


def _unpack(payload: bytes) -> _Stored:
    stored = _stored.decode(payload)
    if stored.format > FORMAT:
        raise Refused(
            "newer_format",
            f"A newer Dicehall stored this room, in format {stored.format}; this one reads up to {FORMAT}.",
        )
    return stored
