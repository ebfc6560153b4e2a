"""How long a party's rounds take, in milliseconds, at a given pace: the milliseconds that a throw takes.

A table's time limit follows from these figures, and a record is checked by playing it again. So a change
to `MARGIN`, `usual_pace`, `closing_time` or `time_for` needs a new `RULES_VERSION`.
"""

from collections.abc import Iterable, Iterator

from dicehall.games.formats import dealing
from dicehall.rules.mooncake import RULE_SETS
from dicehall.rules.mooncake_odds import throws_at_longest
from dicehall_protocol.mooncake import FINAL_LAPS, MAX_AT_BOWL, MooncakeSettings
from dicehall_protocol.party import Period, Timetable

MINUTE = 60_000
MARGIN = 1.5  # a round lasts as long as its slowest table, so time is set aside at a slower pace
_THROW_OFF = 2  # throws


def usual_pace(settings: MooncakeSettings) -> int:
    """An assumption, until the party has shown its own. Real dice must be passed on, and entered."""
    return 12_000 if settings.real_dice else 6000


def rounds_after(settings: MooncakeSettings, number: int, sizes: list[int]) -> Iterator[list[int]]:
    """The tables' sizes in each round that follows the round of this number."""
    while len(sizes) > 1:
        champions_only = settings.playoffs == "banquet" and number == 1
        players = sum(1 if champions_only else min(settings.advance, seats - 1) for seats in sizes)
        sizes = dealing.even_sizes(players, dealing.tables_for(players, settings.table_size or MAX_AT_BOWL))
        number += 1
        yield sizes


def closing_time(players: int, pace: float) -> float:
    """From a table's limit to its end: the lap that had just begun, and the closing lap."""
    return (2 * players + _THROW_OFF) * pace


def time_for(settings: MooncakeSettings, rounds: Iterable[list[int]], pace: float) -> float:
    """For heats and a banquet's final, each with the break before it."""
    return sum(settings.break_seconds * 1000 + _fixed_length(settings, sizes, pace) for sizes in rounds)


def throws_to_empty(settings: MooncakeSettings, left: list[int], players: int, tables: int) -> float:
    """At the unluckiest of so many tables, each with these prizes `left` by tier."""
    throws = throws_at_longest(left, RULE_SETS[settings.rules], tables) / (1 - settings.out_of_bowl / 100)
    throws += players * bool(settings.last_lap and settings.steals)
    return min(throws, (settings.limit_laps + 1) * players) if settings.limit_laps else throws


def timetable(settings: MooncakeSettings, rounds: list[list[int]], counts: list[int]) -> Timetable:
    """The round that plays for prizes, `counts` of each tier at a table, gets what time the others leave."""
    pace, pause = usual_pace(settings) * MARGIN, settings.break_seconds * 1000
    lengths = [_fixed_length(settings, sizes, pace) for sizes in rounds]
    at = 0 if settings.playoffs == "banquet" else len(rounds) - 1
    players, others = max(rounds[at]), sum(lengths) - lengths[at] + pause * (len(rounds) - 1)
    closing = closing_time(players, pace)

    lengths[at] = throws_to_empty(settings, counts, players, len(rounds[at])) * pace
    limit: float | None = (settings.limit_minutes or 0) * MINUTE or None
    if settings.slot_minutes:
        limit = max(0, settings.slot_minutes * MINUTE - others - closing)
    if limit is not None:
        lengths[at] = min(lengths[at], limit + closing)

    starts = [sum(lengths[:index]) + pause * index for index in range(len(rounds))]
    return Timetable(
        rounds=[
            Period(_seconds(start), _seconds(start + length))
            for start, length in zip(starts, lengths, strict=True)
        ],
        limit=None if limit is None else _seconds(starts[at] + limit),
        throws=None if limit is None else players + round(limit / usual_pace(settings)),
        shortest=_seconds(others + closing),
    )


def _fixed_length(settings: MooncakeSettings, sizes: list[int], pace: float) -> float:
    laps = settings.heat_throws if len(sizes) > 1 else FINAL_LAPS
    return (laps * max(sizes) + _THROW_OFF) * pace


def _seconds(milliseconds: float) -> int:
    return round(milliseconds / 1000)
