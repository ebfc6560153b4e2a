"""Play a record's game again in the real engine, taking from the record only what people chose.

Moves and the host's orders go in as commands. Seats go in as facts, past the lobby's checks of
names and roles, and the game decides what follows from them.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from dicehall.games import lobby
from dicehall.games.catalogue import game_of
from dicehall.games.dice import mix
from dicehall.games.engine import decide
from dicehall.games.fold import apply
from dicehall.games.private import Appointed, Mixed, Owned, Wake
from dicehall.games.record.writer import Writer
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol import record as r
from dicehall_protocol.base import Command, Event, Hand, Player, Turn
from dicehall_protocol.five_dice import Hint, Roll, Score
from dicehall_protocol.mooncake import Call, Throw
from dicehall_protocol.party import NextRound, Reseat
from dicehall_protocol.room import Joined, Left, Pause, Started, Updated

HOST = "host"

T = TypeVar("T")


class Replay:
    """Begins the game. Whatever the rules do not allow, here or in `advance`, raises `Refused`."""

    def __init__(self, record: r.Record) -> None:
        self._given = record.entries
        self._now = record.started_at
        self._people = {seat.id for seat in record.players if not seat.bot}
        self.room = Room(record.code, lobby.settle(record.settings), seed=record.seed)
        self._game = game_of(self.room.settings)
        for event in self._lobby(record):
            apply(self.room, event)
        self.writer = Writer(self.room)
        self._play(self._game.begin(self.room, self._context(HOST)))

    def advance(self) -> None:
        """Act on the record's first entry that has not been written again yet."""
        entry = next(self._ahead())
        self._now = getattr(entry, "at", self._now)
        self._play(self._decide(entry))

    def _play(self, decision: Decision) -> None:
        for event in decision:
            apply(self.room, event)
            self.writer.note(event)

    def _lobby(self, record: r.Record) -> Iterator[Event]:
        fewest, most = 2 if self._game.many_tables else 1, record.settings.seats
        _require(self.room.settings == record.settings, "No room has these settings.")
        _require(fewest <= len(record.players) <= most, f"The room takes {fewest} to {most} players.")
        yield Appointed(HOST, True)
        for seat in record.players:
            yield Joined(self._newcomer(seat))
            yield self._owned(seat)
        yield Mixed(mix(record.seed, record.salts))
        yield Started(record.game, record.started_at)

    def _decide(self, entry: r.AnyEntry) -> Decision:
        match entry:
            case r.ThrowEntry():
                return self._move(Throw(self._turn(entry.table).step), entry.table, entry.by)
            case r.RollEntry():
                return self._move(Roll(self._turn(entry.table).step, entry.held), entry.table, entry.by)
            case r.ScoreEntry():
                return self._move(Score(self._turn(entry.table).step, entry.box), entry.table, entry.by)
            case r.HintEntry():
                return self._move(Hint(self._turn(entry.table).step), entry.table, "player")
            case r.JoinEntry():
                return self._join(entry.seat)
            case r.ChangeEntry():
                return self._change(entry.seat)
            case r.LeaveEntry():
                return self._leave(entry.player)
        return decide(self.room, self._order(entry), self._context(HOST))

    def _order(self, entry: r.AnyEntry) -> Command:
        match entry:
            case r.SitEntry() | r.StandEntry():
                sits = (later for later in self._ahead() if isinstance(later, r.SitEntry))
                return Reseat(entry.player, _first(sits, "Nobody stands up but to sit elsewhere.").table)
            case r.CallEntry():
                return Call(entry.table)
            case r.RoundEntry():
                return NextRound(entry.round)
            case r.PauseEntry():
                return Pause(True)
            case r.ResumeEntry() if self.room.play.paused_at is None:
                _require(abs(entry.gap) <= entry.at, "No room sleeps for that long.")
                return Wake(entry.at - entry.gap)
            case r.ResumeEntry():
                return Pause(False)
        raise Refused("illegal", "Nothing before it has this result.")

    def _move(self, command: Command, table: int, by: Hand) -> Decision:
        owner = self.room.owners.get(self._turn(table).player, HOST)
        return decide(self.room, command, self._context({"player": owner, "host": HOST}.get(by)))

    def _join(self, seat: r.Seat) -> Decision:
        _require(not seat.bot, "A bot never comes late.")
        _require(len(self._people) < self.room.settings.seats, "Every seat is taken.")
        self._people.add(seat.id)
        yield from self._game.admit(self.room, self._newcomer(seat), self._untimed())
        yield self._owned(seat)

    def _change(self, seat: r.Seat) -> Decision:
        former = self.room.player(seat.id)
        removed, taken_over = seat.bot and not former.bot, former.bot and not seat.bot
        _require(not removed or seat.id in self.room.play.sat, "A bot never waits on the bench.")
        _require(not taken_over or self._game.take_overs, "In this game nobody takes over a bot's seat.")
        context = self._untimed()
        (self._people.discard if seat.bot else self._people.add)(seat.id)
        yield self._owned(seat)
        yield Updated(replace(_player(seat), benched=former.benched))
        if removed:
            yield from self._game.dismiss(self.room, seat.id, context)

    def _leave(self, player: int) -> Decision:
        _require(self.room.player(player).benched, "Only someone on the bench can leave without an heir.")
        self._people.discard(player)
        yield Owned(player, None, self.room.owners.get(player))
        yield Left(player)

    def _newcomer(self, seat: r.Seat) -> Player:
        _require(seat.id > self.room.last_player, "Players are numbered in the order that they came.")
        return _player(seat)

    def _owned(self, seat: r.Seat) -> Owned:
        _require(not seat.bot or seat.device is None, "A bot has no device.")
        return Owned(
            seat.id, None if seat.device is None else str(seat.device), self.room.owners.get(seat.id)
        )

    def _turn(self, table: int) -> Turn:
        known = self.room.play.tables.get(table)
        if known is None or known.turn is None:
            raise Refused("illegal", f"Nobody is at turn at table {table}.")
        return known.turn

    def _ahead(self, skip: int = 0) -> Iterator[r.AnyEntry]:
        return (self._given[at] for at in range(len(self.writer.entries) + skip, len(self._given)))

    def _untimed(self) -> Context:
        """A change of seats has no time of its own. Where the time matters, the next entry has it."""
        return self._context(HOST)._replace(now=getattr(next(self._ahead(1), None), "at", self._now))

    def _context(self, device: str | None) -> Context:
        return Context(device, self._now, new_seed=lambda: self.room.seed)


def _player(seat: r.Seat) -> Player:
    return Player(seat.id, seat.name, seat.bot, hosted=not seat.bot and seat.device is None, card=seat.card)


def _first(items: Iterable[T], otherwise: str) -> T:
    for item in items:
        return item
    raise Refused("illegal", otherwise)


def _require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused("illegal", otherwise)
