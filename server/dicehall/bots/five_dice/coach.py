"""The coach: perfect play's advice during a game, and its account of the game afterwards.

Both follow one number, the final total that perfect play expects from here. It starts at par and ends
at the real total; whatever a roll does to it is luck, and whatever a decision takes off it is given
away. It is kept in whole hundredths, so the parts add up exactly as they are shown.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dicehall.bots.five_dice import perfect
from dicehall.bots.five_dice.moves import Fill, Hold, Move
from dicehall.bots.five_dice.position import Position
from dicehall.bots.five_dice.solver import Expectations
from dicehall.rules.five_dice import (
    BOXES,
    PERCENTILES,
    ROLLS,
    grade,
    options,
    reroll,
    upper_bonus,
    yacht_bonus,
)
from dicehall.rules.five_dice_odds import odds
from dicehall_protocol.base import Event
from dicehall_protocol.five_dice import (
    Advice,
    Card,
    Choice,
    Guide,
    Odds,
    PerfectGame,
    Review,
    Rolled,
    RoundReview,
    Scored,
    Slip,
    Written,
)


class PlayedTurn(NamedTuple):
    rolls: Sequence[tuple[Sequence[int], Sequence[int]]]  # the positions held, and the dice that resulted
    box: str


def advise(card: Card, dice: Sequence[int], rolls_made: int, expectations: Expectations) -> Advice:
    if not 1 <= rolls_made <= ROLLS:
        raise ValueError(f"advice follows roll 1, 2 or 3, not roll {rolls_made}")
    plan = perfect.plan(Position.of(card.boxes), expectations)
    best = plan.best(card.boxes, dice, rolls_made)
    expected = _hundredths(card.total + plan.worth(card.boxes, dice, rolls_made, best))
    return Advice(best=_choice(best), expected=expected / 100)


def turns_of(events: Sequence[Event], player: int) -> list[PlayedTurn]:
    played_turns, rolls = [], []
    for event in events:
        if isinstance(event, Rolled) and event.player == player:
            rolls.append((event.held, event.dice))
        elif isinstance(event, Scored) and event.player == player:
            played_turns.append(PlayedTurn(rolls, event.box))
            rolls = []
    return played_turns


def review(turns: Sequence[PlayedTurn], expectations: Expectations) -> Review:
    """Split one player's finished game into luck and points given away. Rounds count from 1."""
    if len(turns) != len(BOXES):
        raise ValueError(f"a finished game has {len(BOXES)} turns, not {len(turns)}")
    card: dict[str, int] = {}
    rounds, slips = [], []
    total = yacht_bonuses = all_luck = all_given = 0
    expected = par = _hundredths(expectations.par)
    for number, turn in enumerate(turns, 1):
        if not 1 <= len(turn.rolls) <= ROLLS or turn.box not in options(card, turn.rolls[-1][1]):
            raise ValueError(f"round {number} is not one to three rolls and a box that they may fill")
        plan = perfect.plan(Position.of(card), expectations)
        luck = given = 0
        for rolls_made, (dice, made) in enumerate(_decisions(turn), 1):
            best = plan.best(card, dice, rolls_made)
            possible = _hundredths(total + plan.worth(card, dice, rolls_made, best))
            luck += possible - expected
            expected = _hundredths(total + plan.worth(card, dice, rolls_made, made))
            if cost := possible - expected:
                given += cost
                slips.append(Slip(number, rolls_made, tuple(dice), _choice(made), _choice(best), cost / 100))
        yacht_bonuses += yacht_bonus(card, dice)
        card[turn.box] = options(card, dice)[turn.box]
        total = sum(card.values()) + upper_bonus(card) + yacht_bonuses
        all_luck, all_given = all_luck + luck, all_given + given
        rounds.append(RoundReview(turn.box, card[turn.box], luck / 100, given / 100))
    slips.sort(key=lambda slip: -slip.cost)
    return Review(total, grade(total), par / 100, all_luck / 100, all_given / 100, rounds, slips)


def perfect_game(drawn: Callable[[int, int], Sequence[int]], expectations: Expectations) -> PerfectGame:
    """`drawn` gives the faces of the next roll, from the rounds done and the rolls made."""
    card: dict[str, int] = {}
    written: list[Written] = []
    yacht_bonuses = 0
    for done in range(len(BOXES)):
        dice: tuple[int, ...] = ()
        move: Move = Hold(())
        rolls_made = 0
        while isinstance(move, Hold):
            dice, rolls_made = reroll(dice, move.positions, drawn(done, rolls_made)), rolls_made + 1
            move = perfect.choose(card, dice, rolls_made, expectations)
        yacht_bonuses += yacht_bonus(card, dice)
        card[move.box] = options(card, dice)[move.box]
        total = sum(card.values()) + upper_bonus(card) + yacht_bonuses
        written.append(Written(move.box, card[move.box], total, dice, "bot"))
    return PerfectGame(total, written)


def guide() -> Guide:
    """The figures in the game's guide."""
    return Guide(odds=[Odds(*row) for row in odds()], grades=list(PERCENTILES.items()))


def _decisions(turn: PlayedTurn) -> Iterator[tuple[Sequence[int], Move]]:
    """Each roll's dice, with what the player did about them."""
    for (_, dice), (held, _) in pairwise(turn.rolls):
        yield dice, Hold(tuple(sorted(set(held))))
    yield turn.rolls[-1][1], Fill(turn.box)


def _choice(move: Move) -> Choice:
    return Choice(hold=move.positions) if isinstance(move, Hold) else Choice(box=move.box)


def _hundredths(points: float) -> int:
    # Rounding twice keeps moves of equal worth equal, even when that worth ends in half a hundredth.
    return round(round(points * 100, 5))
