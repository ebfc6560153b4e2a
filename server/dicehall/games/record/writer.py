"""From a game's events to its record. A replay is written down the same way, and then compared."""

from msgspec.structs import replace

from dicehall.games.history import Played
from dicehall.games.private import Owned
from dicehall.games.state import Room
from dicehall_protocol import five_dice, mooncake, party
from dicehall_protocol import record as r
from dicehall_protocol import room as events
from dicehall_protocol.base import Event, Player, TableEvent
from dicehall_protocol.messages import Dealt

_SHOWDOWN_AWARDS = ("winner_take_all", "final")


def record_of(played: Played) -> r.Record:
    start, started, finished = played.start, played.events[0], played.events[-1]
    if not isinstance(started, events.Started) or not isinstance(finished, events.Finished):
        raise ValueError("a record runs from `started` to `finished`")
    writer = Writer(start)
    players = list(writer.seats.values())
    for event in played.events:
        writer.note(event)
    return r.Record(
        format=r.FORMAT,
        code=start.code,
        game=started.game,
        settings=start.settings,
        players=players,
        seed=finished.seed,
        seed_hash=start.seed_hash,
        salts=list(start.salts.values()),
        started_at=started.at,
        finished_at=finished.at,
        winners=finished.winners,
        entries=writer.entries,
    )


class Writer:
    """Notes one game's events as entries. An entry is complete once its command's last event is noted."""

    def __init__(self, start: Room) -> None:
        self.entries: list[r.AnyEntry] = []
        self._owners = dict(start.owners)
        self._devices: dict[str, int] = {}  # a device's hash is secret, so each gets a number
        self.seats = {player.id: self._seat(player) for player in start.players.values()}
        self._arrival: r.JoinEntry | None = None
        self._paused = False
        self._rolls = 0
        self._stocks: dict[int, tuple[mooncake.Prize, ...]] = {}
        self._stages: dict[int, mooncake.Stage] = {}
        self._won: list[r.Award] = []  # by the latest throw
        self._swept: list[r.Award] = []  # at the table that is about to end

    def note(self, event: Event) -> None:
        entry = self._at_table(event) if isinstance(event, TableEvent) else self._in_room(event)
        if entry:
            self.entries.append(entry)

    def _in_room(self, event: Event) -> r.AnyEntry | None:
        match event:
            case events.Joined(player):
                self.seats[player.id] = self._seat(player)
                self._arrival = r.JoinEntry(self.seats[player.id])
                return self._arrival
            case Owned():
                self._note_owner(event)
            case events.Updated(player) if (seat := self._seat(player)) != self.seats[player.id]:
                self.seats[player.id] = seat
                return r.ChangeEntry(seat)
            case events.Left():
                return r.LeaveEntry(event.player)
            case events.Paused():
                self._paused = True
                return r.PauseEntry(event.at)
            case events.Resumed() if event.gap or self._paused:
                self._paused = False
                return r.ResumeEntry(event.at, event.gap)
            case party.RoundBegan():
                return r.RoundEntry(event.round, event.at)
        return None

    def _at_table(self, event: TableEvent) -> r.AnyEntry | None:
        table = event.table
        match event:
            case mooncake.Thrown():
                return self._throw(event)
            case mooncake.Awarded():
                self._note_award(event)
            case mooncake.LapBegan():
                self._stages[table] = event.stage
            case five_dice.Rolled():
                self._rolls += 1
                return r.RollEntry(
                    table, self._rolls, event.player, event.dice, event.held, event.by, event.at
                )
            case five_dice.Scored(player=player, box=box, points=points, total=total):
                return r.ScoreEntry(table, self._rolls, player, box, points, total, event.by, event.at)
            case five_dice.Hinted():
                return r.HintEntry(table, event.player)
            case Dealt(state=mooncake.Bowl() as bowl):
                self._stocks[table] = bowl.stock
                return r.TableEntry(table, bowl.round, bowl.number, bowl.order, bowl.contest, bowl.grand)
            case Dealt():
                return r.TableEntry(table, 1, 1, event.state.order)
            case mooncake.TableEnded():
                swept, self._swept = self._swept, []
                return r.EndEntry(table, event.ranking, event.through, swept)
            case mooncake.Seated():
                return r.SitEntry(table, event.player, event.at)
            case mooncake.Unseated():
                return r.StandEntry(table, event.player, event.at)
            case mooncake.Called():
                return r.CallEntry(table, event.at)
        return None

    def _throw(self, thrown: mooncake.Thrown) -> r.ThrowEntry:
        self._rolls += 1
        self._won = []
        against = None
        if versus := thrown.versus:
            against = r.Against(versus.mark.number, versus.mark.player, versus.outcome, versus.decider)
        return r.ThrowEntry(
            table=thrown.table,
            number=thrown.number,
            seq=self._rolls,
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
        )

    def _note_award(self, event: mooncake.Awarded) -> None:
        prize = "" if event.line is None else self._stocks[event.table][event.line].name
        award = r.Award(event.player, event.tier, event.why, prize, taken_from=event.taken_from)
        awards = self._swept if event.why in _SHOWDOWN_AWARDS else self._won
        if awards and replace(awards[-1], count=1) == award:
            awards[-1].count += 1
        else:
            awards.append(award)

    def _note_owner(self, event: Owned) -> None:
        if event.device:
            self._owners[event.player] = event.device
        else:
            self._owners.pop(event.player, None)
        # A latecomer's device is told after the arrival. Any other seat's is followed by `updated`.
        if self._arrival:
            self._arrival.seat.device = self._device_of(event.player)
            self._arrival = None

    def _seat(self, player: Player) -> r.Seat:
        return r.Seat(player.id, player.name, player.bot, self._device_of(player.id), player.card)

    def _device_of(self, player: int) -> int | None:
        owner = self._owners.get(player)
        return self._devices.setdefault(owner, len(self._devices) + 1) if owner else None
