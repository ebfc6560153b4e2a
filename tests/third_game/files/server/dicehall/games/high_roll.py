"""High Roll at one table, with its part in the record."""

from collections import Counter

from dicehall_protocol.high_roll import MAX_SEATS, HighRollTable, Toss, Tossed, TossEntry
from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.formats.one_table import OneTable
from dicehall.games.game import Game, foreign
from dicehall.games.recorder import Recorder
from dicehall_protocol.messages import Dealt


class HighRollRecorder(Recorder):
    dice_entry = TossEntry

    def __init__(self, settings):
        super().__init__(settings)
        self._tosses = Counter()

    def entry(self, event):
        if not isinstance(event, Tossed):
            return None
        self._tosses[event.table] += 1
        return TossEntry(
            event.table, self._tosses[event.table], event.player, (event.face,), event.by, event.at
        )

    def command(self, entry, step_at):
        return (Toss(step_at(entry.table)), entry.by) if isinstance(entry, TossEntry) else None

    def as_drawn(self, entry, draw):
        return replace(entry, dice=draw.faces[:1])


class HighRoll(Game):
    max_seats = MAX_SEATS
    recorder = HighRollRecorder

    def deal(self, room, tables, context):
        for new in tables:
            yield Dealt(new.id, table := HighRollTable(id=new.id, order=new.order))
            yield turns.begin_turn(room, table, new.order[0], context)

    def decide(self, room, command, context):
        if not isinstance(command, Toss):
            raise foreign(command)
        table, player = turns.at_step(room, command.step)
        hand = turns.mover(room, player, context)
        yield from turns.relieve_stand_in(player, hand)
        face = context.dice(room.key, table.id, table.rolls + 1).faces[0]
        yield Tossed(table.id, player.id, face, hand, context.now)
        if table.rolls < len(table.order):
            yield turns.begin_turn(room, table, table.order[table.rolls], context)

    def apply(self, room, event):
        if isinstance(event, Tossed):
            table = room.play.tables[event.table]
            turns.set_turn(room, table, None)
            table.rolls += 1
            table.faces[event.player] = event.face

    def winners(self, table):
        best = max(table.faces.values())
        return tuple(player for player, face in table.faces.items() if face == best)


_FORMAT = OneTable(HighRoll())


def format_for(settings):
    return _FORMAT
