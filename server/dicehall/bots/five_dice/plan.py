"""The best way through one turn, given what each entry on the card would be worth."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from dicehall.bots.five_dice.lookahead import Holds, Values
from dicehall.bots.five_dice.moves import Fill, Hold, Move
from dicehall.bots.five_dice.position import ENTRY_INDEX, Position, endings
from dicehall.rules.five_dice import DICE, ROLLS, Card, options, yacht_bonus

Choice = TypeVar("Choice")

_TIE = 1e-9  # a smaller difference is rounding, and must not decide a move


class Plan:
    """Looks `depth` rolls ahead, or to the end of the turn if that is nearer."""

    def __init__(self, position: Position, worth: Values, depth: int = ROLLS - 1) -> None:
        self._worth: list[float] = worth.tolist()
        self._holds = [Holds(endings(position.filled, position.yacht_50, worth))]
        while len(self._holds) < depth:
            self._holds.append(Holds(self._holds[-1].best()))

    def best(self, card: Card, dice: Sequence[int], rolls_made: int) -> Move:
        """The move worth most. A tie goes to the earlier box, then to the larger hold."""
        fills = self._fills(card, dice)
        box, top = _first_best(fills)
        if rolls_made < ROLLS:
            ahead, holds = self._ahead(rolls_made), _holds(dice)
            faces, worth = _first_best({faces: float(ahead[faces]) for faces in holds})
            if worth > top + _TIE:
                return Hold(tuple(sorted(holds[faces])))
        return Fill(box)

    def worth(self, card: Card, dice: Sequence[int], rolls_made: int, move: Move) -> float:
        if isinstance(move, Fill):
            return self._fills(card, dice)[move.box]
        return float(self._ahead(rolls_made)[move.faces(dice)])

    def _fills(self, card: Card, dice: Sequence[int]) -> dict[str, float]:
        bonus = yacht_bonus(card, dice)
        return {box: self._worth[ENTRY_INDEX[box, paid]] + bonus for box, paid in options(card, dice).items()}

    def _ahead(self, rolls_made: int) -> Holds:
        return self._holds[min(ROLLS - rolls_made, len(self._holds)) - 1]


def _holds(dice: Sequence[int]) -> dict[tuple[int, ...], tuple[int, ...]]:
    """Each set of faces that can be held, with positions that show it.

    All five is left out, since filling a box at once, or another hold, is always as good.
    """
    faces, positions = sorted(dice), sorted(range(DICE), key=dice.__getitem__)
    holds: dict[tuple[int, ...], tuple[int, ...]] = {}
    for size in reversed(range(DICE)):
        holds.update(zip(combinations(faces, size), combinations(positions, size), strict=True))
    return holds


def _first_best(worths: dict[Choice, float]) -> tuple[Choice, float]:
    top = max(worths.values())
    return next(choice for choice, worth in worths.items() if worth >= top - _TIE), top
