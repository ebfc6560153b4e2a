"""A party's guest list. Only hosts are ever sent an entry."""

from typing import Annotated

from msgspec import Meta, Struct

from dicehall_protocol.base import MAX_GUESTS, Command, Name, Number
from dicehall_protocol.room import CardNumber, Key

MAX_LISTED_NAME = 80
MAX_STAFF_NUMBER = 32
MAX_DEPARTMENT = 60


class GuestEntry(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_LISTED_NAME)]
    number: Annotated[str, Meta(max_length=MAX_STAFF_NUMBER)] = ""  # if there is one, the guest must give it
    department: Annotated[str, Meta(max_length=MAX_DEPARTMENT)] = ""
    table: CardNumber | None = None  # counts as that table's card


class GuestList(Struct, frozen=True):
    entries: Annotated[tuple[GuestEntry, ...], Meta(max_length=MAX_GUESTS)]
    version: int = 0  # in a reply


class Arrivals(Struct, frozen=True):
    version: int
    players: list[int | None]  # by entry, who has its seat


class ListSummary(Struct, frozen=True):
    """What anyone may know of the list."""

    version: int  # changes with its entries
    size: int
    arrived: int
    numbers: bool  # whether any entry has one


class WalkIn(Struct, frozen=True):
    """Someone whom the list would not let in, and who has asked a host."""

    id: str
    name: str
    pin: str  # shown to them and the host, so that the host lets the right person in


class AskIn(Command, frozen=True, tag="ask_in"):
    """Ask a host for a seat under this name, or (null) withdraw the request."""

    name: Name | None
    card: CardNumber | None = None


class Admit(Command, frozen=True, tag="admit"):
    """Answer a walk-in. They may be seated as an `entry` of the list, which must then have this `name`."""

    id: Key
    approved: bool = True
    entry: Number | None = None
    name: Name = ""
