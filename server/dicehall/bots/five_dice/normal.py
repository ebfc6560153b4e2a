"""Normal: try every hold by the points that one more roll should pay, with no thought of later turns."""

from collections.abc import Sequence
from functools import lru_cache

from dicehall.bots.five_dice.moves import Move
from dicehall.bots.five_dice.plan import Plan
from dicehall.bots.five_dice.position import ENTRY_POINTS, Position
from dicehall.rules.five_dice import Card


def choose(card: Card, dice: Sequence[int], rolls_made: int) -> Move:
    return _plan(Position.of(card)).best(card, dice, rolls_made)


@lru_cache(maxsize=128)  # one plan serves a whole turn
def _plan(position: Position) -> Plan:
    return Plan(position, ENTRY_POINTS, depth=1)
