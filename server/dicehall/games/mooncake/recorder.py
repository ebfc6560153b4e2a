"""Mooncake's entries in a record."""

from msgspec.structs import replace

from dicehall.games.dice import Draw
from dicehall.games.mooncake.throws import ENDINGS
from dicehall.games.recorder import Recorder, StepAt
from dicehall.rules.mooncake import rank
from dicehall_protocol.base import Command, Entry, Hand, TableEvent
from dicehall_protocol.messages import Dealt
from dicehall_protocol.mooncake import (
    Against,
    Award,
    Awarded,
    Bowl,
    Call,
    Called,
    CallEntry,
    EndEntry,
    Enter,
    ForfeitEntry,
    LapBegan,
    MooncakeSettings,
    Prize,
    Stage,
    TableEnded,
    TakeBack,
    TakenBack,
    Throw,
    ThrowEntry,
    Thrown,
)
from dicehall_protocol.record import TableEntry, TakeBackEntry

_SHOWDOWN_AWARDS = (*ENDINGS, "final")


class MooncakeRecorder(Recorder):
    dice_entry = ThrowEntry

    def __init__(self, settings: MooncakeSettings) -> None:
        super().__init__(settings)
        self._throws = 0
        self._stocks: dict[int, tuple[Prize, ...]] = {}
        self._stages: dict[int, Stage] = {}
        self._won: list[Award] = []  # by the latest throw
        self._swept: list[Award] = []  # at the table that is about to end

    def entry(self, event: TableEvent) -> Entry | None:
        table = event.table
        match event:
            case Thrown():
                return self._throw(event)
            case Awarded(why="forfeit"):
                return ForfeitEntry(table, [Award(event.player, event.tier, event.why)])
            case Awarded():
                self._add_award(event)
            case LapBegan():
                self._stages[table] = event.stage
            case Dealt(state=Bowl() as bowl):
                self._stocks[table] = bowl.stock
                return TableEntry(table, bowl.round, bowl.number, bowl.order, bowl.contest, bowl.grand)
            case TableEnded():
                swept, self._swept = self._swept, []
                return EndEntry(table, event.ranking, event.through, swept)
            case TakenBack(thrown=thrown):
                self._stages[table] = event.state.stage
                return TakeBackEntry(table, thrown.number, thrown.player, event.at)
            case Called():
                return CallEntry(table, event.at)
        return None

    def command(self, entry: Entry, step_at: StepAt) -> tuple[Command, Hand] | None:
        match entry:
            case ThrowEntry(entered=True):
                return Enter(step_at(entry.table), entry.dice, out=not entry.dice), "host"
            case TakeBackEntry():
                return TakeBack(step_at(entry.table)), "host"
            case ThrowEntry():
                return Throw(step_at(entry.table)), entry.by
            case CallEntry():
                return Call(entry.table), "host"
        return None

    def is_entered(self, entry: ThrowEntry) -> bool:
        return entry.entered and self.settings.real_dice

    def as_drawn(self, entry: ThrowEntry, draw: Draw) -> ThrowEntry:
        void = draw.spill < self.settings.out_of_bowl
        drawn_rank = 0 if void else entry.rank or rank(draw.faces)
        return replace(entry, dice=draw.faces, rank=drawn_rank, entered=False)

    def _throw(self, thrown: Thrown) -> ThrowEntry:
        self._throws += 1
        self._won = []
        against = None
        if versus := thrown.versus:
            against = Against(versus.mark.number, versus.mark.player, versus.outcome, versus.decider)
        return ThrowEntry(
            table=thrown.table,
            number=thrown.number,
            seq=self._throws,
            player=thrown.player,
            dice=thrown.dice,
            rank=thrown.rank,
            by=thrown.by,
            at=thrown.at,
            stage=self._stages[thrown.table],
            golden=thrown.golden,
            tier=thrown.tier,
            against=against,
            awards=self._won,
            entered=thrown.entered,
        )

    def _add_award(self, event: Awarded) -> None:
        prize = "" if event.line is None else self._stocks[event.table][event.line].name
        award = Award(event.player, event.tier, event.why, prize, taken_from=event.taken_from)
        awards = self._swept if event.why in _SHOWDOWN_AWARDS else self._won
        if awards and replace(awards[-1], count=1) == award:
            awards[-1].count += 1
        else:
            awards.append(award)
