"""What a room asks of its format, and the work that all formats share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.game import Game, NewTable
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Move, Player, RoomSettings, Table, Turn
from dicehall_protocol.board import Board
from dicehall_protocol.party import Overview, Standing, Summary
from dicehall_protocol.room import Joined, Seated

G_co = TypeVar("G_co", bound=Game[Any, Any], covariant=True)
Seating = dict[int, list[int]]  # by a table's number in its round, its players in their order
Boards = Callable[[str | None, bool], Board]  # from a device, and whether it wants an overview

MAX_ON_DEVICE = 24


class Audience(NamedTuple):
    everyone: bool = False
    hosts: bool = False
    tables: tuple[int, ...] = ()
    devices: tuple[str | None, ...] = ()


EVERYONE = Audience(everyone=True)


class Format(ABC, Generic[G_co]):
    """Composed with a game, as in `OneTable(FiveDice())`. Like a game, it is stateless."""

    family = ""  # in the lobby, new settings may bring another format of the same family
    fewest_players = 1  # in the room, and at a table
    takes_guest_list = False
    has_boards = False
    small_room: bool  # whether the players know and wait for each other, and may stand in for the host

    def __init__(self, game: G_co) -> None:
        self.game = game
        self.most_in_small_room = game.max_seats
        self.take_overs = game.take_overs

    # Before the start

    @abstractmethod
    def complete(self, settings: RoomSettings) -> RoomSettings:
        """Fill in the defaults, or refuse settings that cannot be played."""

    def bots_needed(self, room: Room, people: int, asked: int | None) -> int:
        """How many bots join these people at the start. Refuses a start that cannot be."""
        empty = room.settings.seats - people if room.settings.fill_bots else 0
        if not people + empty:
            raise Refused("too_few_players", "Nobody is seated, and bots are off.", "nobody_seated")
        return empty

    def most_on_device(self, room: Room) -> int:
        return MAX_ON_DEVICE

    def table_card(self, room: Room, asked: int | None) -> int | None:
        """The table card that a newcomer keeps, if they came with this one."""
        return None

    # Which tables there are

    def entrants(self, room: Room) -> list[int]:
        """Who plays the round that is to be dealt."""
        return [player.id for player in room.seated()]

    @abstractmethod
    def seating(self, room: Room) -> Seating:
        """The entrants, at their tables. A record keeps the result, so the method may change freely."""

    def allows(self, seating: Seating) -> bool:
        return all(self.fewest_players <= len(order) <= self.game.max_seats for order in seating.values())

    def deal(self, room: Room, seating: Seating, context: Context) -> Decision:
        offset = max(room.play.tables, default=0)
        tables = [NewTable(offset + number, number, order) for number, order in seating.items()]
        return self.game.deal(room, tables, context)

    @abstractmethod
    def table_ended(self, room: Room, table: Table, context: Context) -> Decision: ...

    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        table = room.play.table_at(command.step) if isinstance(command, Move) else None
        last_in_play = None if table else next(reversed(room.play.steps.values()), None)
        yield from self.game.decide(room, command, context)
        if last_in_play and not room.play.steps:  # a host's order has ended every table
            table = room.play.tables[last_in_play]
        if table and not table.turn:
            yield from self.table_ended(room, table, context)

    def apply(self, room: Room, event: Event) -> None:
        self.game.apply(room, event)

    # Coming and going during a game

    def takes_latecomers(self, room: Room, table: Table) -> bool:
        return self.game.takes_latecomers(table)

    def table_size(self, room: Room) -> int:
        """Beyond this, a bot makes room for a latecomer."""
        return room.settings.seats

    def admit(self, room: Room, player: Player, context: Context) -> Decision:
        """Take in a latecomer, who waits on the bench if no table will have them."""
        tables = room.play.tables.values()
        yield Joined(replace(player, benched=not any(self.takes_latecomers(room, table) for table in tables)))
        yield from self.find_table(room, player.id, context)

    def find_table(self, room: Room, player: int, context: Context) -> Decision:
        """Seat someone where there is still something to win: by their card, or where their share is most."""

        def preference(table: Table) -> tuple[bool, bool, float, int]:
            people = sum(not room.players[seat].bot for seat in self.game.players_at(table))
            left = self.game.left_to_win(table)
            return not left, table.id != room.players[player].card, -left / (people + 1), people

        tables = (table for table in room.play.tables.values() if self.takes_latecomers(room, table))
        table = min(tables, key=preference, default=None)
        if table is None:
            return
        yield from self.seat(room, table, player, context)
        if len(self.game.players_at(table)) > self.table_size(room):
            bots = (seat for seat in reversed(table.order) if room.players[seat].bot)
            if bot := next((seat for seat in bots if self.game.can_spare(table, seat)), None):
                yield from self.unseat(room, table, bot, context)

    def open_table(self, room: Room, player: int, context: Context) -> Decision:
        """Give a latecomer a table of their own."""
        raise Refused("illegal", "This format opens no table for a latecomer.")

    def seat(self, room: Room, table: Table, player: int, context: Context) -> Decision:
        yield from turns.set_benched(room, player, False)
        yield Seated(table.id, player, context.now)

    def unseat(self, room: Room, table: Table, player: int, context: Context) -> Decision:
        yield from self.game.unseat(room, table, player, context)
        if not table.turn:
            yield from self.table_ended(room, table, context)

    def dismiss(self, room: Room, player: int, context: Context) -> Decision:
        """A bot has just been given the seat of someone who was removed."""
        table = room.play.tables[room.play.sat[player][-1]]
        was_in_play = table.turn is not None
        yield from self.game.dismiss(room, table, player, context)
        if was_in_play and not table.turn:
            yield from self.table_ended(room, table, context)

    # Who hears and sees what. Events are asked about just after they are applied.

    @abstractmethod
    def hearers(self, room: Room, event: Event) -> Audience:
        """Of a run of events at one table, only the first is asked about."""

    @abstractmethod
    def readers(self, table: int | None) -> Audience:
        """Of a note at this table, or for the whole room."""

    @abstractmethod
    def outdated(self, room: Room, event: Event) -> Audience | None:
        """Those who need a fresh view, because events alone cannot bring theirs up to date."""

    @abstractmethod
    def table_in_sight(self, room: Room, device: str | None, watching: int | None) -> int | None: ...

    def players_in_sight(self, room: Room, device: str | None, table: int | None) -> list[Player]:
        return list(room.players.values())

    def chat_table(self, room: Room, device: str | None) -> int | None:
        """The table that hears this device's chat, or None for the whole room."""
        return None

    def summary(self, room: Room) -> Summary | None:
        """What everyone is told of the tables that they do not hear."""
        return None

    def overview(self, room: Room) -> Overview | None:
        """The same in detail, for those who ask."""
        return None

    def standings(self, room: Room, players: list[Player], table: int | None = None) -> list[Standing]:
        return []

    def boards(self, room: Room) -> Boards | None:
        """What each device is told of the other players. It holds until the room changes."""
        return None

    # Timers

    def may_end_wait(self, room: Room) -> bool:
        return False

    def is_waited_for(self, room: Room) -> bool:
        """Whether the format, at this stage, has anyone wait for an open turn."""
        return True

    def time_runs_out(self, room: Room, table: Table, turn: Turn, limit: int) -> int:
        return turn.since + limit

    def due(self, room: Room) -> tuple[int, Command] | None:
        """What the server does for the room as a whole, and when."""
        return None

    def tables_affected(self, room: Room, event: Event) -> Iterable[int] | None:
        """Whose timers an event outside the tables may have changed. None means every timer."""
        return None


def one_seat_each() -> Refused:
    return Refused("room_full", "In this game every player needs a device of their own.", "one_seat_each")
