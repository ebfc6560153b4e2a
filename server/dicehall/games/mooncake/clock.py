"""A party's clock: its real pace, the time limits that keep it within its slot, and when it will end."""

from dicehall.games.mooncake import stock, timetable
from dicehall.games.mooncake.places import everyone_at
from dicehall.games.mooncake.timetable import MARGIN, MINUTE
from dicehall.games.state import Clock, Context, Decision, Room, Stopwatch
from dicehall_protocol import Refused
from dicehall_protocol.base import Event
from dicehall_protocol.mooncake import Bowl, MooncakeSettings, Thrown
from dicehall_protocol.party import Retime, Retimed, RoundBegan
from dicehall_protocol.room import Resumed

_LONGEST_THROW = MINUTE  # a longer wait is a mishap, and says nothing of the pace
_PRIOR_THROWS = 10  # what is assumed of a pace counts for as much as so many throws


def apply(room: Room, settings: MooncakeSettings, event: Event) -> None:
    # A game of version 1 has no clock, since its snapshots have none.
    if type(event) is RoundBegan and event.round == 1 and room.play.rules_version > 1:
        room.play.clock = Clock(event.at, settings.slot_minutes)
    if (clock := room.play.clock) is None:
        return
    if type(event) is RoundBegan:
        clock.running_since, clock.tables = event.at, {}
    elif type(event) is Resumed and event.gap:
        clock.running_since = event.at
        clock.began_at += event.gap
    elif type(event) is Retimed:
        clock.minutes = event.minutes


def time_throw(clock: Clock, thrown: Thrown) -> None:
    """For `apply`."""
    table = clock.tables.get(thrown.table) or clock.tables.setdefault(thrown.table, Stopwatch())
    took = min(thrown.at - max(table.latest, clock.running_since), _LONGEST_THROW)
    for watch in (table, clock.party):
        watch.throws, watch.spent, watch.latest = watch.throws + 1, watch.spent + took, thrown.at


def retime(room: Room, command: Retime, context: Context) -> Decision:
    room.require_host(context.device)
    room.require_phase("playing")
    clock = room.play.clock
    if clock is None or not clock.minutes:
        raise Refused("illegal", "Only a party that began with slot_minutes has a time to change.")
    if command.minutes != clock.minutes:
        yield Retimed(command.minutes, (command.minutes - clock.minutes) * MINUTE, context.now)


def limit(room: Room, settings: MooncakeSettings, bowl: Bowl, tables: int) -> int | None:
    """In a slot, the latest that a table may begin a lap for prizes, in a round of so many `tables`."""
    clock = room.play.clock
    if clock is None or not clock.minutes or bowl.contest != "prizes":
        return None
    # Each table sends on one champion, whatever its size. In heats, only the final plays for prizes.
    later = timetable.rounds_after(settings, 1, [1] * tables)
    party, own = _paces(clock, settings, bowl.id)
    needed = timetable.closing_time(len(everyone_at(bowl)), own * MARGIN)
    needed += timetable.time_for(settings, later, party * MARGIN)
    return clock.ends_at() - round(needed)


def forecast(room: Room, settings: MooncakeSettings, bowls: list[Bowl]) -> int | None:
    """When the party will end, from this round's `bowls`. It counts from the latest throw."""
    clock = room.play.clock
    if clock is None or room.phase != "playing":
        return None
    now, party = max(clock.party.latest, clock.running_since), _paces(clock, settings)[0]
    pause = settings.break_seconds * 1000
    if room.play.next_round_at is not None:
        end: float = room.play.next_round_at - pause
    else:
        playing = [bowl for bowl in bowls if bowl.turn]
        end = max((_table_ends(clock, settings, bowl, now, len(playing)) for bowl in playing), default=now)
    sizes = [len(everyone_at(bowl)) for bowl in bowls]
    later = list(timetable.rounds_after(settings, len(room.play.rounds), sizes))
    if settings.playoffs == "banquet" or not later:
        return round(end + timetable.time_for(settings, later, party))

    *heats, [players] = later
    end += timetable.time_for(settings, heats, party) + pause
    counts = stock.awards_by_tier(stock.listed(settings))
    closes = end + settings.limit_minutes * MINUTE if settings.limit_minutes else None
    if clock.minutes:
        closes = clock.ends_at() - timetable.closing_time(players, party * MARGIN)
    return round(
        _sooner(end, timetable.throws_to_empty(settings, counts, players, 1), closes, players, party)
    )


def _table_ends(clock: Clock, settings: MooncakeSettings, bowl: Bowl, now: int, tables: int) -> float:
    pace, players = _paces(clock, settings, bowl.id)[1], len(everyone_at(bowl))
    if bowl.stage != "play":
        return now + len(bowl.queue) * pace
    for_prizes = bowl.contest == "prizes"
    by_laps = len(bowl.queue) + (0 if bowl.called else bowl.laps - bowl.lap) * players + for_prizes * players
    if not for_prizes:
        return now + by_laps * pace
    left = [int(bowl.holder is None), 0, 0, 0, 0, 0]
    for prize, count in zip(bowl.stock, bowl.left, strict=True):
        left[prize.tier - 1] += count
    throws = timetable.throws_to_empty(settings, left, players, tables)
    return _sooner(
        now, min(throws, by_laps) if bowl.laps or bowl.called else throws, bowl.ends_at, players, pace
    )


def _sooner(start: float, throws: float, closes: float | None, players: int, pace: float) -> float:
    """The end of so many throws, unless the limit comes first: half a lap and the closing lap follow it."""
    end = start + throws * pace
    return end if closes is None else min(end, max(closes, start) + 1.5 * players * pace)


def _paces(clock: Clock, settings: MooncakeSettings, table: int = 0) -> tuple[float, float]:
    """The party's, and a table's."""
    party = _pace(clock.party, timetable.usual_pace(settings))
    return party, _pace(clock.tables.get(table, Stopwatch()), party)


def _pace(watch: Stopwatch, assumed: float) -> float:
    return (watch.spent + assumed * _PRIOR_THROWS) / (watch.throws + _PRIOR_THROWS)
