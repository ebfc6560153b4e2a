"""Computer players for Five Dice: a card and the dice in, a move out."""

from collections.abc import Sequence
from typing import get_args

from dicehall.bots.five_dice import easy, hard, normal, perfect
from dicehall.bots.five_dice.moves import Fill, Hold, Move
from dicehall.bots.five_dice.solver import Solution, solve
from dicehall.rules.five_dice import ROLLS, Card, options
from dicehall_protocol.base import Level

__all__ = ["LEVELS", "Fill", "Hold", "Move", "Solution", "choose", "solve"]

LEVELS: tuple[Level, ...] = get_args(Level)


def choose(level: Level, card: Card, dice: Sequence[int], rolls_made: int, solution: Solution | None) -> Move:
    """The move that a player of this level makes after a roll. Only perfect needs the solution."""
    if not 1 <= rolls_made <= ROLLS:
        raise ValueError(f"a move follows roll 1, 2 or 3, not roll {rolls_made}")
    if not options(card, dice):
        raise ValueError("the card is full")
    match level:
        case "easy":
            return easy.choose(card, dice, rolls_made)
        case "normal":
            return normal.choose(card, dice, rolls_made)
        case "hard":
            return hard.choose(card, dice, rolls_made)
        case "perfect":
            if solution is None:
                raise ValueError("perfect play needs the solution")
            return perfect.choose(card, dice, rolls_made, solution)
    raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level!r}")
