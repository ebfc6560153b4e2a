"""All that matters about a card between turns, and the entries that a turn can write on it."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from dicehall.bots.five_dice.lookahead import EVERY_ROLL, Values
from dicehall.rules.five_dice import (
    BOXES,
    DICE,
    FACES,
    UPPER,
    UPPER_TARGET,
    YACHT_BONUS,
    Card,
    options,
    points,
    upper_total,
)

BIT = {box: 1 << place for place, box in enumerate(BOXES)}

# An entry is a box with the points written in it. Bots differ in what they think each entry is worth.
ENTRIES = sorted({entry for roll in EVERY_ROLL for entry in points(roll).items()})
ENTRY_INDEX = {entry: index for index, entry in enumerate(ENTRIES)}
ENTRY_POINTS = np.array([paid for _, paid in ENTRIES], dtype=np.float64)

_ENTRY_FOR = np.array([[ENTRY_INDEX[box, points(roll)[box]] for roll in EVERY_ROLL] for box in BOXES])
_YACHTS = [index for index, roll in enumerate(EVERY_ROLL) if points(roll)["yacht"]]


class Position(NamedTuple):
    filled: int  # a bit for each box
    upper: int  # the upper total, counted no further than the bonus
    yacht_50: int  # 1 if further Yachts earn their bonus, else 0

    @classmethod
    def of(cls, card: Card) -> Self:
        filled = sum(BIT[box] for box in card)
        return cls(filled, min(upper_total(card), UPPER_TARGET), 1 if card.get("yacht") else 0)


def least_for_bonus(filled: int) -> int:
    """The lowest upper total from which the open boxes can still make the bonus."""
    faces = (face for face, box in zip(FACES, UPPER, strict=True) if not filled & BIT[box])
    return UPPER_TARGET - DICE * sum(faces)


def endings(filled: int, yacht_50: int | NDArray[np.intp], worth: Values) -> Values:
    """The worth of ending the turn on each roll, given the worth of each entry."""
    best: Values = worth.take(_legal_entries(filled), axis=0).max(axis=0)
    best[_YACHTS] += YACHT_BONUS * yacht_50
    return best


def _legal_entries(filled: int) -> NDArray[np.intp]:
    """A column for each roll, of the entries that it may write."""
    card = {box: 0 for box in BOXES if filled & BIT[box]}
    entries = _ENTRY_FOR[[box not in card for box in BOXES]]
    if "yacht" in card:
        for roll in _YACHTS:
            jokers = [ENTRY_INDEX[entry] for entry in options(card, EVERY_ROLL[roll]).items()]
            # A joker has fewer choices, and repeating one fills the column without changing its best.
            entries[:, roll] = jokers + jokers[:1] * (len(entries) - len(jokers))
    return entries
