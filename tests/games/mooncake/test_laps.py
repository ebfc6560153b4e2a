"""How a bowl's game runs and ends: limits, winner-take-all, the last lap, and who comes and goes."""

import pytest

from dicehall_protocol.mooncake import Call
from dicehall_protocol.room import Pause, Remove
from tests.support.dice import VOID
from tests.support.table import HOST, MINUTE, NOTHING, mooncake, prizes

LAP = [NOTHING] * 3


def bowl(names="Ann Ben Cy", **rules):
    return mooncake(names, **{"prizes": prizes(1, 1, 0, 0, 0, 1)} | rules).start()


def showdown(*lap, **rules):
    """A game at winner-take-all, after one lap of these throws."""
    game = bowl(limit_laps=1, **rules)
    game.throw(*lap or LAP)
    return game


def to_throw(game):
    return game.table().stage, game.names(game.table().queue)


def test_play_ends_with_the_last_prize_even_in_the_middle_of_a_lap():
    game = bowl()
    game.throw("444412", "123456", NOTHING, "412233")
    assert (game.winners, game.table().turn) == ("Ann", None)


def test_winner_take_all_follows_the_last_of_a_set_number_of_laps():
    game = bowl(limit_laps=2)
    game.throw(*LAP, NOTHING, NOTHING)
    assert to_throw(game) == ("play", "Cy")
    game.throw(NOTHING)
    assert to_throw(game) == ("winner_take_all", "Ann Ben Cy")


def test_when_time_is_up_the_lap_is_finished_first():
    game = bowl(limit_minutes=10)
    game.now += 10 * MINUTE - 1
    game.throw(*LAP, NOTHING)
    game.now += 1
    game.throw("123456")
    assert (to_throw(game), game.won()) == (("play", "Cy"), {"Ben": [2]})
    game.throw(NOTHING)
    assert game.table().stage == "winner_take_all"


def test_a_pause_does_not_count_against_the_time_limit():
    game = bowl(limit_minutes=10)
    game.now += 9 * MINUTE
    game.send(HOST, Pause(True))
    game.now += 30 * MINUTE
    game.send(HOST, Pause(False))
    game.throw(*LAP)
    assert game.table().stage == "play"
    game.now += MINUTE
    game.throw(*LAP)
    assert game.table().stage == "winner_take_all"


def test_time_does_not_run_out_when_a_lap_ends_during_a_pause():
    game = bowl(limit_minutes=10)
    game.throw(NOTHING, NOTHING)
    game.send(HOST, Pause(True))
    game.now += 30 * MINUTE
    game.send(HOST, Remove(game.ids["Cy"]))
    assert to_throw(game) == ("play", "Ann Ben")


def test_the_hosts_call_waits_for_a_lap_that_has_begun():
    game = bowl()
    game.throw(NOTHING)
    game.send(HOST, Call())
    assert to_throw(game) == ("play", "Ben Cy")
    game.throw(NOTHING, NOTHING)
    assert to_throw(game) == ("winner_take_all", "Ann Ben Cy")


def test_the_hosts_call_between_laps_takes_effect_at_once():
    game = bowl()
    assert game.refusal(HOST, Call(2)) == "no_table"
    game.send(HOST, Call(1))
    assert to_throw(game) == ("winner_take_all", "Ann Ben Cy")


def test_the_best_of_all_sixteen_ranks_takes_what_is_unclaimed_and_no_last_lap_follows():
    game = showdown("412233", NOTHING, NOTHING, last_lap=True)
    game.throw("665521", "111223", "666123")
    assert (game.won(), game.winners) == ({"Ann": [6], "Ben": [1, 2]}, "Ben")


def test_a_throw_in_winner_take_all_wins_nothing_by_its_own_rank():
    game = showdown(ultimate="everything")
    game.throw("111111", "123456")
    assert game.won() == {}
    game.throw("444444")
    assert game.won() == {"Cy": [1, 2, 6]}


def test_only_those_tied_for_best_throw_again_as_often_as_needed():
    game = showdown()
    game.throw("123456", "441122", "654321")
    assert to_throw(game) == ("winner_take_all", "Ann Cy")
    game.throw("444426", "444435", NOTHING, "112233")
    assert game.won() == {"Cy": [1, 2, 6]}


def test_a_void_throw_is_last_in_winner_take_all_and_void_throws_tie():
    game = showdown(out_of_bowl=10)
    game.throw(VOID, VOID, VOID)
    assert to_throw(game) == ("winner_take_all", "Ann Ben Cy")
    game.throw(VOID, NOTHING, NOTHING, VOID, VOID)
    assert to_throw(game) == ("winner_take_all", "Ben Cy")
    game.throw(VOID, NOTHING)
    assert game.winners == "Cy"


@pytest.mark.parametrize(
    ("steals", "best", "won"),
    [
        (True, "123456", {"Ann": [1], "Ben": [2, 6]}),
        (True, "444435", {"Ann": [1], "Ben": [2, 6]}),
        (True, "444422", {"Ben": [1, 2, 6]}),
        (False, "444444", {"Ann": [1], "Ben": [2, 6]}),
    ],
)
def test_in_winner_take_all_a_held_grand_prize_moves_only_by_a_steal(steals, best, won):
    game = showdown("444426", NOTHING, NOTHING, steals=steals)
    game.throw(NOTHING, best, NOTHING)
    assert (game.won(), game.winners) == (won, next(iter(won)))


def test_a_steal_in_a_tied_winner_take_all_stands_though_the_tie_is_lost():
    game = showdown("444412", NOTHING, NOTHING)
    game.throw(NOTHING, "444426", "444435", NOTHING, "123456")
    assert (game.won(), game.winners) == ({"Ben": [1], "Cy": [2, 6]}, "Ben")


def test_in_xiamen_the_lead_does_not_fall_back_in_winner_take_all():
    game = showdown("555552", "444456", NOTHING, rules="xiamen")
    game.throw("444412", NOTHING, NOTHING)
    assert game.winners == "Ann"


@pytest.mark.parametrize(("rules", "winner"), [("philippine", "Ann"), ("xiamen", "Cy")])
def test_winner_take_all_follows_the_rule_sets_order(rules, winner):
    game = showdown(rules=rules)
    game.throw("222333", "666612", "444123")
    assert game.winners == winner


def emptied(**rules):
    """Ann holds the Grand Prize, and Ben has just taken the last prize."""
    game = bowl(prizes=prizes(1, 1), last_lap=True, **rules)
    game.throw("444426", "123456")
    return game


def test_in_the_last_lap_everyone_throws_once_more_for_the_steal():
    game = emptied()
    assert to_throw(game) == ("last_lap", "Cy Ann Ben")
    game.throw("444422", NOTHING)
    assert game.holder() == "Cy"
    game.throw("555552")
    assert game.winners == "Ben"


def test_there_is_no_last_lap_when_nothing_can_be_stolen():
    assert emptied(steals=False).winners == "Ann"


def test_neither_a_limit_nor_a_call_follows_a_last_lap():
    game = emptied(limit_laps=1)
    game.send(HOST, Call())
    game.throw(*LAP)
    assert game.winners == "Ann"


def test_a_void_throw_uses_up_the_last_chance():
    game = emptied(out_of_bowl=10)
    game.throw(VOID, VOID, VOID)
    assert game.winners == "Ann"


def test_an_ultimate_cuts_the_last_lap_short():
    game = emptied(ultimate="everything")
    game.throw("111111")
    assert (game.won(), game.winners) == ({"Cy": [1, 2]}, "Cy")


def test_in_xiamen_the_lead_can_fall_back_in_the_last_lap():
    game = emptied(rules="xiamen")
    game.throw("444423", "444412", NOTHING)
    assert game.winners == "Cy"


def test_a_latecomer_is_seated_at_the_next_lap():
    game = bowl()
    game.throw(NOTHING)
    assert to_throw(game.sit("Di")) == ("play", "Ben Cy")
    game.throw(NOTHING, NOTHING)
    assert to_throw(game) == ("play", "Ann Ben Cy Di")


def test_a_latecomer_throws_in_the_last_lap_or_winner_take_all_that_comes_next():
    last = bowl(prizes=prizes(1), last_lap=True).sit("Di")
    last.throw("444412")
    assert to_throw(last) == ("last_lap", "Ben Cy Di Ann")
    limited = bowl(limit_laps=1).sit("Di")
    limited.throw(*LAP)
    assert to_throw(limited) == ("winner_take_all", "Ann Ben Cy Di")


@pytest.mark.parametrize("ending", [emptied, showdown])
def test_someone_who_comes_during_the_ending_waits_for_the_rematch(ending):
    assert ending().sit("Di").player("Di").benched


def test_at_a_full_bowl_a_bot_that_does_not_lead_makes_room_for_a_latecomer():
    game = bowl("Ann", seats=3, fill_bots=True)
    game.throw(NOTHING, NOTHING, "444412")
    game.sit("Ben").throw(NOTHING, NOTHING)
    assert to_throw(game) == ("play", "Ann Tumble Ben")


def test_the_only_bot_at_a_bowl_of_two_makes_room_too():
    game = bowl("Ann", seats=2, fill_bots=True).sit("Ben")
    game.throw(NOTHING)
    assert to_throw(game) == ("play", "Ann Ben")


def test_the_dice_pass_on_when_the_player_at_turn_is_removed():
    game = bowl()
    game.send(HOST, Remove(game.ids["Ann"]))
    assert (to_throw(game), game.at_turn()) == (("play", "Ben Cy"), "Ben")


def test_a_removed_leader_stays_as_a_bot_whose_throw_is_still_to_be_beaten():
    game = bowl()
    game.throw("444426")
    game.send(HOST, Remove(game.ids["Ann"]))
    game.throw("444412")
    assert game.holder() == "Pip"
    game.throw("444422")
    assert game.holder() == "Cy"


def test_in_xiamen_the_lead_never_falls_back_to_someone_who_has_left():
    game = bowl(rules="xiamen")
    game.throw("555552", "444456", NOTHING)
    game.send(HOST, Remove(game.ids["Ben"]))
    game.throw("444412")
    assert game.holder() == "Ann"
