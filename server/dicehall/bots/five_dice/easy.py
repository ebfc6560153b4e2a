"""Easy: hold the most common face, then fill the box that pays most now."""

from collections.abc import Sequence

from dicehall.bots.five_dice.moves import Fill, Hold, Move
from dicehall.rules.five_dice import DICE, ROLLS, Card, options


def choose(card: Card, dice: Sequence[int], rolls_made: int) -> Move:
    common = max(dice, key=lambda face: (dice.count(face), face))
    if rolls_made < ROLLS and dice.count(common) < DICE:
        return Hold(tuple(position for position, face in enumerate(dice) if face == common))
    offered = options(card, dice)
    return Fill(max(offered, key=offered.__getitem__))
