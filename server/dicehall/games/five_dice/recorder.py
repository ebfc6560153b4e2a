"""Five Dice's entries in a record."""

from collections import Counter

from msgspec.structs import replace

from dicehall.games.dice import Draw
from dicehall.games.five_dice import same_dice
from dicehall.games.recorder import Recorder, StepAt
from dicehall.rules.five_dice import reroll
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
        self._turns: dict[int, tuple[int, int]] = {}  # by table, its rounds done and rolls made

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

    def source(self, entry: Entry) -> tuple[int, int] | None:
        if isinstance(entry, ScoreEntry):
            self._turns[entry.table] = self._turns.get(entry.table, (0, 0))[0] + 1, 0
        elif isinstance(entry, RollEntry) and self.settings.same_dice:
            rounds_done, rolls_made = self._turns.get(entry.table, (0, 0))
            self._turns[entry.table] = rounds_done, rolls_made + 1
            return same_dice.source(rounds_done, rolls_made)
        return None

    def as_drawn(self, entry: RollEntry, draw: Draw) -> RollEntry:
        showing = self._showing.get(entry.table, draw.faces)
        dice = self._showing[entry.table] = reroll(showing, entry.held, draw.faces)
        return replace(entry, dice=dice)
