"""With same dice, every player's roll comes from one shared table. docs/fair-dice.md specifies it."""

from dicehall.rules.five_dice import ROLLS

_SHARED_TABLE = 0  # real tables count from 1


def source(rounds_done: int, rolls_made: int) -> tuple[int, int]:
    """The table and the number from which a player's next roll is drawn."""
    return _SHARED_TABLE, rounds_done * ROLLS + rolls_made + 1
