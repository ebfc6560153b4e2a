"""A room of many tables: what the host orders, and what each screen is told of the other tables."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import Command, Event, Number
from dicehall_protocol.guest_list import ListSummary
from dicehall_protocol.mooncake import MAX_SLOT_MINUTES, Contest, Mark, Stage
from dicehall_protocol.mooncake import Feat as Feat
from dicehall_protocol.mooncake import Prize as Prize
from dicehall_protocol.room import CardNumber


class Reseat(Command, frozen=True, tag="reseat"):
    """Move a guest to a first-round table, before the start or while both tables are in play.

    Before the start, guests may also move their own seats.
    """

    player: Number
    table: CardNumber


class NextRound(Command, frozen=True, tag="next_round"):
    """Skip the break before this round."""

    round: Number


SlotMinutes = Annotated[int, Meta(ge=1, le=MAX_SLOT_MINUTES)]


class Retime(Command, frozen=True, tag="retime"):
    """Add or cut time during play, by giving the whole slot a new length."""

    minutes: SlotMinutes


class Retimed(Event, frozen=True, tag="retimed"):
    minutes: int
    shift: int  # of every table's time limit, in milliseconds
    at: int


class RoundBegan(Event, frozen=True, tag="round"):
    round: int
    at: int


class RoundEnded(Event, frozen=True, tag="round_ended"):
    next_at: int


class Named(Struct, frozen=True):
    id: int
    name: str
    bot: bool = False


class Period(Struct, frozen=True):
    start: int
    end: int


class Timetable(Struct, frozen=True):
    """In seconds from a party's start, with a margin for slow tables."""

    rounds: list[Period]
    limit: int | None  # after which a table that plays for prizes only finishes its lap, and the ending
    throws: int | None  # that such a table makes within its limit, at the usual pace
    shortest: int  # the least that the party needs, with a single lap for prizes


class Slot(Struct, frozen=True):
    """The time that a party has."""

    minutes: int
    ends_at: int  # a pause puts it back
    paused_at: int | None


class Summary(Struct, frozen=True):
    """The party at a glance. Its size does not grow with the party."""

    guests: int  # seats, those of bots too
    round: int  # 0 in the lobby
    final: bool
    tables: int
    ended: int  # of this round's tables
    next_at: int | None  # during a break
    best: Feat | None
    podium: list[Named]
    unkept_cards: tuple[int, ...] = ()  # in the lobby, table cards that would get no table as things stand
    people: int = 0  # the head count, in which no bot is
    guest_list: ListSummary | None = None
    slot: Slot | None = None  # during play


class Standing(Struct, frozen=True):
    """How far one of your own seats has got, and all that it has won."""

    player: int
    round: int
    status: Literal["playing", "through", "out", "champion"]
    prizes: list[Prize]
    elsewhere: list[Prize] = []  # those of them not won at the table in sight, which its events never change


class TableProgress(Struct, frozen=True):
    id: int
    round: int
    number: int
    contest: Contest
    stage: Stage
    players: list[int]
    progress: float  # from 0 to 1
    left: int  # prizes
    called: bool
    turn: Named | None
    step: int | None
    since: int | None  # the longer ago, the more stalled
    leader: Named | None
    mark: Mark | None
    through: list[Named]


class Stocked(Struct, frozen=True):
    """An item, counted over all the tables of a round."""

    tier: int
    name: str
    count: int


class Win(Struct, frozen=True):
    player: Named
    table: int  # its number in the round
    tier: int
    name: str  # of the prize
    nth: int  # of this player's prizes at that table, which tells one win from the next


class Overview(Struct, frozen=True):
    tables: list[TableProgress]  # of every round so far: the bracket
    feats: list[Feat]  # the latest few, newest first
    stock: list[Stocked] = []  # of the latest round
    left: list[int] = []  # by line of the stock, how many can still be won
    wins: list[Win] = []  # a sample of the latest, best first
    forecast: int | None = None  # when the party will end, at its pace so far
