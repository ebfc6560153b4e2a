"""A party in a slot of time: its timetable, its tables' limits and its forecast."""

import pytest

from bench.timetable import simulate
from dicehall.games import lobby
from dicehall.games.mooncake.plan import plan
from dicehall.games.mooncake.progress import forecast
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.party import Retime
from dicehall_protocol.room import Pause
from tests.support.table import HOST, MINUTE, NOTHING, SECOND, party


def timetable(guests, **settings):
    settings = {"seats": 5000, "table_size": 10, "fill_bots": False} | settings
    return plan(lobby.complete(MooncakeSettings(**settings)), guests).timetable


def in_slot(minutes=20, **settings):
    return party(
        "Ann Ben Cy", "Di Ed Flo", prizes=None, slot_minutes=minutes, ending="share", **settings
    ).start()


def laps(game, count, seconds, table=1):
    for _ in range(3 * count):
        game.now += seconds * SECOND
        game.throw(NOTHING, table=table)


def slot(game):
    return game.welcome(HOST).room.party.slot


def test_the_timetable_of_300_guests_gives_the_tables_what_the_playoffs_leave_of_45_minutes():
    # At 9 s a throw: heats of 10 take 32 throws, a final of 6 takes 20, and closing a table takes 22.
    times = timetable(300, slot_minutes=45)
    assert [(each.start, each.end) for each in times.rounds] == [(0, 2192), (2212, 2500), (2520, 2700)]
    assert (times.limit, times.throws, times.shortest) == (1994, 342, 706)


@pytest.mark.parametrize("playoffs", ["banquet", "heats"])
@pytest.mark.parametrize("guests", [2, 11, 300, 5000])
@pytest.mark.parametrize("minutes", [5, 30, 180])
def test_a_timetable_fits_its_slot_or_says_what_it_needs(playoffs, guests, minutes):
    times = timetable(guests, playoffs=playoffs, slot_minutes=minutes)
    moments = [moment for each in times.rounds for moment in (each.start, each.end)]
    assert moments == sorted(moments)
    assert moments[-1] <= max(60 * minutes, times.shortest)


def test_a_slot_is_for_a_party_and_takes_the_place_of_its_time_limit():
    assert in_slot(limit_minutes=5).room.settings.limit_minutes == 0
    with pytest.raises(Refused, match="for a party"):
        lobby.complete(MooncakeSettings(seats=4, slot_minutes=45))


def test_a_slow_table_gets_an_earlier_limit_and_then_shares_out():
    game = in_slot()
    at_first = game.table(1).ends_at
    assert game.table(2).ends_at == at_first == slot(game).ends_at - (8 + 8) * 9 * SECOND - 20 * SECOND
    laps(game, 5, seconds=15)
    assert game.table(1).ends_at < at_first - MINUTE
    while game.table(1).stage == "play":
        laps(game, 1, seconds=15)
    assert game.table(1).stage == "share"
    assert 0 <= game.now - game.table(1).ends_at < 3 * 15 * SECOND


def test_the_host_adds_and_cuts_time_and_a_repeat_changes_nothing():
    game = in_slot()
    limit, end = game.table().ends_at, slot(game).ends_at
    assert game.refusal("Ann", Retime(25)) == "not_host"
    game.send(HOST, Retime(25))
    assert not game.send(HOST, Retime(25))
    assert (game.table().ends_at, slot(game).ends_at) == (limit + 5 * MINUTE, end + 5 * MINUTE)
    game.send(HOST, Retime(1))
    laps(game, 1, seconds=1)
    assert game.table().stage == "share"


def test_a_party_with_no_slot_has_a_forecast_but_no_time_to_change():
    game = in_slot(0)
    assert (slot(game), game.refusal(HOST, Retime(25))) == (None, "illegal")
    assert game.now + 15 * MINUTE < forecast(game.room) < game.now + 25 * MINUTE


def test_a_pause_stops_the_clock_and_says_nothing_of_the_pace():
    paused, unpaused = in_slot(), in_slot()
    paused.send(HOST, Pause(True))
    assert slot(paused).paused_at == paused.now
    paused.now += 7 * MINUTE
    paused.send(HOST, Pause(False))
    for game in (paused, unpaused):
        laps(game, 2, seconds=5)
    assert slot(paused).ends_at - slot(unpaused).ends_at == 7 * MINUTE
    assert paused.table().ends_at - unpaused.table().ends_at == 7 * MINUTE
    assert forecast(paused.room) - forecast(unpaused.room) == 7 * MINUTE


@pytest.mark.parametrize("playoffs", ["banquet", "heats"])
def test_the_forecast_follows_the_real_pace(playoffs):
    def time_to_go(seconds):
        game = in_slot(600, playoffs=playoffs, heat_throws=20)
        laps(game, 15, seconds)
        return forecast(game.room) - game.now

    assert 1.7 < time_to_go(12) / time_to_go(6) < 2


@pytest.mark.slow
def test_99_parties_in_100_end_within_their_slot_though_guests_are_slow_or_absent():
    outcomes = simulate(guests=30, minutes=15, parties=100)
    assert sum(outcome.minutes <= 15 for outcome in outcomes) >= 99
    assert sum(outcome.minutes > 10 for outcome in outcomes) >= 95, "and they use the time that they have"
