"""The rounds of a card that is played side by side with others, and how much of it they are shown."""

from typing import cast

from dicehall.games.state import Room
from dicehall.rules import five_dice as rules
from dicehall_protocol.five_dice import Card, FiveDiceProgress, FiveDiceTable, Rounds, Scored, Written


def remember(room: Room, event: Scored, dice: tuple[int, ...]) -> None:
    """For `apply`."""
    rounds = room.play.shared = cast("Rounds | None", room.play.shared) or Rounds({})
    written = Written(event.box, event.points, event.total, dice, event.by)
    rounds.written.setdefault(event.table, []).append(written)


def written_at(room: Room, table: FiveDiceTable) -> list[Written]:
    rounds = cast("Rounds | None", room.play.shared)
    return rounds.written.get(table.id, []) if rounds else []


def progress(room: Room, table: FiveDiceTable, rounds: int, *, whole: bool) -> FiveDiceProgress:
    written = written_at(room, table)[:rounds]
    if not whole:
        return FiveDiceProgress(written[-1:], None)
    card = _card(written, hinted=table.cards[table.order[0]].hinted)
    if table.turn and len(written) < rounds:
        return FiveDiceProgress(written, card, table.turn.dice, table.held, table.rolls_made)
    return FiveDiceProgress(written, card)


def _card(written: list[Written], *, hinted: bool) -> Card:
    boxes, total = {each.box: each.points for each in written}, written[-1].total if written else 0
    upper_bonus = rules.upper_bonus(boxes)
    yacht_bonus = total - sum(boxes.values()) - upper_bonus
    stand_in = [each.box for each in written if each.by == "stand_in"]
    return Card(boxes, rules.upper_total(boxes), upper_bonus, yacht_bonus, total, hinted, stand_in)
