from functools import partial
from random import Random
from statistics import fmean

import pytest

from dicehall.bots.five_dice import LEVELS, Fill, Hold, choose
from dicehall.rules.five_dice import options
from tests.support.solo import card_with_open, dice, play

pytest_plugins = ["tests.support.expectations"]


@pytest.fixture
def does(expectations):
    """A level's move, as the faces that it holds or the box that it fills."""

    def does(level, faces, rolls_made=1, card=None):
        move = choose(
            level, card or {}, dice(faces), rolls_made, expectations if level == "perfect" else None
        )
        return move.box if isinstance(move, Fill) else "".join(map(str, move.faces(dice(faces))))

    return does


def test_easy_holds_the_most_common_face_and_the_higher_of_two(does):
    assert [does("easy", faces) for faces in ("26232", "15152", "12345")] == ["222", "55", "5"]


def test_easy_and_normal_fill_the_box_that_pays_most_now(does):
    assert does("easy", "11356", 3) == does("normal", "11356", 3) == "chance"


def test_normal_looks_one_roll_ahead_and_hard_looks_two(does):
    card = card_with_open("chance")  # a 4 beats one more roll of a die (3.5), but not two (4.25)
    assert does("normal", "14456", 1, card) == "4456"
    assert does("hard", "14456", 1, card) == "56"
    assert does("hard", "14456", 2, card) == "4456"


def test_hard_gives_up_a_cheap_box_to_keep_chance(does):
    assert does("hard", "11235", 3) == "ones"


def test_hard_puts_high_faces_upstairs_only_while_the_bonus_is_in_play(does):
    assert does("hard", "66664", 3, card_with_open("sixes", "three_kind", "fives", fours=20)) == "sixes"
    assert does("hard", "66664", 3, card_with_open("sixes", "three_kind", "fives")) == "three_kind"


def test_perfect_makes_the_published_opening_holds(does):
    assert does("perfect", "16616") == "666"
    assert does("perfect", "41234") == "44"


@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    def test_writes_a_yacht_at_once(self, does, level):
        assert does(level, "33333") == "yacht"

    def test_obeys_a_forced_joker(self, does, level):
        assert does(level, "11111", 3, {"yacht": 50}) == "ones"

    def test_makes_only_legal_moves_even_among_many_jokers(self, expectations, level):
        def checked(card, faces, rolls_made):
            move = choose(level, card, faces, rolls_made, expectations)
            if isinstance(move, Hold):
                assert rolls_made < 3
                assert set(move.positions) < set(range(5))
            else:
                assert move.box in options(card, faces)
            return move

        random = Random(1)
        for _ in range(20):
            loaded = [random.randint(1, 6)] * random.randint(0, 20) + dice("123456")
            play(checked, partial(random.choice, loaded))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "low", "high"),
    [("easy", 150, 180), ("normal", 195, 222), ("hard", 225, 240), ("perfect", 247, 262)],
)
def test_each_level_has_a_mean_in_its_range(expectations, level, low, high):
    bot, roll = partial(choose, level, expectations=expectations), partial(Random(1).randint, 1, 6)
    assert low <= fmean(play(bot, roll)[0] for _ in range(600)) <= high


@pytest.mark.parametrize(
    ("level", "card", "faces", "rolls_made", "cause"),
    [
        ("expert", {}, "12345", 1, "the levels are easy, normal, hard, perfect"),
        ("perfect", {}, "12345", 1, "needs the expectations"),
        ("easy", {}, "12345", 0, "not roll 0"),
        ("hard", {}, "12345", 4, "not roll 4"),
        ("easy", {}, "12347", 1, "five dice"),
        ("normal", card_with_open(), "12345", 1, "card is full"),
    ],
)
def test_a_question_that_no_game_asks_is_refused(level, card, faces, rolls_made, cause):
    with pytest.raises(ValueError, match=cause):
        choose(level, card, dice(faces), rolls_made, None)


def test_perfect_refuses_a_card_that_no_game_reaches(expectations):
    with pytest.raises(ValueError, match="upper total of 7"):
        choose("perfect", {"ones": 7}, dice("12345"), 1, expectations)
