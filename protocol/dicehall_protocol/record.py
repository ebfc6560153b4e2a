"""The record of a finished game, as docs/fair-dice.md describes it.

People keep these files, so every later release must read and verify them. Any change needs a new FORMAT.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import Dice, Hand, Level, Name, Number
from dicehall_protocol.five_dice import Positions
from dicehall_protocol.messages import Settings
from dicehall_protocol.mooncake import Contest, Decider, Prize, Stage
from dicehall_protocol.room import CardNumber, Key

FORMAT = 1

Hex = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


class _Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Seat(_Part):
    id: Number
    name: Name
    bot: Level | None = None
    device: Number | None = None  # counted from 1, to show who shares one; the host moves for one without
    card: CardNumber | None = None


class Award(_Part):
    player: int
    tier: int
    why: Literal["throw", "steal", "fell_back", "ultimate", "winner_take_all", "final"]
    prize: str = ""  # empty: it goes by its tier's name, or is the table's `grand`
    count: int = 1
    taken_from: int | None = None


class Against(_Part):
    """The earlier throw at this table that a throw was measured against."""

    number: int
    player: int
    outcome: Literal["beats", "ties", "loses"]
    decider: Decider


class Entry(_Part, tag_field="type"):
    pass


class TableEntry(Entry, tag="table"):
    table: int
    round: int
    number: int  # as people call the table in its round
    players: list[int]
    contest: Contest | None = None
    grand: tuple[Prize, ...] = ()


class RollEntry(Entry, tag="roll"):
    table: int
    number: int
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


class ThrowEntry(Entry, tag="throw"):
    table: int
    number: int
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


class EndEntry(Entry, tag="end"):
    """A bowl is over. The awards are those of its winner-take-all or final."""

    table: int
    ranking: tuple[int, ...]
    through: tuple[int, ...]
    awards: list[Award] = []


class RoundEntry(Entry, tag="round"):
    round: int
    at: Number


class JoinEntry(Entry, tag="join"):
    """A latecomer, who is on the bench until a `sit`."""

    seat: Seat


class ChangeEntry(Entry, tag="change"):
    """A seat has a new name or device, or has passed to or from a bot."""

    seat: Seat


class LeaveEntry(Entry, tag="leave"):
    """Someone leaves the bench."""

    player: int


class SitEntry(Entry, tag="sit"):
    table: int
    player: int
    at: Number


class StandEntry(Entry, tag="stand"):
    """A player leaves a table: moved, removed, or a bot that makes room."""

    table: int
    player: int
    at: Number


class CallEntry(Entry, tag="call"):
    table: int
    at: Number


class PauseEntry(Entry, tag="pause"):
    at: Number


class ResumeEntry(Entry, tag="resume"):
    """After a pause, or a time with nobody connected. Time limits move by `gap`."""

    at: Number
    gap: int


AnyEntry = (
    TableEntry
    | RollEntry
    | ScoreEntry
    | HintEntry
    | ThrowEntry
    | EndEntry
    | RoundEntry
    | JoinEntry
    | ChangeEntry
    | LeaveEntry
    | SitEntry
    | StandEntry
    | CallEntry
    | PauseEntry
    | ResumeEntry
)


class Record(_Part):
    format: int
    code: Key
    game: Number
    settings: Settings
    players: list[Seat]  # at the start
    seed: Hex
    seed_hash: Hex
    salts: list[Key]
    started_at: Number
    finished_at: Number
    winners: tuple[int, ...]
    entries: list[AnyEntry]
