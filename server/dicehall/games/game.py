"""A game says what happens at one table. Which tables there are is for a format to say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from dicehall.games.recorder import Recorder
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Level, Move, NoteCommand, RoomSettings, Table
from dicehall_protocol.messages import Note
from dicehall_protocol.moment import Moment

S = TypeVar("S", bound=RoomSettings)
T = TypeVar("T", bound=Table)


class NewTable(NamedTuple):
    id: int
    number: int  # as people call the table in its round
    order: list[int]


class Game(ABC, Generic[S, T]):
    """Stateless: all that it knows is in the room. A table is over once a decision leaves it no turn."""

    max_seats: int  # at one table
    for_more_seats = ""  # advice to a host who asks for more
    recorder: type[Recorder]
    take_overs = False  # whether someone on the bench may take a bot's seat, and all that it has won
    table_command_events: tuple[type[Event], ...] = ()  # those that can change `table_commands`

    def settings(self, room: Room) -> S:
        return cast("S", room.settings)

    def complete(self, settings: S) -> S:
        """Fill in the defaults, or refuse settings that cannot be played."""
        return settings

    def has_real_prizes(self, room: Room) -> bool:
        return False

    def allows_extra_seats(self, room: Room) -> bool:
        """Whether a guest's device may hold more than one."""
        return True

    def has_stand_ins(self, room: Room) -> bool:
        """If not, the room waits for an absent player until a host says otherwise."""
        return True

    def has_real_dice(self, room: Room, table: T) -> bool:
        """If so, a player may be rolling with no device in hand, so no timer or stand-in takes their turn."""
        return False

    def move_for_absent(self, room: Room, step: int, context: Context) -> Move:
        """With real dice, the one move that a `nudge` has the server make. Refuses whoever may not ask."""
        raise NotImplementedError

    def bot_level(self, room: Room, seat: int) -> Level:
        return "easy"

    @abstractmethod
    def deal(self, room: Room, tables: Sequence[NewTable], context: Context) -> Decision:
        """Lay one round's tables, and begin their first turns."""

    @abstractmethod
    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        """Any command that neither the room nor its format knows."""

    @abstractmethod
    def apply(self, room: Room, event: Event) -> None:
        """Any event, after the room and its format have applied their parts."""

    @abstractmethod
    def winners(self, table: T) -> tuple[int, ...]:
        """Of a table that is over."""

    def score(self, room: Room, player: int) -> int | None:
        """What someone made in the game that has just finished, for a season's mean and best."""
        return None

    def moments(self, room: Room, events: list[Event]) -> Iterable[Moment]:
        """What is worth telling about the game that these events finished, the most notable first."""
        return ()

    def note(self, room: Room, command: NoteCommand, context: Context) -> Note:
        raise foreign(command)

    def table_commands(self, room: Room) -> dict[str, list[int]]:
        """By the name of a host's command, the tables that would take it now."""
        return {}

    # The rest is for a game whose players can come and go while a table plays.

    def players_at(self, table: T) -> list[int]:
        return table.order

    def takes_latecomers(self, table: T) -> bool:
        return False

    def left_to_win(self, table: T) -> int:
        """How many prizes a latecomer could still throw for."""
        return 0

    def can_spare(self, table: T, player: int) -> bool:
        return False

    def unseat(self, room: Room, table: T, player: int, context: Context) -> Decision:
        """Only asked about a player whom the table can spare."""
        yield from ()

    def dismiss(self, room: Room, table: T, player: int, context: Context) -> Decision:
        """A bot has just been given the seat of someone who was removed. By default it plays on."""
        yield from ()


def foreign(command: Command) -> Refused:
    return Refused("illegal", f"'{command.__struct_config__.tag}' is not a command of this room's game.")
