"""Hard: exact within the turn, with rules of thumb for the rest of the game.

An entry is worth its points, less a share of what its box would pay if a later turn were spent on it,
and more or less as it runs ahead of or behind the three of each face that make the upper bonus.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from dicehall.bots.five_dice.lookahead import EVERY_ROLL, Values, whole_turn
from dicehall.bots.five_dice.moves import Move
from dicehall.bots.five_dice.plan import Plan
from dicehall.bots.five_dice.position import ENTRIES, ENTRY_POINTS, Position, least_for_bonus
from dicehall.rules.five_dice import BOXES, FACES, UPPER, UPPER_TARGET, Card, points

_FACE = dict(zip(UPPER, FACES, strict=True))
_AHEAD = np.array([paid - 3 * _FACE[box] if box in UPPER else 0 for box, paid in ENTRIES])
_PER_POINT_AHEAD = 0.5  # about the bonus spread over the 63 points that earn it
_SHARE_OF_LATER = 2 / 3  # puts this level midway between normal and perfect


def choose(card: Card, dice: Sequence[int], rolls_made: int) -> Move:
    return _plan(Position.of(card)).best(card, dice, rolls_made)


@lru_cache(maxsize=128)  # one plan serves a whole turn
def _plan(position: Position) -> Plan:
    bonus_in_play = least_for_bonus(position.filled) <= position.upper < UPPER_TARGET
    progress = _PER_POINT_AHEAD * _AHEAD if bonus_in_play else 0
    return Plan(position, ENTRY_POINTS - _SHARE_OF_LATER * _worth_left_open() + progress)


@cache
def _worth_left_open() -> Values:
    """For each entry, the mean points of a turn that chases its box alone."""
    rolls = np.array([[points(roll)[box] for box in BOXES] for roll in EVERY_ROLL], dtype=np.float64)
    return whole_turn(rolls)[[BOXES.index(box) for box, _ in ENTRIES]]
