"""What was notable in a game of Five Dice. Cards are compared round by round, which holds at every pace."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dicehall.games.state import Room
from dicehall.rules import five_dice as rules
from dicehall_protocol.base import Dice, Event
from dicehall_protocol.five_dice import FiveDiceMoment, Rolled, Scored

_ROUNDS = len(rules.BOXES)
_COMEBACK = 30  # points behind
_COMEBACK_FROM = 5  # the round; before it, one good box makes such a gap
_CLOSE = 5  # points
_LED_FROM = 3  # the round, at the latest
_YACHTS_TOLD = 2


class _Turn(NamedTuple):
    round: int
    scored: Scored
    dice: Dice
    rolls: int


_Cards = dict[int, list[_Turn]]


def moments(room: Room, events: Iterable[Event], *, same_dice: bool) -> Iterator[FiveDiceMoment]:
    cards = _cards(events)
    if len(cards) > 1 and len(room.play.winners) == 1:
        yield from _race(cards, room.play.winners[0])
    # A throw is told only of whoever made it: not of a stand-in, nor of a bot whose seat a person took.
    own = [
        turn
        for player, turns in cards.items()
        for turn in turns
        if turn.scored.by in (("bot",) if room.players[player].bot else ("player", "host"))
    ]
    yield from _best_throws(own, same_dice=same_dice)


def _cards(events: Iterable[Event]) -> _Cards:
    cards: _Cards = defaultdict(list)
    rolls: dict[int, list[Dice]] = defaultdict(list)
    for event in events:
        if isinstance(event, Rolled):
            rolls[event.player].append(event.dice)
        elif isinstance(event, Scored):
            made, card = rolls.pop(event.player), cards[event.player]
            card.append(_Turn(len(card) + 1, event, made[-1], len(made)))
    return {player: card for player, card in cards.items() if len(card) == _ROUNDS}


def _race(cards: _Cards, winner: int) -> Iterator[FiveDiceMoment]:
    """How the game was won, in at most two moments."""

    def total(player: int, after: int) -> int:
        return cards[player][after - 1].scored.total

    others, rounds = [player for player in cards if player != winner], range(1, _ROUNDS + 1)
    rival = {after: max(others, key=lambda other: total(other, after)) for after in rounds}
    lead = {after: total(winner, after) - total(rival[after], after) for after in rounds}
    worst = min(reversed(rounds[_COMEBACK_FROM - 1 :]), key=lead.__getitem__)
    ahead_from = max((after for after in rounds if lead[after] <= 0), default=0) + 1
    last, second, margin = cards[winner][-1], rival[_ROUNDS], lead[_ROUNDS]

    if lead[worst] <= -_COMEBACK:
        yield FiveDiceMoment("comeback", player=winner, other=rival[worst], round=worst, count=-lead[worst])
    elif ahead_from <= _LED_FROM:
        yield FiveDiceMoment("led", player=winner, round=ahead_from)
    if lead[_ROUNDS - 1] < 0:
        yield FiveDiceMoment("last_round", player=winner, other=rival[_ROUNDS - 1], dice=last.dice)
    elif margin <= _CLOSE:
        yield FiveDiceMoment("close", player=winner, other=second, count=margin)
    elif margin < last.scored.upper_bonus - cards[second][-1].scored.upper_bonus:
        yield FiveDiceMoment("bonus", player=winner, other=second)


def _best_throws(turns: list[_Turn], *, same_dice: bool) -> Iterator[FiveDiceMoment]:
    """Yachts or, in a game with none, a Large straight at the first roll."""
    yachts = [turn for turn in turns if len(set(turn.dice)) == 1]
    if same_dice:  # a first roll is everyone's
        yachts = [turn for turn in yachts if turn.rolls > 1]
    counts = Counter(turn.scored.player for turn in yachts)
    best: dict[int, _Turn] = {}
    for turn in sorted(yachts, key=lambda turn: (-counts[turn.scored.player], turn.rolls, turn.round)):
        best.setdefault(turn.scored.player, turn)
    for player, turn in list(best.items())[:_YACHTS_TOLD]:
        if counts[player] > 1:
            yield FiveDiceMoment("yachts", player=player, count=counts[player], dice=turn.dice)
        else:
            yield FiveDiceMoment(
                "yacht_at_once" if turn.rolls == 1 else "yacht",
                player=player,
                round=turn.round,
                dice=turn.dice,
            )
    straights = (
        turn
        for turn in turns
        if turn.rolls == 1 and turn.scored.box == "large_straight" and turn.scored.points
    )
    if not yachts and not same_dice and (first := min(straights, key=lambda turn: turn.round, default=None)):
        yield FiveDiceMoment("straight", player=first.scored.player, round=first.round, dice=first.dice)
