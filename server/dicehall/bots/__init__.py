"""Computer players: a table's view in, an ordinary command out.

Each game has a module here with `move(level, table, turn, precomputed)`, and perhaps a `PRECOMPUTED`.
"""

from dicehall.bots.precomputed import Precomputed
from dicehall_protocol.base import Level, Move, Table
from dicehall_protocol.registry import game_modules

_BOTS = game_modules(__name__)
PRECOMPUTED: dict[str, Precomputed] = {
    game: module.PRECOMPUTED for game, module in _BOTS.items() if hasattr(module, "PRECOMPUTED")
}


def game_at(table: Table) -> str:
    return str(table.__struct_config__.tag)


def move(level: Level, table: Table, precomputed: object) -> Move:
    """The move of whoever is at turn."""
    if table.turn is None:
        raise ValueError("nobody is at turn at this table")
    chosen: Move = _BOTS[game_at(table)].move(level, table, table.turn, precomputed)
    return chosen
