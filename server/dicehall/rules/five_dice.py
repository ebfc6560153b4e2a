"""Five Dice scoring: a card and five dice in, the legal boxes and their points out.

A card maps each filled box to the points written in it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

DICE = 5
FACES = range(1, 7)
ROLLS = 3

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("three_kind", "four_kind", "full_house", "small_straight", "large_straight", "yacht", "chance")
BOXES = UPPER + LOWER
FIXED_POINTS = {"full_house": 25, "small_straight": 30, "large_straight": 40, "yacht": 50}

UPPER_TARGET = 63
UPPER_BONUS = 35
YACHT_BONUS = 100

# The total that perfect play reaches at each percentile.
PERCENTILES = {1: 151, 10: 194, 25: 217, 50: 248, 75: 272, 90: 318, 99: 474}

Card = Mapping[str, int]
Joker = Literal["upper", "lower", "zero"]


def options(card: Card, dice: Sequence[int]) -> dict[str, int]:
    """The boxes that these dice may fill and what each would pay, in card order."""
    paid = points(dice)
    match joker(card, dice):
        case "upper":
            box = UPPER[dice[0] - 1]
            return {box: paid[box]}
        case "lower":
            return {box: FIXED_POINTS.get(box, paid[box]) for box in LOWER if box not in card}
        case _:  # a "zero" joker needs no case: only other faces' upper boxes are open
            return {box: pays for box, pays in paid.items() if box not in card}


def joker(card: Card, dice: Sequence[int]) -> Joker | None:
    """Where five alike must go once the Yacht box is filled; None for any other roll."""
    if "yacht" not in card or not points(dice)["yacht"]:
        return None
    if UPPER[dice[0] - 1] not in card:
        return "upper"
    return "lower" if any(box not in card for box in LOWER) else "zero"


def yacht_bonus(card: Card, dice: Sequence[int]) -> int:
    """What scoring these dice now earns on top of their box."""
    return YACHT_BONUS if card.get("yacht") and points(dice)["yacht"] else 0


def upper_total(card: Card) -> int:
    return sum(filter(None, map(card.get, UPPER)))


def upper_bonus(card: Card) -> int:
    return UPPER_BONUS if upper_total(card) >= UPPER_TARGET else 0


def grade(total: int) -> int:
    """The highest percentile band of perfect play that a total reaches, or 0."""
    return max((band for band, needed in PERCENTILES.items() if total >= needed), default=0)


def points(dice: Sequence[int]) -> Mapping[str, int]:
    """What each of the thirteen boxes pays for these dice, jokers aside."""
    return _points(tuple(sorted(dice)))


@cache  # at most 252 entries, since bad dice raise
def _points(dice: tuple[int, ...]) -> Mapping[str, int]:
    if len(dice) != DICE or any(face not in FACES for face in dice):
        raise ValueError(f"a roll is five dice from 1 to 6, not {list(dice)}")
    alike = sorted(Counter(dice).values(), reverse=True)
    met = {
        "three_kind": alike[0] >= 3,
        "four_kind": alike[0] >= 4,
        "full_house": alike == [3, 2],
        "small_straight": _has_run(dice, 4),
        "large_straight": _has_run(dice, 5),
        "yacht": alike[0] == DICE,
        "chance": True,
    }
    upper = {box: face * dice.count(face) for face, box in zip(FACES, UPPER, strict=True)}
    return upper | {box: FIXED_POINTS.get(box, sum(dice)) if met[box] else 0 for box in LOWER}


def _has_run(dice: Sequence[int], length: int) -> bool:
    return any(all(low + step in dice for step in range(length)) for low in dice)


def reroll(showing: Sequence[int], held: Sequence[int], drawn: Sequence[int]) -> tuple[int, ...]:
    """A held die stays as it is. Each other takes the face drawn for its position."""
    return tuple([showing[at] if at in held else drawn[at] for at in range(DICE)])
