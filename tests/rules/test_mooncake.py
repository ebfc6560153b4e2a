from collections import Counter
from itertools import combinations_with_replacement, pairwise, product

import pytest

from dicehall.rules.mooncake import (
    PHILIPPINE,
    ULTIMATES,
    XIAMEN,
    chart,
    decider,
    golden,
    match,
    rank,
    strength,
    tier,
)

WAYS = dict(enumerate([1, 1, 4, 30, 150, 375, 720, 200, 1875, 2500, 9300, 17400, 900, 9000, 2400, 1800], 1))
ROLLS = list(product(range(1, 7), repeat=6))
SORTED_ROLLS = list(combinations_with_replacement(range(1, 7), 6))
both_rule_sets = pytest.mark.parametrize("rules", [PHILIPPINE, XIAMEN], ids=["philippine", "xiamen"])


def dice(faces):
    return [int(face) for face in faces]


def assert_descending(throws, rules):
    for better, worse in pairwise(throws.split()):
        assert strength(dice(better), rules) > strength(dice(worse), rules), (better, worse)


def test_every_roll_has_its_rank():
    assert Counter(map(rank, ROLLS)) == WAYS


@pytest.mark.parametrize(
    ("rules", "ways"),
    [
        (PHILIPPINE, {1: 561, 2: 920, 3: 1875, 4: 2500, 5: 9300, 6: 17400, None: 14100}),
        (XIAMEN, {1: 561, 2: 720, 3: 2500, 4: 1875, 5: 9300, 6: 17400, None: 14300}),
    ],
)
def test_every_roll_has_its_tier(rules, ways):
    assert Counter(tier(roll, rules) for roll in ROLLS) == ways


@pytest.mark.parametrize(
    ("throw", "expected"),
    {"333334": 5, "333344": 9, "444111": 10, "442233": 11, "411122": 12, "123456": 7, "111223": 14}.items(),
)
def test_a_throw_counts_as_the_best_rank_that_it_fits(throw, expected):
    assert rank(dice(throw)) == expected


def test_the_ultimates_are_six_fours_and_six_ones():
    assert [roll for roll in SORTED_ROLLS if rank(roll) in ULTIMATES] == [(1,) * 6, (4,) * 6]


@pytest.mark.parametrize(
    "throws",
    [
        "444444 111111 666666 222222 444446 444441 666661 555556 111112 444466",
        "444433 444422 444411 444465 444453 444431",
        "443322 441113 443321 446532",
        "666612 555566 555511 555564",
        "444111 444665 444112 444653",
        "411122 466553 466653 466532",
        "666555 666111 555333",
        "665511 663322 553322",
        "222113 111663 111223 665521 663352 663351",
    ],
)
def test_throws_compare_by_face_then_shape_then_sets_then_sum(throws):
    assert_descending(throws, PHILIPPINE)


@pytest.mark.parametrize(
    ("rules", "order"),
    [(PHILIPPINE, list(range(1, 17))), (XIAMEN, [6, *range(1, 8), 10, 9, 11, 12, 8, 13, 14, 15, 16])],
)
def test_the_worst_throw_of_a_rank_beats_the_best_of_the_next(rules, order):
    ranks = [rank(roll) for roll in sorted(SORTED_ROLLS, key=lambda roll: -strength(roll, rules))]
    assert [ranks[0], *(b for a, b in pairwise(ranks) if a != b)] == order
    assert [row.rank for row in chart(rules)] == order


def test_xiamen_puts_the_golden_throw_first_and_compares_four_fours_by_sum():
    assert_descending("444411 444444 111112 444466 444465 444455 444423 444422 444412", XIAMEN)
    assert [roll for roll in SORTED_ROLLS if golden(roll, XIAMEN)] == [(1, 1, 4, 4, 4, 4)]
    assert not golden(dice("444411"), PHILIPPINE)


@pytest.mark.parametrize(
    ("a", "b", "rules", "expected"),
    [
        ("444441", "666665", PHILIPPINE, "rank"),
        ("666661", "555556", PHILIPPINE, "face"),
        ("444422", "444465", PHILIPPINE, "shape"),
        ("111223", "665521", PHILIPPINE, "triples"),
        ("444433", "444422", PHILIPPINE, "pairs"),
        ("444453", "444431", PHILIPPINE, "sum"),
        ("444426", "444435", PHILIPPINE, "tie"),
        ("123456", "654321", PHILIPPINE, "tie"),
        ("444411", "444466", XIAMEN, "rank"),
        ("444465", "444422", XIAMEN, "sum"),
        ("444433", "444415", XIAMEN, "tie"),
    ],
)
def test_the_decider_is_the_first_comparison_that_separates(a, b, rules, expected):
    a, b = dice(a), dice(b)
    assert decider(a, b, rules) == decider(b, a, rules) == expected
    assert strength(a, rules) >= strength(b, rules)
    assert (strength(a, rules) == strength(b, rules)) == (expected == "tie")


@both_rule_sets
def test_strength_is_positive_and_exact_in_javascript(rules):
    assert all(0 < strength(roll, rules) < 2**53 for roll in SORTED_ROLLS)


@pytest.mark.parametrize(
    "shown", ["4.4.44", "33.333", "615243", "252525", "...4..", "1.2121", "6..66.", ".5...5"]
)
def test_the_match_is_the_dice_that_made_the_rank(shown):
    spare = (face for face in "123564" if face not in shown for _ in range(1 + (shown == "...4..")))
    throw = dice(next(spare) if face == "." else face for face in shown)
    assert match(throw) == tuple(position for position, face in enumerate(shown) if face != ".")


def test_the_chart_counts_the_golden_throw_apart():
    assert {row.rank: row.ways for row in chart(PHILIPPINE)} == WAYS
    assert chart(XIAMEN)[0] == (6, True, 1, (4, 4, 4, 4, 1, 1), (0, 1, 2, 3, 4, 5), 15)
    assert {row.rank: row.ways for row in chart(XIAMEN)[1:]} == WAYS | {6: 360}


@both_rule_sets
def test_each_example_in_the_chart_is_what_its_row_says(rules):
    for row in chart(rules):
        assert (rank(row.dice), golden(row.dice, rules), tier(row.dice, rules)) == row[:3]
        assert row.match == tuple(range(len(row.match)))


@pytest.mark.parametrize(
    "bad", [[], [4] * 5, [4] * 7, [0, 1, 2, 3, 4, 5], [7] * 6, "444444", [4, None] * 3, None]
)
@pytest.mark.parametrize("judge", [rank, strength, tier, golden, match])
def test_anything_but_six_dice_is_an_error(judge, bad):
    with pytest.raises(ValueError, match="six dice"):
        judge(bad)
