"""Being called back to a room: Web Push, and the list of a browser's own rooms."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import Number, Phase
from dicehall_protocol.room import Key, Token

MAX_ROOMS_ASKED = 50

_Base64 = Annotated[str, Meta(max_length=100)]


class PushKey(Struct, frozen=True):
    key: str  # the server's public key, as `applicationServerKey` takes it


class BrowserKeys(Struct, frozen=True):
    p256dh: _Base64
    auth: _Base64


class Endpoint(Struct, frozen=True):
    endpoint: Annotated[str, Meta(max_length=2000)]


class Subscribe(Endpoint, frozen=True):
    """A browser's `PushSubscription`, and the language of its notices."""

    keys: BrowserKeys
    language: Key = "en"


class Unsubscribe(Endpoint, frozen=True):
    pass


class PushMessage(Struct, frozen=True):
    """What the service worker is sent."""

    code: str
    title: str
    body: str
    language: str


class Reminder(Struct, frozen=True):
    player: Number


class ReminderOutcome(Struct, frozen=True):
    outcome: Literal["sent", "looking", "unsubscribed"]


class OwnRoom(Struct, frozen=True):
    code: Key
    token: Token


class OwnRooms(Struct, frozen=True):
    rooms: Annotated[list[OwnRoom], Meta(max_length=MAX_ROOMS_ASKED)]


class RoomStatus(Struct, frozen=True):
    code: str
    phase: Phase
    games: int
    keep: bool
    member: bool  # the token hosts or holds a seat
    your_turn: bool
    others: list[str]  # the names of the first few other people; none for a token that is no member's


class RoomStatuses(Struct, frozen=True):
    """A room that is in neither list could not be read just now."""

    rooms: list[RoomStatus]
    gone: list[str]
