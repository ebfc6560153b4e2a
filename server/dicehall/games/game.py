"""What the room asks of a game. The defaults suit a game at one table."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar, cast

from msgspec.structs import replace

from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, Event, Level, Player, RoomSettings
from dicehall_protocol.messages import Note
from dicehall_protocol.room import Joined

S = TypeVar("S", bound=RoomSettings)


class Game(ABC, Generic[S]):
    name: str
    many_tables = False  # if so, each socket hears one table and a summary of the rest
    take_overs = False  # whether someone on the bench may take a bot's seat, and all that it has won

    def settings(self, room: Room) -> S:
        return cast("S", room.settings)

    @abstractmethod
    def settle(self, settings: S) -> S:
        """Fill in the defaults, or refuse settings that cannot be played."""

    def has_real_prizes(self, room: Room) -> bool:
        return False

    def bots(self, room: Room, people: int, asked: int | None) -> list[Level]:
        """The bots that join this many people at the start. Refuses a start that cannot be."""
        empty = room.settings.seats - people if room.settings.fill_bots else 0
        if not people + empty:
            raise Refused("too_few_players", "Nobody is seated, and bots are off.")
        return ["easy"] * empty

    @abstractmethod
    def begin(self, room: Room, context: Context) -> Decision:
        """Deal the tables and begin their first turns."""

    def admit(self, room: Room, player: Player, context: Context) -> Decision:
        """Take in someone who came after the start."""
        yield Joined(replace(player, benched=True))

    def dismiss(self, room: Room, player: int, context: Context) -> Decision:
        """A bot has just been given the seat of someone who was removed."""
        yield from ()

    @abstractmethod
    def decide(self, room: Room, command: Command, context: Context) -> Decision:
        """Any command that the room itself does not know."""

    def note(self, room: Room, command: Command, context: Context) -> Note | None:
        """What to show, beside the log, for a command that is only a gesture."""
        return None

    @abstractmethod
    def apply(self, room: Room, event: Event) -> None:
        """Any event that concerns the game, after the room has applied its own part."""


def foreign(command: Command) -> Refused:
    return Refused("illegal", f"'{command.__struct_config__.tag}' is not a command of this room's game.")
