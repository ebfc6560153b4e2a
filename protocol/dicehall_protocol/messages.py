"""Everything that crosses the socket, typed by direction."""

from msgspec import Struct

from dicehall_protocol import five_dice, mooncake, party, room
from dicehall_protocol.base import Command, Event, Phase, Player, TableEvent, Turn
from dicehall_protocol.refusals import Code

Settings = five_dice.FiveDiceSettings | mooncake.MooncakeSettings
AnyTable = five_dice.FiveDiceTable | mooncake.Bowl


class Configure(Command, frozen=True, tag="configure"):
    """Replace the settings, in the lobby. The game, and whether it is a party or local, stay."""

    settings: Settings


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
    party: party.Summary | None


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


AnyEvent = (
    room.Joined
    | room.Updated
    | room.Left
    | room.Locked
    | room.HostAway
    | room.Sealed
    | room.Reopened
    | room.Started
    | room.Paused
    | room.Resumed
    | room.TurnBegan
    | room.Finished
    | Configured
    | Dealt
    | five_dice.Rolled
    | five_dice.Scored
    | five_dice.Hinted
    | mooncake.LapBegan
    | mooncake.Thrown
    | mooncake.Awarded
    | mooncake.Led
    | mooncake.Called
    | mooncake.Seated
    | mooncake.Unseated
    | mooncake.TableEnded
    | party.RoundBegan
    | party.RoundEnded
)


class Events(ServerMessage, frozen=True, tag="events"):
    seq: int  # only rises; it skips what this socket is not sent
    events: list[AnyEvent]


class Digest(ServerMessage, frozen=True, tag="digest"):
    """A party's news, coalesced. `summary` replaces the view's `party`."""

    summary: party.Summary
    overview: party.Overview | None


class Pong(ServerMessage, frozen=True, tag="pong"):
    now: int


class Status(ServerMessage, frozen=True, tag="status"):
    """The store went down or came back. Once it is back, send again what got `unavailable`."""

    available: bool


class Error(ServerMessage, frozen=True, tag="error"):
    """A refusal. If the socket then closes with 4000, connecting again will not help."""

    code: Code
    message: str


ToClient = Welcome | Events | Said | Held | Digest | Pong | Status | Error

ToServer = (
    room.Hello
    | room.Ping
    | room.Watch
    | room.Sit
    | room.Remove
    | room.Rename
    | room.Ready
    | room.Salt
    | room.Start
    | room.Reopen
    | room.Pause
    | room.Lock
    | room.Nudge
    | room.Back
    | room.TakeOver
    | room.Claim
    | room.Approve
    | room.Appoint
    | room.Mute
    | room.Delete
    | room.Say
    | Configure
    | five_dice.Roll
    | five_dice.Score
    | five_dice.Hold
    | mooncake.Throw
    | mooncake.Call
    | mooncake.Collect
    | party.Reseat
    | party.NextRound
)
