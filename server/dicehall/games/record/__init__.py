"""The record of a finished game: writing it, reading it from a file, and checking it."""

from dicehall.games.record.check import (
    Mismatch,
    NewerRules,
    Rolls,
    check,
    check_dice,
    check_rules,
    check_seed,
)
from dicehall.games.record.file import Unreadable, dumps, loads
from dicehall.games.record.writer import record_of

__all__ = [
    "Mismatch",
    "NewerRules",
    "Rolls",
    "Unreadable",
    "check",
    "check_dice",
    "check_rules",
    "check_seed",
    "dumps",
    "loads",
    "record_of",
]
