from functools import cache
from itertools import combinations

import pytest

from dicehall.bots.five_dice import Expectations
from dicehall.rules.five_dice import options, upper_bonus, yacht_bonus
from tests.support.solo import card_with_open

pytest_plugins = ["tests.support.expectations"]


def test_perfect_play_has_the_published_mean(expectations):
    assert round(expectations.par, 4) == 254.5877


def test_only_the_reachable_positions_are_solved(expectations):
    assert expectations.states == 536_448


def test_chance_alone_is_worth_five_dice_of_four_and_two_thirds(expectations):
    assert expectations.to_come(card_with_open("chance")) == pytest.approx(70 / 3)


def plain_turn(card, to_come):
    """The worth of a turn by plain recursion over the rules, sharing no code with the solver."""

    def filling(dice, box, points):
        after = card | {box: points}
        return points + yacht_bonus(card, dice) + upper_bonus(after) - upper_bonus(card) + to_come(after)

    @cache
    def worth(dice, rolls_left):
        if len(dice) < 5:
            return sum(worth(tuple(sorted((*dice, face))), rolls_left) for face in range(1, 7)) / 6
        if rolls_left:
            return max(worth(held, rolls_left - 1) for size in range(6) for held in combinations(dice, size))
        return max(filling(dice, box, points) for box, points in options(card, dice).items())

    return worth((), 2)


@pytest.mark.parametrize(
    "card",
    [
        {},
        {"yacht": 50},
        {"yacht": 0, "sixes": 30, "fives": 25, "fours": 12},
        card_with_open("sixes", "large_straight", yacht=50, fives=25, fours=20),
        card_with_open("ones", "twos", yacht=50, sixes=30, fives=25),
        card_with_open("ones", "yacht", sixes=30, fives=25),
        card_with_open("ones", "full_house", sixes=30, fives=25, twos=2),
        card_with_open("ones", "full_house", sixes=30, fives=25, threes=3),
    ],
    ids=["empty", "forced", "bonus made", "lower joker", "zero joker", "yacht", "one short", "just in reach"],
)
def test_each_position_follows_from_the_next_by_the_rules(expectations, card):
    assert expectations.to_come(card) == pytest.approx(plain_turn(card, expectations.to_come), abs=1e-9)


def test_the_expectations_survive_as_bytes_but_not_as_part_of_them(expectations):
    data = expectations.to_bytes()
    assert Expectations.from_bytes(data).par == expectations.par
    with pytest.raises(ValueError, match="size"):
        Expectations.from_bytes(data[:-8])
