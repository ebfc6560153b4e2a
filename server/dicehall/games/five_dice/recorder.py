"""Five Dice's entries in a record."""

from collections import Counter

from msgspec.structs import replace

from dicehall.games.dice import Draw
from dicehall.games.recorder import Recorder, StepAt
from dicehall.rules.five_dice import DICE
from dicehall_protocol.base import Command, Dice, Entry, Hand, TableEvent
from dicehall_protocol.five_dice import (
    FiveDiceSettings,
    Hint,
    Hinted,
    HintEntry,
    Roll,
    Rolled,
    RollEntry,
    Score,
    Scored,
    ScoreEntry,
)


class FiveDiceRecorder(Recorder):
    dice_entry = RollEntry

    def __init__(self, settings: FiveDiceSettings) -> None:
        super().__init__(settings)
        self._rolls: Counter[int] = Counter()  # by table
        self._showing: dict[int, Dice] = {}

    def entry(self, event: TableEvent) -> Entry | None:
        table = event.table
        match event:
            case Rolled(player=player, dice=dice, held=held):
                self._rolls[table] += 1
                return RollEntry(table, self._rolls[table], player, dice, held, event.by, event.at)
            case Scored(player=player, box=box, points=points, total=total):
                return ScoreEntry(table, self._rolls[table], player, box, points, total, event.by, event.at)
            case Hinted():
                return HintEntry(table, event.player)
        return None

    def command(self, entry: Entry, step_at: StepAt) -> tuple[Command, Hand] | None:
        match entry:
            case RollEntry():
                return Roll(step_at(entry.table), entry.held), entry.by
            case ScoreEntry():
                return Score(step_at(entry.table), entry.box), entry.by
            case HintEntry():
                return Hint(step_at(entry.table)), "player"
        return None

    def as_drawn(self, entry: RollEntry, draw: Draw) -> RollEntry:
        showing = self._showing.get(entry.table, draw.faces)
        dice = tuple(showing[at] if at in entry.held else draw.faces[at] for at in range(DICE))
        self._showing[entry.table] = dice
        return replace(entry, dice=dice)
