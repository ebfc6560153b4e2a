import pytest

from dicehall.bots import PRECOMPUTED, move
from dicehall.bots.five_dice import LEVELS
from dicehall_protocol.base import Turn
from dicehall_protocol.five_dice import Card, FiveDiceTable, Roll, Score
from dicehall_protocol.mooncake import Bowl, Throw


def table(faces, rolls_made):
    cards = {1: Card(), 2: Card(boxes={"full_house": 25})}
    turn = Turn(player=2, step=7, since=0, dice=tuple(map(int, faces)))
    return FiveDiceTable(id=0, order=[1, 2], cards=cards, turn=turn, rolls_made=rolls_made)


def test_a_bot_answers_the_step_with_the_card_of_the_player_at_turn():
    assert move("easy", table("", 0), None) == Roll(step=7)
    assert move("easy", table("32332", 1), None) == Roll(step=7, hold=(0, 2, 3))
    assert move("easy", table("32332", 3), None) == Score(step=7, box="three_kind")


def test_at_a_bowl_every_level_just_throws():
    contest = {"contest": "prizes", "round": 1, "number": 1, "last": True, "laps": 0, "places": 1}
    bowl = Bowl(id=0, order=[1], turn=Turn(1, 7, 0), ends_at=None, grand=(), stock=(), left=[], **contest)
    assert {move(level, bowl, None) for level in LEVELS} == {Throw(step=7)}


def test_there_is_no_move_when_nobody_is_at_turn():
    with pytest.raises(ValueError, match="nobody is at turn"):
        move("easy", FiveDiceTable(id=0, order=[], cards={}), None)


def test_only_perfect_needs_the_expectations():
    assert [level for level in LEVELS if level == PRECOMPUTED["five_dice"].level] == ["perfect"]
