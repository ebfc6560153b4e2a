from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest

from dicehall.rules.mooncake import DEFAULT_STOCK, PHILIPPINE, XIAMEN, tier
from dicehall.rules.mooncake_odds import expected_throws

CHANCES = [ways / 46656 for ways in (561, 920, 1875, 2500, 9300, 17400)]


@cache
def by_recursion(stock):
    """The same mean from the game's Markov chain, which is too slow for the lobby."""
    after = [(CHANCES[i], (*stock[:i], left - 1, *stock[i + 1 :])) for i, left in enumerate(stock) if left]
    if not after:
        return 0
    return (1 + sum(p * by_recursion(rest) for p, rest in after)) / sum(p for p, _ in after)


def play(stock, rules, void_chance, random):
    left, throws = dict(enumerate(stock, 1)), 0
    while any(left.values()):
        throws += 1
        won = tier(random.choices(range(1, 7), k=6), rules)
        if random.random() >= void_chance and left.get(won):
            left[won] -= 1
    return throws


def test_the_default_stock_takes_187_throws():
    assert round(expected_throws(DEFAULT_STOCK)) == 187


@pytest.mark.parametrize(
    "stock",
    [(0,) * 6, (1, 0, 0, 0, 0, 0), (1,) * 6, (1, 2, 3, 4, 5, 6), (1, 0, 0, 0, 0, 150), (5, 0, 0, 0, 0, 150)],
)
def test_the_mean_is_that_of_the_markov_chain(stock):
    assert expected_throws(stock) == pytest.approx(by_recursion(stock), rel=1e-9)


@pytest.mark.parametrize("count", [1000, 50_000])
def test_one_huge_tier_sets_the_length_alone(count):
    assert expected_throws((1, count, 4, 8, 16, 32)) == pytest.approx(count / CHANCES[1], rel=1e-9)


def test_the_mean_is_that_of_games_played_out():
    random, stock = Random(1), (1, 1, 8, 1, 4, 8)
    lengths = [play(stock, XIAMEN, 0.2, random) for _ in range(400)]
    margin = 3 * stdev(lengths) / len(lengths) ** 0.5
    assert abs(fmean(lengths) - expected_throws(stock, XIAMEN, 0.2)) < margin
    assert abs(fmean(lengths) - expected_throws(stock, PHILIPPINE, 0.2)) > margin


@pytest.mark.parametrize(
    ("stock", "void_chance", "cause"),
    [((1, 2), 0, "six counts"), ((1, -1, 0, 0, 0, 0), 0, "negative"), (DEFAULT_STOCK, 1, "void")],
)
def test_an_impossible_game_is_an_error(stock, void_chance, cause):
    with pytest.raises(ValueError, match=cause):
        expected_throws(stock, PHILIPPINE, void_chance)
