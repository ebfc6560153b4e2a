"""The endings that let nobody sweep the shelf: `leave` and `share`."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.games import history
from dicehall.games.dice import draw
from dicehall.games.mooncake.handout import handout
from dicehall.games.record import record_of
from dicehall.games.record.check import check
from dicehall_protocol.mooncake import Awarded, Call, MooncakeSettings, Throw
from dicehall_protocol.room import Pause, Remove
from tests.support.dice import VOID
from tests.support.random_room import prize_lists, seeds
from tests.support.table import HOST, NOTHING, Sitting, crowd, mooncake, of, prizes

GRAND, ONE_FOUR, TWO_FOURS = "444412", "412233", "441235"


def after_one_lap(ending, *lap, **rules):
    rules = {"prizes": prizes(1, 1, 1, 0, 1, 3), "limit_laps": 1, "ending": ending} | rules
    game = mooncake("Ann Ben Cy", **rules).start()
    game.throw(*lap or [NOTHING] * 3)
    return game


def left_over(game):
    return {item.tier: item.left_over for item in handout(game.room).items}


def test_leave_ends_at_once_if_the_grand_prize_is_held_and_the_rest_is_left_over():
    game = after_one_lap("leave", ONE_FOUR, GRAND, NOTHING)
    assert (game.winners, game.won()) == ("Ben", {"Ann": [6], "Ben": [1]})
    assert left_over(game) == {1: 0, 2: 1, 3: 1, 5: 1, 6: 2}


def test_leave_gives_an_open_grand_prize_and_nothing_else_to_the_best_of_a_closing_lap():
    game = after_one_lap("leave")
    assert game.table().stage == "leave"
    game.throw("123456", ONE_FOUR, "654321")
    assert (game.table().stage, game.names(game.table().queue)) == ("throw_off", "Ann Cy")
    game.throw(NOTHING, ONE_FOUR)
    assert (game.winners, game.won()) == ("Cy", {"Cy": [1]})


def test_a_call_before_the_laps_first_throw_leaves_at_once():
    game = after_one_lap("leave", GRAND, NOTHING, NOTHING, limit_laps=0)
    game.send(HOST, Pause(True))
    game.send(HOST, Call())
    assert (game.winners, game.room.play.paused_at) == ("Ann", None)


def test_a_share_goes_best_first_to_whoever_has_fewest_and_then_by_the_better_throw():
    game = after_one_lap("share", ONE_FOUR, GRAND, NOTHING)
    dealt = of(Awarded, game.throw(ONE_FOUR, TWO_FOURS, NOTHING))
    assert game.names(award.player for award in dealt) == "Cy Ben Ann Cy Ben"
    assert [award.tier for award in dealt] == [2, 3, 5, 6, 6]
    assert (game.winners, set(left_over(game).values())) == ("Ben", {0})


def test_an_open_grand_prize_goes_to_the_best_throw_and_counts_in_the_share():
    game = after_one_lap("share", out_of_bowl=10)
    game.throw(VOID, TWO_FOURS, NOTHING)
    assert game.won() == {"Ann": [3, 6], "Ben": [1, 5, 6], "Cy": [2, 6]}


def test_a_throw_off_for_the_grand_prize_keeps_the_order_of_the_share():
    game = after_one_lap("share", prizes=prizes(1, 1, 1))
    game.throw("123456", TWO_FOURS, "654321")
    game.throw(NOTHING, ONE_FOUR)
    assert game.won() == {"Ann": [2], "Ben": [3], "Cy": [1]}


def test_a_tie_in_a_share_is_not_thrown_off_if_the_grand_prize_is_held():
    game = after_one_lap("share", NOTHING, GRAND, NOTHING, prizes=prizes(1, 1, 1))
    game.throw("123456", NOTHING, "654321")
    assert game.won() == {"Ann": [2], "Ben": [1], "Cy": [3]}


@pytest.mark.parametrize(("steals", "champion"), [(True, "Cy"), (False, "Ann")])
def test_in_a_share_a_held_grand_prize_moves_only_by_a_steal(steals, champion):
    game = after_one_lap("share", GRAND, NOTHING, NOTHING, steals=steals)
    game.throw(NOTHING, NOTHING, "444444")
    assert game.winners == champion


def test_a_bot_gets_no_share_of_real_prizes():
    game = after_one_lap("share", GRAND, NOTHING, NOTHING)
    game.send(HOST, Remove(game.ids["Cy"]))
    game.throw(NOTHING, ONE_FOUR, TWO_FOURS)
    assert game.won() == {"Ann": [1, 5, 6], "Ben": [2, 3, 6, 6]}


@pytest.mark.parametrize("ending", ["winner_take_all", "leave", "share"])
@settings(max_examples=15)
@given(prize_lists, st.integers(2, 9), st.sampled_from([None, 3]), st.integers(1, 3), seeds)
def test_no_ending_makes_or_loses_a_prize(ending, stock, people, table_size, laps, seed):
    rules = {"prizes": stock, "ending": ending, "limit_laps": laps, "table_size": table_size}
    game = Sitting(MooncakeSettings(seats=9, fill_bots=False, **rules), draw, seed).sit(crowd(people)).start()
    while game.room.phase == "playing":
        for table in list(game.room.play.steps.values()):
            game.move(Throw(game.step(table)), table)
        if game.room.play.next_round_at:
            game.next_round()

    listed = handout(game.room)
    found, bought = Counter(), Counter()
    for prize in stock:
        bought[prize.tier, prize.name] += prize.count * (len(game.room.play.rounds[0]) if table_size else 1)
    for prize in (prize for person in listed.people for prize in person.prizes):
        found[prize.tier, prize.name] += prize.count
    for item in listed.items:
        found[item.tier, item.name] += item.left_over
        assert not item.left_over or (ending == "leave" and item.tier > 1)
    assert found == bought
    check(record_of(history.played(game.log, 1)))

    for bowl in game.room.play.tables.values():
        held = {player: len(bowl.won.get(player, ())) + (bowl.holder == player) for player in bowl.order}
        shares = (one for one in of(Awarded, game.log) if (one.table, one.why) == (bowl.id, "share"))
        assert all(held[one.player] <= min(held.values()) + 1 for one in shares if one.tier > 1)
