"""How commits and snapshots are stored. Each names its format, and an older one is upgraded as it is read.

A new event, or a new field or setting with a default, keeps the format: what was stored before still
decodes, and a release that is too old to know it refuses the room by name. Any other change raises
FORMAT and adds a step to upgrades.py. The log itself is never rewritten.
"""

import asyncio
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from dicehall.games import Room, private
from dicehall.rooms import upgrades
from dicehall.store.batch import LARGE_BYTES
from dicehall_protocol import Refused
from dicehall_protocol.api import Refusal
from dicehall_protocol.base import Event
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import AnyEvent
from dicehall_protocol.registry import union_of

FORMAT = len(upgrades.STEPS) + 1
StoredEvent = union_of(private.Private, private.__name__) | AnyEvent


class Answer(Struct, array_like=True):
    """To a request that another worker forwarded. The commit that holds it has that request's events."""

    sender: str
    number: int
    refusals: dict[int, Refusal]  # by a command's place in the request


class Envelope(Struct, omit_defaults=True):
    format: int
    at: int = 0
    writer: str = ""  # the worker that appended it, if it will take other workers' commands
    answers: Sequence[Answer] = ()
    body: Raw = Raw(b"null")
    snapshot_size: int = 0  # of the one stored with this commit, so that all know when the next is due
    zipped: bytes = b""  # a whole envelope, which this one stands for


class Unpacked(NamedTuple):
    envelope: Envelope
    events: list[tuple[Event, bytes]]  # each with its JSON, which sockets are sent as it is


_envelope = msgspec.json.Decoder(Envelope)
_raw_events = msgspec.json.Decoder(list[Raw])
_event: msgspec.json.Decoder[Any] = msgspec.json.Decoder(StoredEvent)
_room = msgspec.json.Decoder(Room)


def commit_envelope(
    at: int, events: Iterable[bytes], writer: str = "", answers: Sequence[Answer] = (), snapshot_size: int = 0
) -> Envelope:
    return Envelope(FORMAT, at, writer, answers or (), Raw(b"[%b]" % b",".join(events)), snapshot_size)


def unpack_commit(payload: bytes) -> Unpacked:
    envelope = _open(payload)
    encoded = list(map(bytes, _raw_events.decode(envelope.body)))
    if envelope.format < FORMAT:
        encoded = [upgrades.event(each, envelope.format) for each in encoded]
    try:
        return Unpacked(envelope, list(zip(map(_event.decode, encoded), encoded, strict=True)))
    except msgspec.ValidationError as error:
        raise _unknown(error) from error


def events_of(payloads: Iterable[bytes]) -> Iterator[Event]:
    return (event for payload in payloads for event, _ in unpack_commit(payload).events)


def pack_snapshot(at: int, room: Room) -> bytes:
    return encode({"format": FORMAT, "at": at, "body": room})  # an envelope, without copying its body


async def zip_if_large(snapshot: bytes) -> bytes:
    """A party of 5,000 is megabytes, and other rooms' moves would wait while the store took them in."""
    if len(snapshot) < LARGE_BYTES:
        return snapshot
    return encode({"format": FORMAT, "zipped": await asyncio.to_thread(zlib.compress, snapshot, 1)})


def unpack_snapshot(payload: bytes) -> tuple[int, Room]:
    envelope = _open(payload)
    body = upgrades.room(envelope.body, envelope.format) if envelope.format < FORMAT else envelope.body
    try:
        return envelope.at, _room.decode(body)
    except msgspec.ValidationError as error:
        raise _unknown(error) from error


def _open(payload: bytes) -> Envelope:
    envelope = _envelope.decode(payload)
    if envelope.format > FORMAT:
        raise _newer(f"in format {envelope.format}; this one reads up to {FORMAT}")
    return _open(zlib.decompress(envelope.zipped)) if envelope.zipped else envelope


def _unknown(error: msgspec.ValidationError) -> Refused:
    return _newer(f"with something that this one does not know ({error})")


def _newer(how: str) -> Refused:
    return Refused("newer_format", f"A newer Dicehall stored this room, {how}.")
