"""A game's part in its record: writing its entries, and reading them back for a check."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from dicehall.games.dice import Draw
from dicehall_protocol.base import Command, DiceEntry, Entry, Hand, TableEvent

StepAt = Callable[[int], int]  # from a table to its open step


class Recorder(ABC):
    """Made anew for each record, so it may remember what it has been shown."""

    dice_entry: type[DiceEntry]

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @abstractmethod
    def entry(self, event: TableEvent) -> Entry | None:
        """The game's own entry for an event. With none, the record writes what it would for any game."""

    @abstractmethod
    def command(self, entry: Entry, step_at: StepAt) -> tuple[Command, Hand] | None:
        """The command behind one of the game's entries, and who gave it."""

    def source(self, entry: Entry) -> tuple[int, int] | None:
        """Shown each entry in turn. The table and number that a roll is drawn from, if not its own."""
        return None

    def is_entered(self, entry: Any) -> bool:
        """Whether a roll was made with real dice, so that no seed can vouch for it."""
        return False

    @abstractmethod
    def as_drawn(self, entry: Any, draw: Draw) -> DiceEntry:
        """Each entry with dice in turn, as it must be if the dice came from this draw. It needs no rules."""
