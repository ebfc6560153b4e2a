"""The two things that a player can do after a roll."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hold:
    """Keep the dice at these positions and roll the rest."""

    positions: tuple[int, ...]

    def faces(self, dice: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(dice[position] for position in self.positions))


@dataclass(frozen=True, slots=True)
class Fill:
    """End the turn by writing the dice in this box."""

    box: str


Move = Hold | Fill
