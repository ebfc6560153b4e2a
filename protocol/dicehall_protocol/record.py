"""The record of a finished game, as docs/fair-dice.md describes it.

People keep these files, so every later release must read and verify them. The format only grows: a
field or an entry may be added, with a default that says what its absence has always meant.
"""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from dicehall_protocol.base import Entry, Level, Name, Number, RecordPart
from dicehall_protocol.five_dice import HintEntry as HintEntry
from dicehall_protocol.five_dice import RollEntry as RollEntry
from dicehall_protocol.five_dice import ScoreEntry as ScoreEntry
from dicehall_protocol.messages import Settings
from dicehall_protocol.mooncake import Against as Against
from dicehall_protocol.mooncake import Award as Award
from dicehall_protocol.mooncake import CallEntry as CallEntry
from dicehall_protocol.mooncake import Contest, Prize
from dicehall_protocol.mooncake import EndEntry as EndEntry
from dicehall_protocol.mooncake import ThrowEntry as ThrowEntry
from dicehall_protocol.party import SlotMinutes
from dicehall_protocol.registry import union_of
from dicehall_protocol.room import CardNumber, Key

FORMAT = 1

Hex = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


class Seat(RecordPart):
    id: Number
    name: Name
    bot: Level | None = None
    device: Number | None = None  # counted from 1, to show who shares one; the host moves for one without
    card: CardNumber | None = None
    benched: bool = False  # at the start


class TableEntry(Entry, tag="table"):
    table: int
    round: int
    number: int  # as people call the table in its round
    players: list[int]
    contest: Contest | None = None
    grand: tuple[Prize, ...] = ()


class RoundEntry(Entry, tag="round"):
    round: int
    at: Number


class RetimeEntry(Entry, tag="retime"):
    minutes: SlotMinutes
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


class TakeBackEntry(Entry, tag="take_back"):
    """A table's latest roll, which was entered, no longer counts. The next roll there has its number."""

    table: int
    number: int
    player: int
    at: Number


class PauseEntry(Entry, tag="pause"):
    at: Number


class ResumeEntry(Entry, tag="resume"):
    """After a pause, or a time with nobody connected. Time limits move by `gap`."""

    at: Number
    gap: int


if TYPE_CHECKING:
    AnyEntry = Entry
else:
    AnyEntry = union_of(Entry, __name__)


class Record(RecordPart):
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
    rules_version: Annotated[int, Meta(ge=1)] = 1  # under which the game was played
    rehearsal: bool = False
