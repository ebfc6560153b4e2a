"""Exact expectation through a roll of the dice.

Order does not matter to dice, so there are only 252 rolls and 462 sets of held dice. Adding one die
links each set to six larger ones; walking those links costs a hundredth of a full transition matrix.
The first axis of each array is the roll or the hold, and any further axes ride along.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicehall.rules.five_dice import DICE, FACES, ROLLS

Values = NDArray[np.float64]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
_RANK = {dice: rank for sets in _BY_SIZE for rank, dice in enumerate(sets)}

EVERY_ROLL = _BY_SIZE[DICE]

_ONE_MORE = [
    np.array([[_RANK[tuple(sorted((*dice, face)))] for dice in _BY_SIZE[size]] for face in FACES])
    for size in range(DICE)
]
_ONE_FEWER = {
    size: np.array([[_RANK[dice[:die] + dice[die + 1 :]] for dice in _BY_SIZE[size]] for die in range(size)])
    for size in range(1, DICE + 1)
}


class Holds:
    """What each set of held dice is worth, given the worth of each roll that may follow."""

    def __init__(self, rolls: Values) -> None:
        self._by_size = [rolls]
        for links in reversed(_ONE_MORE):
            self._by_size.insert(0, self._by_size[0].take(links, axis=0).sum(axis=0) / len(FACES))

    def __getitem__(self, faces: tuple[int, ...]) -> Values:
        """The worth of holding these faces, which are in rising order."""
        worth: Values = self._by_size[len(faces)][_RANK[faces]]
        return worth

    def best(self) -> Values:
        """The worth of each roll to a player who takes its best hold."""
        best = self._by_size[0]
        for size, links in _ONE_FEWER.items():
            best = np.maximum(self._by_size[size], best.take(links, axis=0).max(axis=0))
        return best


def whole_turn(endings: Values) -> Values:
    """The worth of a turn before its first roll, given the worth of ending it on each roll."""
    holds = Holds(endings)
    for _ in range(ROLLS - 1):
        holds = Holds(holds.best())
    return holds[()]
