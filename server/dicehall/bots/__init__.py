"""Computer players: a table's view in, an ordinary command out.

Each game has a module here with `move(level, table, turn, precomputed)`, and perhaps a `PRECOMPUTED`
and a `luck(events, player, precomputed)`.
"""

from collections.abc import Callable, Sequence
from typing import Any

from dicehall.bots.precomputed import Precomputed
from dicehall_protocol.base import Event, Level, Move, Table
from dicehall_protocol.registry import game_modules

_BOTS = game_modules(__name__)
PRECOMPUTED: dict[str, Precomputed] = {
    game: module.PRECOMPUTED for game, module in _BOTS.items() if hasattr(module, "PRECOMPUTED")
}
# By game, how much of a player's score the dice gave, from a finished game's events.
LUCK: dict[str, Callable[[Sequence[Event], int, Any], float | None]] = {
    game: module.luck for game, module in _BOTS.items() if hasattr(module, "luck")
}


def game_at(table: Table) -> str:
    return str(table.__struct_config__.tag)


def move(level: Level, table: Table, precomputed: object) -> Move:
    """The move of whoever is at turn."""
    if table.turn is None:
        raise ValueError("nobody is at turn at this table")
    chosen: Move = _BOTS[game_at(table)].move(level, table, table.turn, precomputed)
    return chosen
