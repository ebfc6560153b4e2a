"""The record of a finished game: writing it, reading it from a file, and checking it by a replay."""

from dicehall.games.record.check import Mismatch, check
from dicehall.games.record.file import Unreadable, dumps, loads
from dicehall.games.record.writer import record_of

__all__ = ["Mismatch", "Unreadable", "check", "dumps", "loads", "record_of"]
