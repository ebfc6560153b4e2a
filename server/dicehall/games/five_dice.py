"""Five Dice at one table."""

from typing import cast

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.game import Game, foreign
from dicehall.games.state import Context, Decision, Room
from dicehall.rules import five_dice as rules
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Hand, Level, Player, Turn
from dicehall_protocol.five_dice import (
    MAX_SEATS,
    Card,
    FiveDiceSettings,
    FiveDiceTable,
    Hint,
    Hinted,
    Hold,
    Roll,
    Rolled,
    Score,
    Scored,
)
from dicehall_protocol.messages import Dealt, Held
from dicehall_protocol.room import TurnBegan

TABLE = 1


class FiveDice(Game[FiveDiceSettings]):
    name = "five_dice"
    take_overs = True

    def settle(self, settings: FiveDiceSettings) -> FiveDiceSettings:
        if settings.seats > MAX_SEATS:
            raise Refused("bad_settings", f"Five Dice has at most {MAX_SEATS} seats.")
        return replace(settings, turn_seconds=settings.turn_seconds or 0)

    def bots(self, room: Room, people: int, asked: int | None) -> list[Level]:
        chosen = dict(enumerate(self.settings(room).levels))
        return [
            chosen.get(seat, level) for seat, level in enumerate(super().bots(room, people, asked), people)
        ]

    def begin(self, room: Room, context: Context) -> Decision:
        order = [player.id for player in room.seated()]
        table = FiveDiceTable(id=TABLE, order=order, cards={player: Card() for player in order})
        yield Dealt(TABLE, table)
        yield turns.begin_turn(room, table, order[0], context)

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        if not isinstance(command, Roll | Score | Hint):
            raise foreign(command)
        _, player = turns.at_step(room, command.step)
        hand = turns.mover(room, player, context)
        if isinstance(command, Roll):
            return _roll(room, player, hand, command.hold, context)
        if isinstance(command, Score):
            return _score(room, player, hand, command.box, context)
        return self._hint(room, player)

    def note(self, room: Room, command: Command, context: Context) -> Held | None:
        if not isinstance(command, Hold):
            return None
        _, player = turns.at_step(room, command.step)
        turns.mover(room, player, context)
        return Held(TABLE, command.step, _held(_table(room), command.hold))

    def apply(self, room: Room, event: Event) -> None:
        if isinstance(event, Rolled):
            table = _table(room)
            turns.set_turn(room, table, Turn(event.player, event.step, event.at, event.dice))
            table.rolls += 1
            table.rolls_made += 1
            table.held, table.options, table.joker = event.held, event.options, event.joker
        elif isinstance(event, Scored):
            table = _table(room)
            turns.set_turn(room, table, None)
            card = table.cards[event.player]
            card.boxes[event.box] = event.points
            card.upper, card.upper_bonus = event.upper, event.upper_bonus
            card.yacht_bonus, card.total = event.yacht_bonus, event.total
        elif isinstance(event, TurnBegan):
            table = _table(room)
            table.rolls_made, table.held, table.options, table.joker = 0, (), {}, None
        elif isinstance(event, Hinted):
            _table(room).cards[event.player].hinted = True

    def _hint(self, room: Room, player: Player) -> Decision:
        table = _table(room)
        if not self.settings(room).hints:
            raise Refused("no_hints", "The host has not allowed hints in this room.")
        if not table.rolls_made:
            raise Refused("illegal", "There is nothing to decide before the first roll.")
        if not table.cards[player.id].hinted:
            yield Hinted(TABLE, player.id)


def _table(room: Room) -> FiveDiceTable:
    return cast("FiveDiceTable", room.play.tables[TABLE])


def _showing(table: FiveDiceTable) -> tuple[int, ...]:
    return table.turn.dice if table.turn else ()


def _held(table: FiveDiceTable, hold: tuple[int, ...]) -> tuple[int, ...]:
    if hold and not table.rolls_made:
        raise Refused("illegal", "No dice can be held before the first roll.")
    return tuple(sorted(set(hold)))


def _roll(room: Room, player: Player, hand: Hand, hold: tuple[int, ...], context: Context) -> Decision:
    table = _table(room)
    held = _held(table, hold)
    if table.rolls_made == rules.ROLLS:
        raise Refused("illegal", "All three rolls are made: fill a box.")
    if len(held) == rules.DICE:
        raise Refused("illegal", "All five dice are held: release one, or fill a box.")
    yield from turns.relieve_stand_in(player, hand)

    showing, fresh = _showing(table), context.dice(room.key, TABLE, table.rolls + 1).faces
    dice = tuple([showing[at] if at in held else fresh[at] for at in range(rules.DICE)])
    boxes = table.cards[player.id].boxes
    options, joker = rules.options(boxes, dice), rules.joker(boxes, dice)
    yield Rolled(TABLE, player.id, dice, held, options, joker, room.step + 1, hand, context.now)


def _score(room: Room, player: Player, hand: Hand, box: str, context: Context) -> Decision:
    table = _table(room)
    card = table.cards[player.id]
    if box not in table.options:
        raise Refused("illegal", _why_not(table, card, box))
    yield from turns.relieve_stand_in(player, hand)

    points = table.options[box]
    boxes = card.boxes | {box: points}
    upper, upper_bonus = rules.upper_total(boxes), rules.upper_bonus(boxes)
    yacht_bonus = card.yacht_bonus + rules.yacht_bonus(card.boxes, _showing(table))
    total = sum(boxes.values()) + upper_bonus + yacht_bonus
    yield Scored(TABLE, player.id, box, points, upper, upper_bonus, yacht_bonus, total, hand, context.now)

    following = table.order[(table.order.index(player.id) + 1) % len(table.order)]
    if len(table.cards[following].boxes) < len(rules.BOXES):
        yield turns.begin_turn(room, table, following, context)
    else:
        best = max(card.total for card in table.cards.values())
        yield from turns.finish(room, tuple(p for p in table.order if table.cards[p].total == best), context)


def _why_not(table: FiveDiceTable, card: Card, box: str) -> str:
    if box not in rules.BOXES:
        return f"There is no box {box!r}."
    if not table.rolls_made:
        return "Roll before filling a box."
    if box in card.boxes:
        return f"The box {box!r} is already filled."
    return f"This joker must go in one of: {', '.join(table.options)}."
