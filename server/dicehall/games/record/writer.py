"""From a game's events to its record. A replay is written down the same way, and then compared."""

from msgspec.structs import replace

from dicehall.games.history import Played
from dicehall.games.private import Owned
from dicehall.games.registry import game_of
from dicehall.games.state import Room
from dicehall_protocol import party
from dicehall_protocol import record as r
from dicehall_protocol import room as events
from dicehall_protocol.base import Event, Player, TableEvent
from dicehall_protocol.messages import Dealt


def record_of(played: Played) -> r.Record:
    start, started, finished = played.start, played.events[0], played.events[-1]
    if not isinstance(started, events.Started) or not isinstance(finished, events.Finished):
        raise ValueError("a record runs from `started` to `finished`")
    writer = Writer(start)
    players = [replace(seat, benched=start.players[seat.id].benched) for seat in writer.seats.values()]
    for event in played.events:
        writer.add(event)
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
        rules_version=start.play.rules_version,
        rehearsal=started.rehearsal,
    )


class Writer:
    """Turns one game's events into entries. An entry is complete once its command's last event is added."""

    def __init__(self, start: Room) -> None:
        self.entries: list[r.AnyEntry] = []
        self._owners = dict(start.owners)
        self._devices: dict[str, int] = {}  # a device's hash is secret, so each gets a number
        self.seats = {player.id: self._seat(player) for player in start.players.values()}
        self._arrival: r.JoinEntry | None = None
        self._paused = False
        self._round = 1
        self._earlier_tables = self._last_table = 0  # the highest id before this round, and so far
        self.recorder = game_of(start.settings).recorder(start.settings)

    def add(self, event: Event) -> None:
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
                self._change_owner(event)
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
            case party.Retimed():
                return r.RetimeEntry(event.minutes, event.at)
            case party.RoundBegan():
                self._round, self._earlier_tables = event.round, self._last_table
                return r.RoundEntry(event.round, event.at)
        return None

    def _at_table(self, event: TableEvent) -> r.AnyEntry | None:
        table = event.table
        self._last_table = max(self._last_table, table)
        if entry := self.recorder.entry(event):
            return entry
        match event:
            case Dealt():
                return r.TableEntry(table, self._round, table - self._earlier_tables, event.state.order)
            case events.Seated():
                return r.SitEntry(table, event.player, event.at)
            case events.Unseated():
                return r.StandEntry(table, event.player, event.at)
        return None

    def _change_owner(self, event: Owned) -> None:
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
