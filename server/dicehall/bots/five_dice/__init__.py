"""Computer players for Five Dice: a card and the dice in, a move out."""

from collections.abc import Sequence
from typing import get_args

from dicehall.bots.five_dice import coach, easy, hard, normal, perfect
from dicehall.bots.five_dice.moves import Fill, Hold, Move
from dicehall.bots.five_dice.solver import Expectations, solve
from dicehall.bots.precomputed import Precomputed
from dicehall.rules.five_dice import ROLLS, Card, options
from dicehall_protocol.base import Event, Level, Turn
from dicehall_protocol.five_dice import FiveDiceTable, Hinted, Roll, Rolled, Score, Scored

__all__ = ["LEVELS", "PRECOMPUTED", "Expectations", "Fill", "Hold", "Move", "choose", "luck", "move", "solve"]

LEVELS: tuple[Level, ...] = get_args(Level)
PRECOMPUTED = Precomputed(
    "perfect", "hard", "five-dice-1.solution", lambda: solve().to_bytes(), Expectations.from_bytes
)


def move(level: Level, table: FiveDiceTable, turn: Turn, expectations: Expectations | None) -> Roll | Score:
    if not table.rolls_made:
        return Roll(turn.step)
    chosen = choose(level, table.cards[turn.player].boxes, turn.dice, table.rolls_made, expectations)
    return Roll(turn.step, chosen.positions) if isinstance(chosen, Hold) else Score(turn.step, chosen.box)


def luck(events: Sequence[Event], player: int, expectations: Expectations) -> float | None:
    """None if the coach, a bot or a stand-in had a part in the card, which then says little of skill."""
    own = (
        event for event in events if isinstance(event, Rolled | Scored | Hinted) and event.player == player
    )
    if any(isinstance(event, Hinted) or event.by in ("bot", "stand_in") for event in own):
        return None
    return coach.review(coach.turns_of(events, player), expectations).luck


def choose(
    level: Level, card: Card, dice: Sequence[int], rolls_made: int, expectations: Expectations | None
) -> Move:
    """The move that a player of this level makes after a roll. Only perfect needs the expectations."""
    if not 1 <= rolls_made <= ROLLS:
        raise ValueError(f"a move follows roll 1, 2 or 3, not roll {rolls_made}")
    if not options(card, dice):
        raise ValueError("the card is full")
    match level:
        case "easy":
            return easy.choose(card, dice, rolls_made)
        case "normal":
            return normal.choose(card, dice, rolls_made)
        case "hard":
            return hard.choose(card, dice, rolls_made)
        case "perfect":
            if expectations is None:
                raise ValueError("perfect play needs the expectations")
            return perfect.choose(card, dice, rolls_made, expectations)
    raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level!r}")
