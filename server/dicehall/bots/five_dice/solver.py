"""Solo Five Dice, solved exactly: the points still to come from every position, under best play."""

from itertools import product
from typing import Self

import numpy as np
from numpy.typing import NDArray

from dicehall.bots.five_dice.lookahead import Values, whole_turn
from dicehall.bots.five_dice.position import BIT, ENTRIES, ENTRY_POINTS, Position, endings, least_for_bonus
from dicehall.rules.five_dice import BOXES, DICE, FACES, UPPER, UPPER_BONUS, UPPER_TARGET, Card

_SHAPE = (1 << len(BOXES), UPPER_TARGET + 1, 2)  # indexed by a Position
_FULL = _SHAPE[0] - 1
_UPPER_BITS = sum(BIT[box] for box in UPPER)
_STORED = "<f8"

# What each entry (a row) does to a position.
_FILLS = np.array([[BIT[box]] for box, _ in ENTRIES])
_SCORES_YACHT = np.array([[int(box == "yacht" and paid > 0)] for box, paid in ENTRIES])
# Likewise for each upper total (a column): the new total, and the points with any bonus that they bring.
_UPPERS = np.arange(UPPER_TARGET + 1)
_NEW_UPPER = np.minimum(_UPPERS + [[paid if box in UPPER else 0] for box, paid in ENTRIES], UPPER_TARGET)
_GAIN = ENTRY_POINTS[:, None] + UPPER_BONUS * ((_UPPERS < UPPER_TARGET) & (_NEW_UPPER == UPPER_TARGET))


class Expectations:
    def __init__(self, table: Values) -> None:
        self._table = table  # NaN where no game can arrive

    @property
    def par(self) -> float:
        """The mean total of perfect play."""
        return self.to_come({})

    @property
    def states(self) -> int:
        """How many positions a game can reach."""
        return int(np.count_nonzero(~np.isnan(self._table)))

    def to_come(self, card: Card) -> float:
        """The points that perfect play expects to add to a card, from the start of a turn."""
        return float(self._table[Position.of(card)])

    def worth(self, position: Position) -> Values:
        """Each entry's points, with all that is still to come after it."""
        if np.isnan(self._table[position]):
            raise ValueError(f"no game reaches an upper total of {position.upper} with these boxes filled")
        filled, upper, yacht_50 = position
        return _worth(self._table, filled, np.array([upper]), np.array([yacht_50]))[:, 0]

    def to_bytes(self) -> bytes:
        return self._table.astype(_STORED, copy=False).tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Raises ValueError if the data has the wrong size."""
        return cls(np.frombuffer(data, _STORED).reshape(_SHAPE))


def solve() -> Expectations:
    """Work back from the full card, taking together all positions that have the same boxes filled."""
    table = np.full(_SHAPE, np.nan)
    totals = _upper_totals()
    table[_FULL, totals[_UPPER_BITS]] = 0
    for filled in reversed(range(_FULL)):  # filling a box makes a larger number, which is solved by then
        reachable = totals[filled & _UPPER_BITS]
        # Every total that can no longer make the bonus plays as 0 does, so those are solved once.
        hopeless = reachable < least_for_bonus(filled)
        distinct, copies = np.unique(np.where(hopeless, 0, reachable), return_inverse=True)
        yachts = 2 if filled & BIT["yacht"] else 1
        upper, yacht_50 = distinct.repeat(yachts), np.arange(len(distinct) * yachts) % yachts
        to_come = whole_turn(endings(filled, yacht_50, _worth(table, filled, upper, yacht_50)))
        table[filled, reachable, :yachts] = to_come.reshape(-1, yachts)[copies]
    return Expectations(table)


def _worth(table: Values, filled: int, upper: NDArray[np.intp], yacht_50: NDArray[np.intp]) -> Values:
    """A row for each entry and a column for each position. The rows of filled boxes mean nothing."""
    after = table[filled | _FILLS, _NEW_UPPER.take(upper, axis=1), yacht_50 | _SCORES_YACHT]
    worth: Values = _GAIN.take(upper, axis=1) + after
    return worth


def _upper_totals() -> dict[int, NDArray[np.intp]]:
    """The totals that each set of upper boxes can add up to."""
    totals = {0: {0}}
    for face, box in zip(FACES, UPPER, strict=True):
        for filled, sums in list(totals.items()):
            grown = product(sums, range(DICE + 1))
            totals[filled | BIT[box]] = {min(total + face * count, UPPER_TARGET) for total, count in grown}
    return {filled: np.array(sorted(sums)) for filled, sums in totals.items()}
