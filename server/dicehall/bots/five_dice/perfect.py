"""Perfect: the play with the highest mean over the whole game."""

from collections.abc import Sequence
from functools import lru_cache

from dicehall.bots.five_dice.moves import Move
from dicehall.bots.five_dice.plan import Plan
from dicehall.bots.five_dice.position import Position
from dicehall.bots.five_dice.solver import Expectations
from dicehall.rules.five_dice import Card


def choose(card: Card, dice: Sequence[int], rolls_made: int, expectations: Expectations) -> Move:
    return plan(Position.of(card), expectations).best(card, dice, rolls_made)


@lru_cache(maxsize=128)  # one plan serves a whole turn
def plan(position: Position, expectations: Expectations) -> Plan:
    """A plan in which a move is worth all the points that are still to come after it."""
    return Plan(position, expectations.worth(position))
