"""Computer players: a table's view in, an ordinary command out."""

from dicehall.bots.five_dice import Hold, Solution, choose
from dicehall_protocol.base import Level
from dicehall_protocol.five_dice import FiveDiceTable, Roll, Score
from dicehall_protocol.mooncake import Bowl, Throw


def move(level: Level, table: FiveDiceTable | Bowl, solution: Solution | None) -> Roll | Score | Throw:
    """The move of whoever is at turn. A bowl has no decisions, so it never needs the solution."""
    turn = table.turn
    if turn is None:
        raise ValueError("nobody is at turn at this table")
    if isinstance(table, Bowl):
        return Throw(step=turn.step)
    if not table.rolls_made:
        return Roll(step=turn.step)
    chosen = choose(level, table.cards[turn.player].boxes, turn.dice, table.rolls_made, solution)
    if isinstance(chosen, Hold):
        return Roll(step=turn.step, hold=chosen.positions)
    return Score(step=turn.step, box=chosen.box)


def needs_solution(level: Level) -> bool:
    return level == "perfect"
