"""Five Dice: its settings, table, moves, events and record entries, and the coach's answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import (
    Dice,
    DiceEntry,
    Entry,
    Hand,
    HttpCommand,
    Level,
    Move,
    MoveMade,
    NoteCommand,
    Number,
    Progress,
    RoomSettings,
    SharedState,
    Table,
    TableEvent,
)
from dicehall_protocol.moment import Moment
from dicehall_protocol.room import Key

MAX_SEATS = 6

Positions = Annotated[tuple[Annotated[int, Meta(ge=0, le=4)], ...], Meta(max_length=5)]
Joker = Literal["upper", "lower", "zero"]  # where five alike must go once the Yacht box is filled


class FiveDiceSettings(RoomSettings, frozen=True, kw_only=True, tag="five_dice"):
    levels: Annotated[tuple[Level, ...], Meta(max_length=MAX_SEATS)] = ()  # a bot's, by seat; else easy
    hints: bool = False
    pace: Literal["turns", "together", "own"] = "turns"  # but for turns, `seats` may be up to MAX_IN_CROWD
    same_dice: bool = False
    stand_ins: bool = True  # if not, the room waits for whoever is absent


class Card(Struct):
    boxes: dict[str, int] = {}
    upper: int = 0
    upper_bonus: int = 0
    yacht_bonus: int = 0
    total: int = 0
    hinted: bool = False
    stand_in: list[str] = []  # the boxes that a stand-in filled


class FiveDiceTable(Table, kw_only=True, tag="five_dice"):
    cards: dict[int, Card]
    # The turn's latest roll. A `turn` event clears these.
    rolls_made: int = 0
    held: tuple[int, ...] = ()
    options: dict[str, int] = {}
    joker: Joker | None = None
    bonus: int = 0


class Written(Struct, frozen=True):
    """One round of one card."""

    box: str
    points: int
    total: int
    dice: Dice
    by: Hand


class Rounds(SharedState, tag="five_dice"):
    written: dict[int, list[Written]]  # by table


class FiveDiceProgress(Progress, frozen=True, tag="five_dice"):
    written: list[Written]  # while a crowd plays, only the latest round
    card: Card | None  # null while a crowd plays
    dice: Dice = ()  # of the turn in progress, in a small room
    held: tuple[int, ...] = ()
    rolls_made: int = 0


class Roll(Move, frozen=True, tag="roll"):
    hold: Positions = ()


class Score(Move, frozen=True, tag="score"):
    box: Annotated[str, Meta(max_length=40)]


class Hint(HttpCommand, frozen=True, tag="hint"):
    """Ask the coach, over HTTP. The card is marked as hinted."""

    step: Number


class Hold(NoteCommand, frozen=True, tag="hold"):
    """Show the table which dice you mean to keep. It binds nobody."""

    step: Number
    hold: Positions


class Rolled(MoveMade, frozen=True, tag="rolled"):
    dice: Dice
    held: tuple[int, ...]
    options: dict[str, int]
    joker: Joker | None
    step: int
    by: Hand
    at: int
    bonus: int = 0  # for a further Yacht, earned with whichever box these dice fill


class Scored(MoveMade, frozen=True, tag="scored"):
    """A box filled, and the card's sums after it."""

    box: str
    points: int
    upper: int
    upper_bonus: int
    yacht_bonus: int
    total: int
    by: Hand
    at: int


class Hinted(TableEvent, frozen=True, tag="hinted"):
    player: int


class Choice(Struct, frozen=True):
    """Hold these positions and roll, or fill this box."""

    hold: tuple[int, ...] | None = None
    box: str | None = None


class Advice(Struct, frozen=True):
    best: Choice
    expected: float  # the final total, on average, with perfect play from here


class Slip(Struct, frozen=True):
    """A decision that perfect play would have made otherwise."""

    round: int
    rolls_made: int
    dice: Dice
    made: Choice
    best: Choice
    cost: float


class RoundReview(Struct, frozen=True):
    box: str
    points: int
    luck: float
    given_away: float


class Review(Struct, frozen=True):
    """One player's game: par + luck - given_away = total."""

    total: int
    grade: int  # the percentile of perfect play that the total reaches: 0, 1, 10, 25, 50, 75, 90 or 99
    par: float
    luck: float
    given_away: float
    rounds: list[RoundReview]
    slips: list[Slip]  # costliest first


class PerfectGame(Struct, frozen=True):
    """What perfect play, which sees no roll ahead, makes of a game's same dice."""

    total: int
    written: list[Written]


class Odds(Struct, frozen=True):
    pattern: str
    ways: int  # in 7,776, on one roll
    chased: float  # the chance within three rolls


class Guide(Struct, frozen=True):
    odds: list[Odds]
    grades: list[tuple[int, int]]  # a percentile of perfect play, and the total that reaches it


class FiveDiceMoment(Moment, frozen=True, tag="five_dice"):
    kind: Literal[
        "comeback",  # won from `count` points behind `other`, after `round`
        "led",  # alone, after every round from `round` on
        "last_round",  # was behind `other` before it, and won with these dice
        "close",  # won by `count` points
        "bonus",  # would have lost to `other` without the upper bonus
        "yacht",
        "yacht_at_once",  # at a turn's first roll
        "yachts",  # `count` of them
        "straight",  # a Large straight at a turn's first roll
    ]
    round: int = 0
    count: int = 0
    dice: Dice = ()


class RollEntry(DiceEntry, tag="roll"):
    player: int
    dice: Dice
    held: Positions
    by: Hand
    at: Number


class ScoreEntry(Entry, tag="score"):
    table: int
    roll: int  # the number of the roll that is scored
    player: int
    box: Key
    points: int
    total: int
    by: Hand
    at: Number


class HintEntry(Entry, tag="hint"):
    """A player's first question to the coach."""

    table: int
    player: int
