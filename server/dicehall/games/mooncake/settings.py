"""Mooncake's defaults, and the settings that cannot be played."""

from msgspec.structs import replace

from dicehall.games.mooncake import stock
from dicehall.rules.mooncake import RULE_SETS
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import MAX_PRIZES, MAX_TABLE_PRIZES, MooncakeSettings, Prize
from dicehall_protocol.refusals import Reason

# The slowest of many tables takes nearly twice the usual time, so a party starts with both set.
PARTY_TURN_SECONDS = 20
PARTY_LIMIT_MINUTES = 20
_USUAL_TABLE_SIZE = 10
_MAX_LINES_DEALT = 10_000  # every table stores its own copy of the list


def complete(settings: MooncakeSettings) -> MooncakeSettings:
    if settings.tables:
        check_first_round(settings, settings.tables)
        settings = replace(settings, table_size=settings.table_size or _USUAL_TABLE_SIZE)
    if settings.table_size and stock.is_split(settings):
        _check_stock(settings.prizes, MAX_PRIZES, "A party", "party_prizes")
    else:
        _check_stock(settings.prizes, MAX_TABLE_PRIZES, "One table", "table_prizes")
    if settings.table_size:
        _check_party(settings, settings.table_size)
    seconds, minutes = (PARTY_TURN_SECONDS, PARTY_LIMIT_MINUTES) if settings.table_size else (0, 0)
    if settings.slot_minutes:
        if not settings.table_size:
            raise Refused("bad_settings", "slot_minutes is for a party. One bowl has limit_minutes.")
        settings = replace(settings, limit_minutes=0)
    xiamen = settings.rules == "xiamen"
    return replace(
        settings,
        prizes=settings.prizes and _by_rank(settings.prizes, settings),
        final_prizes=_by_rank(settings.final_prizes, settings),
        steals=settings.steals or xiamen,
        last_lap=xiamen if settings.last_lap is None else settings.last_lap,
        turn_seconds=seconds if settings.turn_seconds is None else settings.turn_seconds,
        limit_minutes=minutes if settings.limit_minutes is None else settings.limit_minutes,
    )


def check_first_round(settings: MooncakeSettings, tables: int) -> None:
    most = _MAX_LINES_DEALT // tables
    if settings.playoffs == "banquet" and not stock.is_split(settings) and len(settings.prizes or ()) > most:
        message = f"With so many tables, each can list at most {most} kinds of prize."
        raise Refused("bad_settings", message, "prize_lines", most=most)


def _check_party(settings: MooncakeSettings, table_size: int) -> None:
    if settings.advance >= table_size:
        raise Refused("bad_settings", "Fewer must advance from a table than sit at it.", "too_many_advance")
    _check_stock(settings.final_prizes, MAX_TABLE_PRIZES, "The final", "final_prizes")


def _by_rank(prizes: tuple[Prize, ...], settings: MooncakeSettings) -> tuple[Prize, ...]:
    """A prize that is named by its throw goes to the tier that this throw wins."""
    tiers = {rank: tier for tier, ranks in enumerate(RULE_SETS[settings.rules].tiers, 1) for rank in ranks}
    return tuple(replace(prize, tier=tiers[prize.rank]) if prize.rank else prize for prize in prizes)


def _check_stock(prizes: tuple[Prize, ...] | None, most: int, whose: str, reason: Reason) -> None:
    if (total := sum(prize.count for prize in prizes or ())) > most:
        message = f"{whose} can play for at most {most:,} prizes, not {total:,}."
        raise Refused("bad_settings", message, reason, most=most, total=total)
