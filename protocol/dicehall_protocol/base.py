"""What every game builds on. Times are milliseconds since 1970, by the server's clock."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_NAME = 24
MAX_TYPED_NAME = 200
MAX_GUESTS = 5000
MAX_TITLE = 80

# Whatever a client may send is bounded, since JSON's integers are not.
Number = Annotated[int, Meta(ge=0, le=2**53)]
Name = Annotated[str, Meta(max_length=MAX_TYPED_NAME)]  # at most MAX_NAME once tidied
Dice = tuple[int, ...]
Level = Literal["easy", "normal", "hard", "perfect"]
Phase = Literal["lobby", "playing", "finished"]
Hand = Literal["player", "host", "bot", "stand_in"]  # who or what made a move


class Command(Struct, frozen=True, kw_only=True, tag_field="type"):
    """What a client asks for. Repeating any command is harmless."""

    at: Number | None = None  # when the person gave it, by the server's clock
    resent: bool = False  # if so, it is refused when its subject has been set again since `at`


class NoteCommand(Command, frozen=True):
    """Something to show the others, such as chat. It changes nothing in the room, and is not logged."""


class HttpCommand(Command, frozen=True):
    """A command that has a route of its own, and is not taken over the socket."""


class Move(Command, frozen=True):
    """A move in a game. It names the step it answers, so it applies at most once."""

    step: Number


class Event(Struct, frozen=True, tag_field="type"):
    """A stored fact, with its results."""


class TableEvent(Event, frozen=True):
    """A fact that only those at one table, or watching it, hear."""

    table: int


class MoveMade(TableEvent, frozen=True):
    player: int


class RoomSettings(Struct, frozen=True, kw_only=True, tag_field="game", forbid_unknown_fields=True):
    seats: Annotated[int, Meta(ge=1, le=MAX_GUESTS)]
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""  # of the event, for its screens and printouts
    listed: bool = False  # shown on the home page while in the lobby
    local: bool = False  # one browser's own game: nobody else sits, and it is deleted an hour after its end
    keep: bool = False  # a standing room: it lasts, has seasons, and plays without members who are away
    fill_bots: bool = True
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] | None = None  # 0: no timer; null: the game's default


class Player(Struct, frozen=True):
    id: int
    name: str  # unique in the room: a second Mei becomes "Mei (2)"
    bot: Level | None = None
    host: bool = False
    hosted: bool = False  # has no device; any host moves for them
    benched: bool = False  # came late, watches, and is seated at the rematch
    ready: bool = False
    away: bool = False  # has had no connection for longer than the grace
    idle: bool = False  # timed out or was nudged; a stand-in plays until they are back
    muted: bool = False
    card: int | None = None  # the party table they asked for
    gone: bool = False  # left or was removed: in a game a bot has the seat, and after one only the name stays
    name_fixed: bool = False  # by a host, so their device can neither rename nor add a seat
    acting: bool = False  # a host only until one of the room's own hosts is back
    member: int | None = None  # the id that their seasons are kept under, if it is not `id`
    place: int | None = None  # in the order of play, as a host set it; those without one follow, by id
    expected: bool = False  # hosted until someone sits down under this name, and so takes the seat
    shares: int | None = None  # hosted until that player has a device, to which the seat then goes
    captain: bool = False  # enters the throws of a real bowl, at the table where they sit
    avatar: int | None = None  # the number of their colour and picture, if it is not that of `member` or `id`


class Turn(Struct):
    player: int
    step: int
    since: int  # the turn timer counts from here
    dice: Dice = ()  # empty before the turn's first roll


class Table(Struct, kw_only=True, tag_field="kind"):
    id: int  # unique within a game, across a party's rounds
    order: list[int]  # the players, in the order of play
    turn: Turn | None = None
    rolls: int = 0  # made so far at this table


class SharedState(Struct, tag_field="kind"):
    """What a game remembers across its tables."""


class Progress(Struct, frozen=True, tag_field="kind"):
    """One player's game so far, as the others are shown it."""


class RecordPart(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Entry(RecordPart, tag_field="type"):
    """One line of a game's record."""


class DiceEntry(Entry):
    """An entry with `dice`, which follow from the seed."""

    table: int
    number: int  # of the roll, at its table
