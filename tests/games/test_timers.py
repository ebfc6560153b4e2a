import pytest

from dicehall.games.private import Wake
from dicehall.games.timers import ROOM, lifetime
from dicehall_protocol.mooncake import Throw
from dicehall_protocol.party import NextRound
from dicehall_protocol.room import Back, Nudge, Pause
from tests.support.table import (
    BOT_DELAY,
    HOST,
    MINUTE,
    NOTHING,
    SECOND,
    SERVER,
    five_dice,
    mooncake,
    party,
    prizes,
)

HOUR = 60 * MINUTE
DAY = 24 * HOUR


def test_a_bot_moves_at_its_own_level_after_the_delay_and_a_person_is_not_hurried():
    game = five_dice("Ann", seats=2, fill_bots=True, levels=("easy", "hard")).start()
    assert game.due() is None
    game.now += MINUTE
    game.fill(chance="12346")
    assert game.due() == (game.now + BOT_DELAY, "hard")


def test_an_absent_player_is_thrown_for_and_keeps_the_prize():
    game = mooncake("Ann Ben").start()
    game.away("Ann")
    assert game.due() == (game.now + BOT_DELAY, "normal")
    game.dice.script("444412")
    assert game.send(SERVER, Throw(game.step()))[0].by == "stand_in"
    assert game.won() == {"Ann": [1]}


def test_a_stand_in_plays_only_while_somebody_is_waiting():
    game = five_dice("Host Ben", fill_bots=True).start()
    game.away("Host Ben")
    assert game.due() is None
    game.send("Ben", Back())
    assert game.due().action == "normal"


def test_a_host_with_no_seat_and_a_latecomer_count_as_waiting():
    game = five_dice("Ann").start()
    game.away("Ann")
    assert game.due().action == "normal"
    game.away(HOST)
    assert game.due() is None
    assert game.sit("Late").due().action == "normal"


def test_a_seat_with_no_device_is_thrown_for_while_the_host_is_away():
    game = mooncake().sit("Gran", hosted=True).sit("Ann").start()
    assert game.due() is None
    game.away(HOST)
    assert game.due().action == "normal"


def test_the_turn_timer_counts_from_each_roll_and_then_calls_a_stand_in():
    game = five_dice("Ann Ben", turn_seconds=30).start()
    game.now += 29 * SECOND
    game.roll("12346")
    assert game.due() == (game.now + 30 * SECOND, Nudge(game.step()))
    game.send(SERVER, game.due().action)
    assert (game.player("Ann").idle, game.due().action) == (True, "normal")


def test_a_move_that_races_its_time_out_applies_once():
    game = mooncake("Ann Ben", turn_seconds=30).start()
    time_out, step = game.due().action, game.step()
    game.throw(NOTHING)
    assert game.refusal(SERVER, time_out) == game.refusal(SERVER, Throw(step)) == "stale"


@pytest.mark.parametrize("arrive", [lambda game: game.send("Ben", Back()), lambda game: game.sit("Late")])
def test_the_turn_timer_rests_while_nobody_waits_and_then_gives_a_full_turn(arrive):
    game = five_dice("Host Ben", turn_seconds=30).start()
    game.away("Ben")
    assert game.due() is None
    game.now += 10 * MINUTE
    arrive(game)
    assert game.due().at == game.now + 30 * SECOND


def test_nothing_falls_due_in_a_pause_and_a_full_turn_follows():
    game = mooncake("Ann Ben", turn_seconds=30).start()
    game.send(HOST, Pause(True))
    game.now += HOUR
    game.send(SERVER, Wake(game.now - HOUR))
    assert game.due() is None
    game.send(HOST, Pause(False))
    assert game.due().at == game.now + 30 * SECOND


def test_whoever_wakes_a_room_gets_a_full_turn_and_the_time_limit_has_stood_still():
    game = mooncake("Ann Ben", turn_seconds=30, limit_minutes=5).start()
    game.now += HOUR
    game.send(SERVER, Wake(game.now - HOUR))
    assert (game.due().at, game.table().ends_at) == (game.now + 30 * SECOND, game.now + 5 * MINUTE)


def test_a_party_table_of_absent_guests_plays_on_since_the_others_wait_for_it():
    game = party("Ann Ben", "Cy Di").start()
    game.away("Ann Ben")
    assert (game.due(1).action, game.due(2).action) == ("normal", Nudge(game.step(2)))


def test_the_next_round_falls_due_after_the_break_which_a_pause_holds():
    game = party("Ann Ben", "Cy Di", break_seconds=20).start()
    game.throw("444412", table=1)
    assert game.due(ROOM) is None
    game.throw("444412", table=2)
    game.now += 5 * SECOND
    game.send(HOST, Pause(True))
    assert game.due(ROOM) is None
    game.now += HOUR
    game.send(HOST, Pause(False))
    assert game.due(ROOM) == (game.now + 15 * SECOND, NextRound(2))


def test_a_room_with_real_prizes_lasts_thirty_days_and_another_seven():
    games = mooncake(prizes=prizes(1)), party(prizes=None, final_prizes=prizes(1)), mooncake(), five_dice()
    assert [lifetime(game.room, game.now) / DAY for game in games] == [30, 30, 7, 7]


def test_a_local_room_goes_an_hour_after_its_game_ends_however_often_it_is_visited():
    game = mooncake("Host", local=True, prizes=prizes(1)).start()
    assert lifetime(game.room, game.now) == DAY
    game.throw("444412")
    assert lifetime(game.room, game.now + 45 * MINUTE) == 15 * MINUTE
    assert lifetime(game.start().room, game.now) == DAY
