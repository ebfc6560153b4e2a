"""High Roll: everyone throws one die, and the highest wins."""

from dicehall_protocol.base import Dice, DiceEntry, Hand, Move, MoveMade, RoomSettings, Table

MAX_SEATS = 8


class HighRollSettings(RoomSettings, frozen=True, kw_only=True, tag="high_roll"):
    pass


class HighRollTable(Table, kw_only=True, tag="high_roll"):
    faces: dict[int, int] = {}  # by player


class Toss(Move, frozen=True, tag="toss"):
    pass


class Tossed(MoveMade, frozen=True, tag="tossed"):
    face: int
    by: Hand
    at: int


class TossEntry(DiceEntry, tag="toss"):
    player: int
    dice: Dice
    by: Hand
    at: int
