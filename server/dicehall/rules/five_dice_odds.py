"""The odds that the Five Dice guide shows, worked out from the scoring rules."""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from dicehall.rules.five_dice import DICE, FACES, ROLLS, points

PATTERNS = ("three_kind", "full_house", "small_straight", "large_straight", "yacht")


class PatternOdds(NamedTuple):
    pattern: str  # the id of the box that pays for it
    ways: int  # of the 7,776 that one roll can fall
    chased: float  # the chance, from 0 to 1, with three rolls and the best holds


@cache
def odds() -> tuple[PatternOdds, ...]:
    return tuple(PatternOdds(box, _ways(box), _chased(box)) for box in PATTERNS)


def _ways(box: str) -> int:
    return sum(points(dice)[box] > 0 for dice in product(FACES, repeat=DICE))


def _chased(box: str) -> float:
    @cache
    def chance(dice: tuple[int, ...], rolls_left: int) -> float:
        if len(dice) < DICE:  # a roll lands one die at a time
            return sum(chance(tuple(sorted((*dice, face))), rolls_left) for face in FACES) / len(FACES)
        if points(dice)[box]:
            return 1
        if not rolls_left:
            return 0
        return max(chance(held, rolls_left - 1) for size in range(DICE) for held in combinations(dice, size))

    return chance((), ROLLS - 1)
