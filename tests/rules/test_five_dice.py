from collections import Counter
from itertools import product

import pytest

from dicehall.rules.five_dice import (
    BOXES,
    LOWER,
    UPPER,
    grade,
    joker,
    options,
    upper_bonus,
    upper_total,
    yacht_bonus,
)

EVERY_ROLL = list(product(range(1, 7), repeat=5))


def dice(faces):
    return [int(face) for face in faces]


def test_all_7776_rolls_pay_each_box_as_often_as_counting_says():
    paying = Counter(box for roll in EVERY_ROLL for box, points in options({}, roll).items() if points)
    assert paying == dict.fromkeys(UPPER, 6**5 - 5**5) | {
        "three_kind": 1656,
        "four_kind": 156,
        "full_house": 300,
        "small_straight": 1200,
        "large_straight": 240,
        "yacht": 6,
        "chance": 7776,
    }


@pytest.mark.parametrize(
    ("faces", "paying"),
    [
        ("12356", {"ones": 1, "twos": 2, "threes": 3, "fives": 5, "sixes": 6, "chance": 17}),
        ("25252", {"twos": 6, "fives": 10, "three_kind": 16, "full_house": 25, "chance": 16}),
        ("66166", {"ones": 1, "sixes": 24, "three_kind": 25, "four_kind": 25, "chance": 25}),
        ("43124", {"ones": 1, "twos": 2, "threes": 3, "fours": 8, "small_straight": 30, "chance": 14}),
        ("44444", {"fours": 20, "three_kind": 20, "four_kind": 20, "yacht": 50, "chance": 20}),
    ],
)
def test_an_empty_card_offers_every_box_in_order_and_unmet_ones_for_zero(faces, paying):
    assert list(options({}, dice(faces)).items()) == [(box, paying.get(box, 0)) for box in BOXES]


def test_a_run_of_five_is_both_straights():
    offered = options({}, dice("65432"))
    assert (offered["small_straight"], offered["large_straight"]) == (30, 40)


def test_a_filled_box_is_not_offered_even_when_it_holds_zero():
    assert set(BOXES) - set(options({"ones": 0, "chance": 20}, dice("11234"))) == {"ones", "chance"}
    assert options(dict.fromkeys(BOXES, 0), dice("11111")) == {}


def test_changing_an_answer_does_not_change_the_next():
    options({}, dice("11234")).clear()
    assert len(options({}, dice("11234"))) == 13


@pytest.mark.parametrize("yacht", [0, 50])
class TestJoker:
    def test_the_open_upper_box_of_its_face_must_be_taken(self, yacht):
        card = {"yacht": yacht}
        assert joker(card, dice("44444")) == "upper"
        assert options(card, dice("44444")) == {"fours": 20}

    def test_otherwise_any_open_lower_box_pays_in_full(self, yacht):
        card = {"yacht": yacht, "fours": 12, "four_kind": 0}
        assert joker(card, dice("44444")) == "lower"
        assert list(options(card, dice("44444")).items()) == [
            ("three_kind", 20),
            ("full_house", 25),
            ("small_straight", 30),
            ("large_straight", 40),
            ("chance", 20),
        ]

    def test_with_no_lower_box_open_an_upper_box_takes_a_zero(self, yacht):
        card = dict.fromkeys(LOWER, 0) | {"yacht": yacht, "fours": 12, "ones": 3}
        assert joker(card, dice("44444")) == "zero"
        assert options(card, dice("44444")) == {"twos": 0, "threes": 0, "fives": 0, "sixes": 0}

    def test_only_five_alike_is_one(self, yacht):
        assert joker({"yacht": yacht}, dice("44445")) is None


def test_five_alike_is_no_joker_while_the_yacht_box_is_open():
    assert joker({"fours": 12}, dice("44444")) is None
    assert options({"fours": 12}, dice("44444"))["full_house"] == 0


@pytest.mark.parametrize(
    ("card", "faces", "bonus"),
    [
        ({"yacht": 50}, "22222", 100),
        ({"yacht": 0}, "22222", 0),
        ({}, "22222", 0),
        ({"yacht": 50}, "22223", 0),
    ],
)
def test_another_yacht_earns_100_only_if_the_box_holds_50(card, faces, bonus):
    assert yacht_bonus(card, dice(faces)) == bonus


@pytest.mark.parametrize(("ones", "total", "bonus"), [(2, 62, 0), (3, 63, 35), (5, 65, 35)])
def test_63_in_the_upper_boxes_earns_35(ones, total, bonus):
    card = {"ones": ones, "fours": 16, "fives": 20, "sixes": 24, "chance": 30}
    assert (upper_total(card), upper_bonus(card)) == (total, bonus)


@pytest.mark.parametrize("faces", ["", "1234", "123456", "01234", "12347"])
def test_anything_but_five_dice_from_1_to_6_is_refused(faces):
    with pytest.raises(ValueError, match="five dice from 1 to 6"):
        options({}, dice(faces))


def test_a_grade_is_the_highest_band_that_the_total_reaches():
    totals = [5, 150, 151, 194, 217, 247, 248, 272, 318, 473, 474, 1575]
    assert [grade(total) for total in totals] == [0, 0, 1, 10, 25, 25, 50, 75, 90, 90, 99, 99]
