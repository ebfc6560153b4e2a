"""Whether a record holds, and if not, where it first goes wrong.

The dice are checked without the rules, so that verdict never depends on the release that gives it.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from dicehall.games.dice import draw, mix, seal
from dicehall.games.record.replay import Replay
from dicehall.games.registry import game_of
from dicehall.games.state import RULES_VERSION
from dicehall_protocol import Refused
from dicehall_protocol.base import DiceEntry
from dicehall_protocol.codec import encode
from dicehall_protocol.record import AnyEntry, Record, TakeBackEntry

_MAX_TABLE = 2**32 - 1  # the derivation gives a table's id four bytes


class Mismatch(Exception):
    """The first thing in a record that cannot have happened."""


class NewerRules(Exception):
    """The game was played under rules that this release does not have."""


class Rolls(NamedTuple):
    checked: int
    entered: int  # from real dice, and not taken back
    taken_back: int


def check(record: Record, seed_hash: str | None = None, salts: Iterable[str] = ()) -> None:
    check_seed(record, seed_hash, salts)
    check_dice(record)
    check_rules(record)


def check_seed(record: Record, seed_hash: str | None, salts: Iterable[str]) -> None:
    """`seed_hash` and `salts` are what a player's browser kept."""
    sealed = seal(record.seed)
    if sealed != record.seed_hash:
        raise Mismatch("The record's seed does not have the hash that the record states.")
    if seed_hash not in (None, sealed):
        raise Mismatch(f"The record's seed has the hash {sealed}, not the one that you saw.")
    for salt in salts:
        if salt not in record.salts:
            raise Mismatch(f"The salt {salt!r} was not mixed into this game's dice.")


def check_dice(record: Record) -> Rolls:
    """Every roll that was not entered must be the one that the seed gives its table and number."""
    key, taken_back = mix(record.seed, record.salts), 0
    entered = defaultdict[int, list[bool]](list)  # by table, for each of its rolls that stand
    recorder = game_of(record.settings).recorder(record.settings)
    for index, given in enumerate(record.entries):
        source = recorder.source(given)
        if isinstance(given, TakeBackEntry):
            if not entered[given.table] or not entered[given.table].pop():
                raise Mismatch(f"{_name(index, given)} takes back what is not an entered roll.")
            taken_back += 1
        if not isinstance(given, DiceEntry):
            continue
        if not 0 <= given.table <= _MAX_TABLE or not isinstance(given, recorder.dice_entry):
            raise Mismatch(f"{_name(index, given)} is not a roll of this game.")
        rolls = entered[given.table]
        rolls.append(recorder.is_entered(given))
        if given.number != len(rolls):
            raise Mismatch(f"{_name(index, given)} stands where roll {len(rolls)} should.")
        if not rolls[-1]:
            drawn = draw(key, *source or (given.table, given.number))
            _compare(index, given, recorder.as_drawn(given, drawn))
    standing = [roll for rolls in entered.values() for roll in rolls]
    return Rolls(standing.count(False), standing.count(True), taken_back)


def check_rules(record: Record) -> None:
    """Every turn, score, prize and winner must be what a replay of the game gives."""
    if record.rules_version > RULES_VERSION:
        raise NewerRules(
            f"The game has version {record.rules_version} of the rules, and this release knows up to "
            f"{RULES_VERSION}. Upgrade Dicehall."
        )
    try:
        replay = Replay(record)
    except Refused as refusal:
        raise Mismatch(f"The game cannot have begun. {refusal.message}") from None
    _follow(record, replay)
    _check_ending(record, replay)


def _follow(record: Record, replay: Replay) -> None:
    made, clock = replay.writer.entries, record.started_at
    for index, given in enumerate(record.entries):
        if index == len(made):
            _advance(replay, index, given)
        _compare(index, given, made[index])
        if (at := getattr(given, "at", clock)) < clock:
            raise Mismatch(f"{_name(index, given)} is timed {clock - at:,} ms before what precedes it.")
        clock = at


def _advance(replay: Replay, index: int, given: AnyEntry) -> None:
    try:
        replay.room.require_phase("playing")
        replay.advance()
    except Refused as refusal:
        why = refusal.message if replay.room.phase == "playing" else "The game is over by then."
        raise Mismatch(f"{_name(index, given)} is against the rules. {why}") from None
    if index == len(replay.writer.entries):
        raise Mismatch(f"{_name(index, given)} changes nothing, so no game would have recorded it.")


def _check_ending(record: Record, replay: Replay) -> None:
    count, play = len(record.entries), replay.room.play
    if count < len(replay.writer.entries):
        raise Mismatch(f"{_name(count, replay.writer.entries[count])} is missing.")
    if replay.room.phase != "finished":
        raise Mismatch(f"The record stops after {count:,} entries, before the game is over.")
    if record.winners != play.winners:
        raise Mismatch(f"The winners differ: {_versus(record.winners, play.winners)}.")
    if record.finished_at != play.finished_at:
        raise Mismatch(f"The time of the finish differs: {_versus(record.finished_at, play.finished_at)}.")


def _compare(index: int, given: AnyEntry, made: AnyEntry) -> None:
    if given != made:
        raise Mismatch(f"{_name(index, made)} differs: {_difference(given, made)}.")


def _name(index: int, entry: AnyEntry) -> str:
    if isinstance(entry, DiceEntry):
        return f"Roll {entry.number} at table {entry.table} (entry {index + 1})"
    return f"Entry {index + 1} ({_kind(entry)})"


def _difference(given: AnyEntry, made: AnyEntry) -> str:
    if type(given) is not type(made):
        return f"the record has {_kind(given)} in its place"
    field = next(name for name in made.__struct_fields__ if getattr(given, name) != getattr(made, name))
    return f'for "{field}", {_versus(getattr(given, field), getattr(made, field))}'


def _versus(given: object, made: object) -> str:
    return f"the record has {encode(given).decode()} and the replay gives {encode(made).decode()}"


def _kind(entry: Struct) -> str:
    return f'"{entry.__struct_config__.tag}"'
