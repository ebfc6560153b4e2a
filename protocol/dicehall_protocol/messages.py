"""Everything that crosses the socket, typed by direction."""

from typing import TYPE_CHECKING, Any

from msgspec import Raw, Struct, json

from dicehall_protocol import guest_list, party, room
from dicehall_protocol.base import (
    Command,
    Event,
    HttpCommand,
    Phase,
    Player,
    RoomSettings,
    Table,
    TableEvent,
    Turn,
)
from dicehall_protocol.board import Board
from dicehall_protocol.party import Summary
from dicehall_protocol.refusals import Code, Params, Reason
from dicehall_protocol.registry import union_of

MAX_NESTING = 16

# The unions are made from the registry, so a type checker is given their base classes instead.
if TYPE_CHECKING:
    Settings = RoomSettings
    AnyTable = Table
else:
    Settings = union_of(RoomSettings)
    AnyTable = union_of(Table)


class Configure(Command, frozen=True, tag="configure"):
    """Replace the settings, in the lobby. The game, and whether it is a party or local, stay."""

    settings: Settings


class Amend(Command, frozen=True, tag="amend"):
    """Change the settings that are named, in the lobby. `keep` alone can be turned on at any time."""

    changes: dict[str, Raw]

    def __post_init__(self) -> None:
        """Raw JSON that only just decodes here might not at the worker to which it is forwarded."""
        level = list(json.decode(json.encode(self.changes)).values())
        for _ in range(MAX_NESTING):
            nests = (each for each in level if isinstance(each, list | dict))
            level = [part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)]
        if level:
            raise ValueError(f"A setting is nested more than {MAX_NESTING} deep")


class Configured(Event, frozen=True, tag="configured"):
    settings: Settings


class Dealt(TableEvent, frozen=True, tag="dealt"):
    """A new table, before its first turn."""

    state: AnyTable


class SeatClaim(Struct, frozen=True):
    player: int
    pin: str  # shown to the claimant and the host, so that the host lets the right person in


class View(Struct, frozen=True):
    """A room as one socket sees it. A party's guest sees one table's players; a host sees all."""

    code: str
    game: str
    phase: Phase
    settings: Settings
    games: int  # started so far
    players: list[Player]  # by id
    bench: list[Player]  # by id
    turn: Turn | None  # the table's
    table: AnyTable | None
    winners: tuple[int, ...]
    locked: bool
    paused: bool
    host_away: bool
    seed_hash: str  # of the game in play, or else of the next
    party: Summary | None
    rehearsal: bool = False
    void: tuple[int, ...] = ()  # the latest games that left no result: abandoned, or rehearsals
    inheritance: room.Inheritance | None = None
    season: int = 1
    board: Board | None = None  # where each player has a table of their own
    pictures: dict[str, str] = {}  # by slot, the version


class May(Struct, frozen=True):
    """What this device may do now, where that takes more than being a host or a player."""

    start: bool
    pause: bool  # and resume
    take_over: bool  # a bot's seat
    add_seat: bool  # or ask a host to, by raising `seats` in a small room
    no_seat: Code | None  # the refusal that a `sit` would get
    at_tables: dict[str, list[int]]  # by a game's command, such as "call", the tables that would take it
    nudge_after: int | None  # how long a turn must have lasted before this device can call a stand-in
    approve: bool  # a claim
    inherit: bool
    end_wait: bool
    own_room: bool  # appoint hosts and delete the room, which an acting host may not
    collect: bool = False  # tick people off a hand-out list, as a host or a helper


class ServerMessage(Struct, frozen=True, tag_field="type"):
    pass


class Said(ServerMessage, frozen=True, tag="said"):
    id: str
    table: int | None  # null: to the whole room
    player: int | None  # null: a host who has no seat
    name: str
    text: str
    reaction: bool
    at: int
    author: str = ""  # the same for all lines from one device
    game: int | None = None  # the number of games started by then


class Held(ServerMessage, frozen=True, tag="held"):
    """Tentative holds. They lapse with their step."""

    table: int
    step: int
    hold: tuple[int, ...]


Note = Said | Held


class Welcome(ServerMessage, frozen=True, tag="welcome"):
    """A fresh view: after hello or watch, and whenever your seats, role, table or round change."""

    you: list[int]  # the seats you move for
    benched: list[int]  # your own, on the bench
    host: bool
    seq: int
    room: View
    claims: list[SeatClaim]  # your own; for a host, all
    standings: list[party.Standing]
    notes: list[Note]
    now: int
    build: str  # of the client that this server serves
    may: May | None = None  # always sent
    shared: list[list[int]] = []  # for a host, the seats of each device that holds several
    walk_ins: list[guest_list.WalkIn] = []  # your own request; for a host, all


class Permissions(ServerMessage, frozen=True, tag="permissions"):
    """Replaces the welcome's `may`. It follows the events that changed it."""

    may: May


if TYPE_CHECKING:
    AnyEvent = Event
    ToServer = Command
else:
    AnyEvent = union_of(Event, room.__name__, __name__, party.__name__)
    ToServer = union_of(
        Command,
        room.__name__,
        __name__,
        party.__name__,
        guest_list.__name__,
        Board.__module__,
        without=HttpCommand,
    )


class Events(ServerMessage, frozen=True, tag="events"):
    seq: int  # only rises; it skips what this socket is not sent
    events: list[AnyEvent]


class Digest(ServerMessage, frozen=True, tag="digest"):
    """A party's news, coalesced. `summary` replaces the view's `party`."""

    summary: Summary
    overview: party.Overview | None


class Changes(ServerMessage, frozen=True, tag="changes"):
    """In place of a digest, for a socket that asked: what differs from the overview that it has."""

    summary: Summary
    tables: list[dict[str, Any]]  # each has a table's `id`, and the fields of it that changed
    overview: dict[str, Any]  # its other fields that changed


class BoardChanged(ServerMessage, frozen=True, tag="board"):
    """Replaces the view's `board`. In a crowd it comes at most once a second."""

    board: Board


class Salted(ServerMessage, frozen=True, tag="salted"):
    """Answers `salt`: the one salt of this token that is mixed into that game's dice."""

    seed_hash: str
    salt: str


class Pong(ServerMessage, frozen=True, tag="pong"):
    now: int


class Status(ServerMessage, frozen=True, tag="status"):
    """The store went down or came back. Once it is back, send again what got `unavailable`."""

    available: bool


class Error(ServerMessage, frozen=True, tag="error"):
    """A refusal. If the socket then closes with 4000, connecting again will not help."""

    code: Code
    message: str
    reason: Reason | None = None
    params: Params = {}


ToClient = (
    Welcome
    | Events
    | Permissions
    | Said
    | Held
    | Digest
    | Changes
    | BoardChanged
    | Salted
    | Pong
    | Status
    | Error
)
