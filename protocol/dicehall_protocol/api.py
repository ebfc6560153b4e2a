"""The bodies of HTTP requests and replies."""

from typing import Annotated

from msgspec import Meta, Struct

from dicehall_protocol.base import MAX_GUESTS, Dice
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.mooncake import MooncakeSettings, Prize, Rules, TierNames
from dicehall_protocol.party import Timetable
from dicehall_protocol.refusals import Code, Params, Reason
from dicehall_protocol.room import Tick
from dicehall_protocol.spreadsheets import SheetPreview, SheetWarning

_HeadCount = Annotated[int, Meta(ge=1, le=MAX_GUESTS)]


class Refusal(Struct, frozen=True):
    code: Code
    message: str
    reason: Reason | None = None
    params: Params = {}


class Created(Struct, frozen=True):
    code: str
    token: str  # the host's


class OpenTable(Struct, frozen=True):
    code: str
    game: str
    host: str  # empty if the host has no seat
    players: int
    seats: int


class Hall(Struct, frozen=True):
    tables: list[OpenTable]
    password: bool  # whether creating a room needs one


class Network(Struct, frozen=True):
    name: str  # of the server's adapter
    root: str


class Invite(Struct, frozen=True):
    url: str
    qr: str | None  # an SVG, as a data URL; null when the link works on the server's own machine alone
    networks: list[Network] = []  # that the link could use, told only to the server's own machine


class PrizeSheet(Struct, frozen=True):
    prizes: list[Prize]
    warnings: list[str]
    warning_details: list[SheetWarning] = []  # the same warnings, for a page to word by their codes
    currency: str = ""  # of the values, if the list names just one


class GuestSheet(Struct, frozen=True):
    guests: list[GuestEntry]
    warnings: list[str]
    warning_details: list[SheetWarning]


class PrizePreview(Struct, frozen=True):
    preview: SheetPreview
    prizes: list[Prize] | None  # null while there is a problem
    currency: str


class GuestPreview(Struct, frozen=True):
    preview: SheetPreview
    guests: list[GuestEntry] | None  # null while there is a problem


class ChartRow(Struct, frozen=True):
    rank: int
    golden: bool
    tier: int | None
    example: Dice
    match: tuple[int, ...]
    ways: int  # in 46,656


class PlanRequest(Struct, frozen=True):
    settings: MooncakeSettings
    players: _HeadCount  # at a party, before any bots top the tables up
    # How many of them hold each table card.
    cards: Annotated[tuple[_HeadCount, ...], Meta(max_length=MAX_GUESTS)] = ()


class Plan(Struct, frozen=True):
    """What these settings would mean for this many people."""

    rounds: list[list[int]]  # each round's table sizes
    stocks: list[list[Prize]]  # of each table that plays a full game for prizes
    left_over: list[Prize]  # what an even split leaves
    throws: float  # expected at one such table, with no limit
    laps: float
    timetable: Timetable | None = None  # of a party


class Winnings(Struct, frozen=True):
    player: int
    name: str
    table: int  # theirs in the first round
    prizes: list[Prize]
    collected: bool
    tick: Tick | None = None


class Ticket(Struct, frozen=True):
    """What a winner shows to a helper."""

    player: int
    code: str
    url: str  # of the helpers' page, with the code
    qr: str | None  # as an invite's


class HandoutItem(Struct, frozen=True):
    """One line of the room's stock: stocked = won + left_over."""

    tier: int
    name: str
    stocked: int
    won: int
    left_over: int  # never dealt to a table, left on its shelf, or won by a bot
    value: float | None = None  # of one of them


class Handout(Struct, frozen=True):
    code: str
    game: int
    games: int  # the number of the last that was finished
    people: list[Winnings]
    items: list[HandoutItem]
    rehearsal: bool = False
    # As they were when the game ended.
    at: int = 0
    title: str = ""
    currency: str = ""
    rules: Rules = "philippine"
    tier_names: TierNames = "plain"
    tickets: list[Ticket] = []  # only in the part of the list that a guest gets for their own seats
