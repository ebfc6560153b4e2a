"""Five Dice at one table."""

from collections.abc import Iterable, Sequence
from typing import cast

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.five_dice import moments, progress, same_dice
from dicehall.games.five_dice.recorder import FiveDiceRecorder
from dicehall.games.formats.board import RoundsGame
from dicehall.games.game import NewTable, foreign
from dicehall.games.state import Context, Decision, Room
from dicehall.rules import five_dice as rules
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Hand, Level, NoteCommand, Player, TableEvent, Turn
from dicehall_protocol.five_dice import (
    MAX_SEATS,
    Card,
    FiveDiceMoment,
    FiveDiceProgress,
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
from dicehall_protocol.room import TurnBegan, Updated


class FiveDice(RoundsGame[FiveDiceSettings, FiveDiceTable]):
    max_seats = MAX_SEATS
    for_more_seats = "For more, set another pace."
    recorder = FiveDiceRecorder
    take_overs = True
    rounds = len(rules.BOXES)

    def complete(self, settings: FiveDiceSettings) -> FiveDiceSettings:
        if settings.same_dice and settings.pace == "turns":
            raise Refused("bad_settings", 'Same dice need the pace "together" or "own".', "same_dice_pace")
        return replace(
            settings,
            hints=settings.hints and not settings.same_dice,
            turn_seconds=settings.turn_seconds if settings.stand_ins else 0,
        )

    def has_stand_ins(self, room: Room) -> bool:
        return self.settings(room).stand_ins

    def bot_level(self, room: Room, seat: int) -> Level:
        levels = self.settings(room).levels
        return levels[seat] if seat < len(levels) else "easy"

    def deal(self, room: Room, tables: Sequence[NewTable], context: Context) -> Decision:
        for new in tables:
            table = FiveDiceTable(id=new.id, order=new.order, cards={player: Card() for player in new.order})
            yield Dealt(table.id, table)
            yield turns.begin_turn(room, table, table.order[0], context)

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        if isinstance(command, Roll):
            return _roll(room, command, context)
        if isinstance(command, Score):
            return _score(room, command, context)
        if isinstance(command, Hint):
            return self._hint(room, command, context)
        raise foreign(command)

    def note(self, room: Room, command: NoteCommand, context: Context) -> Held:
        if not isinstance(command, Hold):
            raise foreign(command)
        table, _, _ = _turn(room, command.step, context)
        return Held(table.id, command.step, _held(table, command.hold))

    def apply(self, room: Room, event: Event) -> None:
        if not isinstance(event, TableEvent):
            return
        table = cast("FiveDiceTable", room.play.tables[event.table])
        if type(event) is Rolled:
            turns.set_turn(room, table, Turn(event.player, event.step, event.at, event.dice))
            table.rolls += 1
            table.rolls_made += 1
            table.held, table.options, table.joker = event.held, event.options, event.joker
            table.bonus = event.bonus
        elif type(event) is Scored:
            if self.settings(room).pace != "turns":
                progress.remember(room, event, _showing(table))
            turns.set_turn(room, table, None)
            card = table.cards[event.player]
            card.boxes[event.box] = event.points
            card.upper, card.upper_bonus = event.upper, event.upper_bonus
            card.yacht_bonus, card.total = event.yacht_bonus, event.total
            if event.by == "stand_in":
                card.stand_in.append(event.box)
        elif type(event) is TurnBegan:
            table.rolls_made, table.held, table.options, table.joker, table.bonus = 0, (), {}, None, 0
        elif type(event) is Hinted:
            table.cards[event.player].hinted = True

    def score(self, room: Room, player: int) -> int:
        return cast("FiveDiceTable", room.play.tables[room.play.sat[player][-1]]).cards[player].total

    def winners(self, table: FiveDiceTable) -> tuple[int, ...]:
        best = max(card.total for card in table.cards.values())
        return tuple(player for player in table.order if table.cards[player].total == best)

    def moments(self, room: Room, events: list[Event]) -> Iterable[FiveDiceMoment]:
        return moments.moments(room, events, same_dice=self.settings(room).same_dice)

    def together(self, settings: FiveDiceSettings) -> bool:
        return settings.pace == "together"

    def is_secret(self, settings: FiveDiceSettings) -> bool:
        return settings.same_dice

    def rounds_done(self, table: FiveDiceTable) -> int:
        return len(table.cards[table.order[0]].boxes)

    def total(self, room: Room, table: FiveDiceTable, rounds: int | None = None) -> int:
        written = progress.written_at(room, table)[:rounds]
        return written[-1].total if written else 0

    def progress(self, room: Room, table: FiveDiceTable, rounds: int, *, whole: bool) -> FiveDiceProgress:
        return progress.progress(room, table, rounds, whole=whole)

    def _hint(self, room: Room, command: Hint, context: Context) -> Decision:
        table, player, _ = _turn(room, command.step, context)
        if not self.settings(room).hints:
            raise Refused("no_hints", "The host has not allowed hints in this room.")
        if not table.rolls_made:
            raise Refused("illegal", "There is nothing to decide before the first roll.")
        if not table.cards[player.id].hinted:
            yield Hinted(table.id, player.id)


def _turn(room: Room, step: int, context: Context) -> tuple[FiveDiceTable, Player, Hand]:
    table, player = turns.at_step(room, step)
    return cast("FiveDiceTable", table), player, turns.mover(room, player, context)


def _settings(room: Room) -> FiveDiceSettings:
    return cast("FiveDiceSettings", room.settings)


def _showing(table: FiveDiceTable) -> tuple[int, ...]:
    return table.turn.dice if table.turn else ()


def _held(table: FiveDiceTable, hold: tuple[int, ...]) -> tuple[int, ...]:
    if hold and not table.rolls_made:
        raise Refused("illegal", "No dice can be held before the first roll.")
    return tuple(sorted(set(hold)))


def _roll(room: Room, command: Roll, context: Context) -> Decision:
    table, player, hand = _turn(room, command.step, context)
    held = _held(table, command.hold)
    if table.rolls_made == rules.ROLLS:
        raise Refused("illegal", "All three rolls are made: fill a box.")
    if len(held) == rules.DICE:
        raise Refused("illegal", "All five dice are held: release one, or fill a box.")
    yield from turns.relieve_stand_in(player, hand)

    boxes = table.cards[player.id].boxes
    source = (
        same_dice.source(len(boxes), table.rolls_made)
        if _settings(room).same_dice
        else (table.id, table.rolls + 1)
    )
    dice = rules.reroll(_showing(table), held, context.dice(room.key, *source).faces)
    options, joker = rules.options(boxes, dice), rules.joker(boxes, dice)
    bonus = rules.yacht_bonus(boxes, dice) if joker else 0
    yield Rolled(table.id, player.id, dice, held, options, joker, room.step + 1, hand, context.now, bonus)


def _score(room: Room, command: Score, context: Context) -> Decision:
    table, player, hand = _turn(room, command.step, context)
    card, box = table.cards[player.id], command.box
    if box not in table.options:
        raise Refused("illegal", _why_not(table, card, box))
    yield from turns.relieve_stand_in(player, hand)

    points = table.options[box]
    boxes = card.boxes | {box: points}
    upper, upper_bonus = rules.upper_total(boxes), rules.upper_bonus(boxes)
    yacht_bonus = card.yacht_bonus + rules.yacht_bonus(card.boxes, _showing(table))
    total = sum(boxes.values()) + upper_bonus + yacht_bonus
    yield Scored(table.id, player.id, box, points, upper, upper_bonus, yacht_bonus, total, hand, context.now)
    if hand == "stand_in" and player.idle and not _settings(room).stand_ins:
        yield Updated(replace(player, idle=False))  # in a room that waits, a host calls one for a single turn

    following = table.order[(table.order.index(player.id) + 1) % len(table.order)]
    if len(table.cards[following].boxes) < len(rules.BOXES):
        yield turns.begin_turn(room, table, following, context)


def _why_not(table: FiveDiceTable, card: Card, box: str) -> str:
    if box not in rules.BOXES:
        return f"There is no box {box!r}."
    if not table.rolls_made:
        return "Roll before filling a box."
    if box in card.boxes:
        return f"The box {box!r} is already filled."
    return f"This joker must go in one of: {', '.join(table.options)}."
