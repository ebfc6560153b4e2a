"""Play a record's game again in the real engine, taking from the record only what people chose.

Moves and the host's orders go in as commands. Seats, and who sits at which table, go in as facts: they
must be possible, but need not be what this release would choose. The game decides what follows from them,
under the version of the rules that the record names.
"""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from dicehall.games import lobby, turns
from dicehall.games.dice import mix
from dicehall.games.engine import decide
from dicehall.games.fold import apply
from dicehall.games.formats.base import Seating
from dicehall.games.private import Appointed, Mixed, Owned, Wake
from dicehall.games.record.writer import Writer
from dicehall.games.registry import format_of
from dicehall.games.state import MOST_ABSENT, Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol import record as r
from dicehall_protocol.base import MAX_GUESTS, Command, DiceEntry, Event, Hand, Player, Table, Turn
from dicehall_protocol.party import Retime
from dicehall_protocol.room import Joined, Left, Pause, Started, Updated

HOST = "host"


class Replay:
    """Begins the game. Whatever the rules do not allow, here or in `advance`, raises `Refused`."""

    def __init__(self, record: r.Record) -> None:
        self._given = record.entries
        self._now = record.started_at
        self._people = {seat.id for seat in record.players if not seat.bot}
        self.room = Room(record.code, lobby.complete(record.settings), seed=record.seed)
        self._format = format_of(self.room.settings)
        self._game = self._format.game
        for event in self._lobby(record):
            apply(self.room, event)
        self.writer = Writer(self.room)
        self._play(self._deal())

    def advance(self) -> None:
        """Act on the record's first entry that has not been written again yet."""
        entry = next(self._ahead())
        self._now = getattr(entry, "at", self._now)
        self._play(self._decide(entry))

    def _play(self, decision: Decision) -> None:
        for event in decision:
            apply(self.room, event)
            self.writer.add(event)

    def _lobby(self, record: r.Record) -> Iterator[Event]:
        fewest, most = self._format.fewest_players, record.settings.seats
        _require(self.room.settings == record.settings, "No room has these settings.")
        _require(
            fewest <= sum(not seat.benched for seat in record.players) <= most,
            f"The room takes {fewest} to {most} players.",
        )
        yield Appointed(HOST, True)
        for seat in record.players:
            yield Joined(replace(self._newcomer(seat), benched=seat.benched))
            yield self._owned(seat)
        yield Mixed(mix(record.seed, record.salts), record.rules_version)
        yield Started(record.game, record.started_at)

    def _decide(self, entry: r.AnyEntry) -> Decision:
        if given := self.writer.recorder.command(entry, lambda table: self._turn(table).step):
            return self._send(*given)
        match entry:
            case r.JoinEntry():
                return self._join(entry.seat)
            case r.ChangeEntry():
                return self._change(entry.seat)
            case r.LeaveEntry():
                return self._leave(entry.player)
            case r.SitEntry():
                return self._sit(self._table(entry.table), entry.player)
            case r.TableEntry(players=[player]):
                return self._format.open_table(self.room, self.room.player(player).id, self._untimed())
            case r.StandEntry():
                return self._stand(self._table(entry.table), entry.player)
            case r.RoundEntry():
                play = self.room.play
                _require(
                    play.next_round_at is not None and play.paused_at is None, "No round is about to begin."
                )
                return self._deal()
            case r.RetimeEntry():
                return self._send(Retime(entry.minutes), "host")
            case r.PauseEntry():
                return self._send(Pause(True), "host")
            case r.ResumeEntry() if self.room.play.paused_at is None:
                _require(abs(entry.gap) <= entry.at, "No room sleeps for that long.")
                return self._send(Wake(entry.at - entry.gap), "host")
            case r.ResumeEntry():
                return self._send(Pause(False), "host")
        raise Refused("illegal", "Nothing before it has this result.")

    def _send(self, command: Command, by: Hand) -> Decision:
        device = HOST if by == "host" else None
        if by == "player":
            _, player = turns.at_step(self.room, getattr(command, "step", 0))
            device = self.room.owners.get(player.id, HOST)
        return decide(self.room, command, self._context(device))

    def _deal(self) -> Decision:
        ahead = takewhile(lambda entry: isinstance(entry, r.RoundEntry | r.TableEntry), self._ahead())
        seating: Seating = {entry.number: entry.players for entry in ahead if isinstance(entry, r.TableEntry)}
        # If the tables are missing, the comparison will say so.
        seating = seating or self._format.seating(self.room)
        seated = sorted(player for order in seating.values() for player in order)
        _require(
            seated == sorted(self._format.entrants(self.room)), "Its tables seat other players than it has."
        )
        numbered = all(1 <= number <= MAX_GUESTS for number in seating)
        _require(numbered and self._format.allows(seating), "No round has such tables.")
        return self._format.deal(self.room, seating, self._context(HOST))

    def _sit(self, table: Table, player: int) -> Decision:
        former = (self.room.play.tables[at] for at in self.room.play.sat.get(self.room.player(player).id, ()))
        _require(all(player not in self._game.players_at(at) for at in former), "That player has a table.")
        _require(self._format.takes_latecomers(self.room, table), "That table takes no more players.")
        return self._format.seat(self.room, table, player, self._context(HOST))

    def _stand(self, table: Table, player: int) -> Decision:
        following = takewhile(lambda entry: not isinstance(entry, DiceEntry), self._ahead())
        sits = any(isinstance(entry, r.SitEntry) and entry.player == player for entry in following)
        _require(sits or self.room.player(player).bot is not None, "Nobody stands up but to sit elsewhere.")
        _require(self._game.can_spare(table, player), "That table cannot spare that player.")
        return self._format.unseat(self.room, table, player, self._context(HOST))

    def _join(self, seat: r.Seat) -> Decision:
        _require(not seat.bot, "A bot never comes late.")
        # A record does not say who was away, and in a standing room they lend their seats.
        seats = self.room.settings.seats + MOST_ABSENT * self.room.settings.keep
        _require(len(self._people) < seats, "Every seat is taken.")
        self._people.add(seat.id)
        yield Joined(replace(self._newcomer(seat), benched=True))
        yield self._owned(seat)

    def _change(self, seat: r.Seat) -> Decision:
        former = self.room.player(seat.id)
        removed, taken_over = seat.bot and not former.bot, former.bot and not seat.bot
        _require(not removed or seat.id in self.room.play.sat, "A bot never waits on the bench.")
        _require(not taken_over or self._format.take_overs, "In this game nobody takes over a bot's seat.")
        context = self._untimed()
        (self._people.discard if seat.bot else self._people.add)(seat.id)
        yield self._owned(seat)
        gone = bool(seat.bot and (removed or former.gone))
        yield Updated(replace(_player(seat), benched=former.benched, gone=gone))
        if removed:
            yield from self._format.dismiss(self.room, seat.id, context)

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

    def _table(self, table: int) -> Table:
        _require(table in self.room.play.tables, f"There is no table {table}.")
        return self.room.play.tables[table]

    def _turn(self, table: int) -> Turn:
        if turn := self._table(table).turn:
            return turn
        raise Refused("illegal", f"Nobody is at turn at table {table}.")

    def _ahead(self, skip: int = 0) -> Iterator[r.AnyEntry]:
        return (self._given[at] for at in range(len(self.writer.entries) + skip, len(self._given)))

    def _untimed(self) -> Context:
        """A change of seats has no time of its own. Where the time matters, the next entry has it."""
        return replace(self._context(HOST), now=getattr(next(self._ahead(1), None), "at", self._now))

    def _context(self, device: str | None) -> Context:
        return Context(device, self._now, new_seed=lambda: self.room.seed)


def _player(seat: r.Seat) -> Player:
    return Player(seat.id, seat.name, seat.bot, hosted=not seat.bot and seat.device is None, card=seat.card)


def _require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused("illegal", otherwise)
