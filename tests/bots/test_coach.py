from decimal import Decimal
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.bots.five_dice import Fill, Hold, choose
from dicehall.bots.five_dice.coach import PlayedTurn, advise, guide, review
from dicehall.rules.five_dice import BOXES, grade, options
from dicehall_protocol.five_dice import Advice, Card, Choice, Slip
from tests.support.solo import card_with_open, dice, play

pytest_plugins = ["tests.support.expectations"]


def played(choose, roll):
    total, turns = play(choose, roll)
    return total, [PlayedTurn(*turn) for turn in turns]


def shown(number):
    return Decimal(str(number))


def one_roll_each(faces, boxes):
    return [PlayedTurn([((), dice(faces))], box) for box in boxes]


def test_advice_adds_what_is_to_come_to_the_total_so_far(expectations):
    card = Card(boxes=card_with_open("chance", yacht=50), yacht_bonus=100, total=150)
    # The last die cannot make a Yacht, so holding 6655 is worth 22 and one plain roll.
    assert advise(card, dice("61556"), 2, expectations) == Advice(Choice(hold=(0, 2, 3, 4)), 175.5)
    assert advise(card, dice("61556"), 3, expectations) == Advice(Choice(box="chance"), 173)


def test_there_is_no_advice_before_a_roll(expectations):
    with pytest.raises(ValueError, match="not roll 0"):
        advise(Card(), (), 0, expectations)


@settings(max_examples=60)
@given(seed=st.integers(0, 2**32), loading=st.sampled_from([0, 3, 30]))
def test_par_plus_luck_less_points_given_away_is_the_total_as_shown(expectations, seed, loading):
    random = Random(seed)

    def anything(card, faces, rolls_made):
        if rolls_made < 3 and random.random() < 0.7:
            return Hold(tuple(random.sample(range(5), random.randint(0, 5))))
        return Fill(random.choice(list(options(card, faces))))

    total, turns = played(anything, partial(random.choice, dice("123456" + "5" * loading)))
    told = review(turns, expectations)
    assert (told.total, told.grade, told.par) == (total, grade(total), 254.59)
    assert shown(told.par) + shown(told.luck) - shown(told.given_away) == total
    assert sum(shown(turn.luck) for turn in told.rounds) == shown(told.luck)
    assert sum(shown(turn.given_away) for turn in told.rounds) == shown(told.given_away)
    costs = [shown(slip.cost) for slip in told.slips]
    assert sum(costs) == shown(told.given_away)
    assert costs == sorted(costs, reverse=True)
    assert min(costs) > 0


def test_perfect_play_gives_nothing_away(expectations):
    roll = partial(Random(1).randint, 1, 6)
    for _ in range(20):
        told = review(played(partial(choose, "perfect", expectations=expectations), roll)[1], expectations)
        assert (told.given_away, told.slips) == (0, [])


def test_a_slip_names_the_move_made_the_better_move_and_the_cost(expectations):
    # Throwing a 6 back on the last roll for Chance swaps 6 for 3.5, and rolling a 1 then is 2.5 of bad luck.
    last = PlayedTurn([((), dice("11111")), ((), dice("66554")), ((1, 2, 3, 4), dice("16554"))], "chance")
    told = review([*one_roll_each("12356", BOXES[:-1]), last], expectations)
    made, best = Choice(hold=(1, 2, 3, 4)), Choice(box="chance")
    assert [slip for slip in told.slips if slip.round == 13] == [
        Slip(13, 2, (6, 6, 5, 5, 4), made, best, 2.5)
    ]
    assert (told.rounds[-1].points, told.rounds[-1].given_away) == (21, 2.5)
    assert told.rounds[-1].luck == pytest.approx(21 + 2.5 - 70 / 3, abs=0.01)


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        (one_roll_each("12356", BOXES[:5]), "13 turns, not 5"),
        (one_roll_each("12356", ["ones"] * 13), "round 2 "),
        ([PlayedTurn([], box) for box in BOXES], "round 1 "),
    ],
)
def test_only_a_whole_legal_game_is_reviewed(expectations, turns, cause):
    with pytest.raises(ValueError, match=cause):
        review(turns, expectations)


def test_the_guide_has_the_odds_and_the_total_for_each_grade():
    figures = guide()
    assert {row.pattern: row.ways for row in figures.odds}["full_house"] == 300
    assert [grade(total) for _, total in figures.grades] == [1, 10, 25, 50, 75, 90, 99]
