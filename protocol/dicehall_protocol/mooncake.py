"""Mooncake: its settings, bowl, moves, events and record entries."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import (
    Command,
    Dice,
    DiceEntry,
    Entry,
    Hand,
    Move,
    MoveMade,
    Number,
    RecordPart,
    RoomSettings,
    SharedState,
    Table,
    TableEvent,
)
from dicehall_protocol.moment import Moment
from dicehall_protocol.room import CardNumber, Key
from dicehall_protocol.room import Seated as Seated
from dicehall_protocol.room import TableEnded as TableEnded
from dicehall_protocol.room import Unseated as Unseated

MAX_AT_BOWL = 24  # at a party
MAX_AT_ONE_BOWL = 60
MAX_HEAT_THROWS = 20
MAX_SLOT_MINUTES = 600
MAX_PRIZE_NAME = 60
MAX_PRIZE_LINES = 250
MAX_PRIZES = 20_000  # in a room's list
MAX_TABLE_PRIZES = 1000
FINAL_LAPS = 3
MAX_VALUE = 1_000_000_000
MAX_CURRENCY = 4

Face = Annotated[int, Meta(ge=1, le=6)]
Rules = Literal["philippine", "xiamen"]
TierNames = Literal["plain", "chinese", "pinyin", "hokkien"]
Decider = Literal["rank", "face", "shape", "triples", "pairs", "sum", "tie"]
# What becomes of the unclaimed prizes at a limit. Each is also the stage of the closing lap.
Ending = Literal["winner_take_all", "leave", "share"]
Stage = Literal["play", "last_lap", Ending, "throw_off", "over"]
Why = Literal["throw", "steal", "fell_back", "ultimate", Ending, "final", "forfeit"]
# A full game for a stock; a set number of laps for no prize; a banquet's final.
Contest = Literal["prizes", "heat", "final"]
# An amount of money, as a label: nothing is staked or paid.
Value = Annotated[float, Meta(ge=0, le=MAX_VALUE)]


class Prize(Struct, frozen=True, omit_defaults=True):
    tier: Annotated[int, Meta(ge=1, le=6)]
    name: Annotated[str, Meta(max_length=MAX_PRIZE_NAME)]  # empty: it goes by its tier's name
    count: Annotated[int, Meta(ge=1, le=MAX_PRIZES)]
    rank: Literal[9, 10] | None = None  # named by this throw, so its tier follows the rule set
    value: Value | None = None  # of one of them


Prizes = Annotated[tuple[Prize, ...], Meta(max_length=MAX_PRIZE_LINES)]


class MooncakeSettings(RoomSettings, frozen=True, kw_only=True, tag="mooncake"):
    prizes: Prizes | None = None  # null: the default stock, for fun
    currency: Annotated[str, Meta(max_length=MAX_CURRENCY)] = ""  # the sign beside values, such as ₱
    rules: Rules = "philippine"
    tier_names: TierNames = "plain"  # "Fifth Prize", or its traditional name
    # At one bowl, bots fill the seats only until there are so many players.
    fill_to: Annotated[int, Meta(ge=1, le=MAX_AT_ONE_BOWL)] | None = None
    steals: bool = True
    out_of_bowl: Annotated[int, Meta(ge=0, le=20)] = 0  # per cent
    ultimate: Literal["off", "unclaimed", "everything"] = "off"
    last_lap: bool | None = None  # null: as the rule set has it
    limit_laps: Annotated[int, Meta(ge=0, le=1000)] = 0
    limit_minutes: Annotated[int, Meta(ge=0, le=600)] | None = None  # 0: none; null: the default
    ending: Ending = "winner_take_all"
    real_dice: bool = False  # throws made in a real bowl can be entered
    # With a table size the room is a party, and `seats` is only a cap.
    table_size: Annotated[int, Meta(ge=3, le=MAX_AT_BOWL)] | None = None
    # The first round's. The head count then changes their sizes, and never their stock.
    tables: CardNumber | None = None
    extra_seats: bool = True  # whether a guest's device may hold more than one seat
    playoffs: Literal["banquet", "heats"] = "banquet"
    split_prizes: bool = False  # a banquet's list is the whole party's, not each table's
    final_prizes: Prizes = ()  # a banquet final's own stock
    heat_throws: Annotated[int, Meta(ge=1, le=MAX_HEAT_THROWS)] = 3
    advance: Annotated[int, Meta(ge=1, le=MAX_AT_BOWL)] = 2  # from each heat
    break_seconds: Annotated[int, Meta(ge=0, le=600)] = 20  # between rounds
    # For the whole party; 0: none. It takes the place of limit_minutes.
    slot_minutes: Annotated[int, Meta(ge=0, le=MAX_SLOT_MINUTES)] = 0


class Mark(Struct, frozen=True):
    """A throw that others are measured against."""

    player: int
    dice: Dice
    rank: int  # 0 for a void throw
    strength: int  # larger is better; 0 for a void throw
    golden: bool  # 444411, under rules that put it above all else
    number: int  # of the roll, at its table


class Versus(Struct, frozen=True):
    """How a throw compares with the one to beat, and which comparison settled it."""

    mark: Mark
    outcome: Literal["beats", "ties", "loses"]
    decider: Decider


class Thrown(MoveMade, frozen=True, tag="thrown"):
    dice: Dice
    rank: int  # 0 when a die left the bowl and the throw is void
    strength: int
    golden: bool
    number: int
    match: tuple[int, ...]  # the positions of the dice that made the rank
    tier: int | None  # what the rank pays here and now; with no `awarded` after it, none was left
    versus: Versus | None
    by: Hand
    at: int
    entered: bool = False  # from a real bowl, by a host or a captain. A void one then has no dice.


class Bowl(Table, kw_only=True, tag="mooncake"):
    round: int
    number: int  # as people call the table in its round
    contest: Contest
    last: bool  # its champion is the room's
    laps: int  # after which the play ends; 0 for no limit
    places: int  # how many go on from here
    ends_at: int | None  # of the time limit
    grand: tuple[Prize, ...]  # the Grand Prize's bundle; empty if it is only a title
    stock: tuple[Prize, ...]  # tiers 2 to 6
    left: list[int]  # by line of the stock
    won: dict[int, list[int]] = {}  # by player, the stock's line of each prize
    holder: int | None = None  # of the Grand Prize
    leader: Mark | None = None  # the throw to beat
    stage: Stage = "play"
    lap: int = 0
    queue: list[int] = []  # yet to throw in this lap, the player at turn first
    waiting: list[int] = []  # seated when the next lap begins
    called: bool = False  # the ending follows this lap
    best: dict[int, Mark] = {}  # each player's, in play and the last lap
    latest: dict[int, Mark] = {}  # each player's latest throw of tier 1
    showdown: dict[int, Mark] = {}  # this lap's throws, in a closing lap or a throw-off
    sharing: dict[int, Mark] = {}  # the throws that order a share, which outlast a throw-off
    through: list[int] = []  # have a place, whatever a throw-off brings
    thrown: Thrown | None = None  # the latest
    ranking: list[int] = []  # once over: the champion first
    can_take_back: bool = False  # the latest throw


class Feat(Struct, frozen=True):
    """A throw that took or raised a table's lead."""

    id: int  # rises through a game
    name: str
    round: int
    table: int  # its number in the round
    mark: Mark
    stolen_from: str | None
    robbed: int | None = None  # the player of that name
    bot: bool = False
    robbed_bot: bool = False


class Feats(SharedState, tag="mooncake"):
    latest: list[Feat]  # newest first
    best: Feat | None  # null if every one was taken back
    last_id: int = 0


class Throw(Move, frozen=True, tag="throw"):
    pass


class Enter(Move, frozen=True, tag="enter"):
    """A throw made in a real bowl: its six faces, or that a die went `out`."""

    dice: Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)] | None = None
    out: bool = False
    ask: bool = False  # if it would end the table's game, refuse with the reason `would_end`


class TakeBack(Move, frozen=True, tag="take_back"):
    """Undo the entered throw that led to this step, which is the one now open."""


class Captain(Command, frozen=True, tag="captain"):
    """Let a player enter and take back the throws of the table where they sit, or no longer."""

    player: Number
    captain: bool = True


class Call(Command, frozen=True, tag="call"):
    """Have the ending follow this lap, at one table or (null) at all that play for prizes."""

    table: Number | None = None


class Collect(Command, frozen=True, tag="collect"):
    """Tick a person off a game's hand-out list."""

    game: Number
    player: Number
    collected: bool
    # Made up by the sender. The first tick stands and keeps its id, so of two senders each can tell who was
    # first. With an id, only that same tick is undone.
    id: Key | None = None


class LapBegan(TableEvent, frozen=True, tag="lap"):
    """Those who were waiting join `order`, and the showdown's throws are cleared."""

    lap: int
    stage: Stage
    order: tuple[int, ...]
    queue: tuple[int, ...]
    through: tuple[int, ...]
    ends_at: int | None = None  # in a party's slot, the table's time limit from now on


class Awarded(TableEvent, frozen=True, tag="awarded"):
    """One prize, from the shelf or `taken_from` a player. Tier 1 is the Grand Prize and has no line."""

    player: int
    tier: int
    line: int | None
    taken_from: int | None
    why: Why


class Led(TableEvent, frozen=True, tag="led"):
    leader: Mark


class Called(TableEvent, frozen=True, tag="called"):
    at: int


class TakenBack(TableEvent, frozen=True, tag="taken_back"):
    """`thrown` no longer counts. `state` replaces the bowl, and the thrower's `turn` follows."""

    thrown: Thrown
    state: Bowl
    at: int


class MooncakeMoment(Moment, frozen=True, tag="mooncake"):
    kind: Literal[
        "steal",  # of the Grand Prize, for good, with `count` throws still to come at that table
        "won_back",  # the same, by someone who had held it before
        "fell_back",  # to the champion, through a worse throw by `other`
        "held",  # against `count` throws of tier 1
        "waited",  # nobody won it in the first `count` throws
        "first_throw",  # won it, and it lasted a long game
        "overtook",  # won a banquet's final with their last throw
        "steals",  # `count` of them, at all the tables
        "best",  # the game's best throw, which did not win
        "sweep",  # `count` prizes at once
        "haul",  # `count` prizes, far more than the others
    ]
    count: int = 0
    mark: Mark | None = None
    table: int | None = None  # its number, if it was not the last table


class Award(RecordPart):
    player: int
    tier: int
    why: Why
    prize: str = ""  # empty: it goes by its tier's name, or is the table's `grand`
    count: int = 1
    taken_from: int | None = None


class Against(RecordPart):
    """The earlier throw at this table that a throw was measured against."""

    number: int
    player: int
    outcome: Literal["beats", "ties", "loses"]
    decider: Decider


class ThrowEntry(DiceEntry, tag="throw"):
    seq: int  # its place among the throws of all tables
    player: int
    dice: Dice
    rank: int  # 0: void
    by: Hand
    at: Number
    stage: Stage = "play"
    golden: bool = False
    tier: int | None = None  # what the rank pays; with no award, none was left or it lost
    against: Against | None = None
    awards: list[Award] = []
    entered: bool = False  # from a real bowl, so its dice do not follow from the seed


class EndEntry(Entry, tag="end"):
    """A bowl is over. The awards are those of its ending or final."""

    table: int
    ranking: tuple[int, ...]
    through: tuple[int, ...]
    awards: list[Award] = []


class ForfeitEntry(Entry, tag="forfeit"):
    """The Grand Prize of a removed finalist passes to the next best throw."""

    table: int
    awards: list[Award]


class CallEntry(Entry, tag="call"):
    table: int
    at: Number
