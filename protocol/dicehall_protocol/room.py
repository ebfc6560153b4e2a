"""Commands and events of any room, whichever game it plays."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall_protocol.base import MAX_GUESTS, Command, Event, Name, NoteCommand, Number, Player, TableEvent

MAX_TABLES = MAX_GUESTS // 2
MAX_CHAT_LINE = 200
MAX_PICTURES = 100  # in a room
MAX_PICTURE_BYTES = 15_000_000
MAX_PICTURE_MEGAPIXELS = 52  # a phone's "50" is a little over

Token = Annotated[str, Meta(min_length=8, max_length=200)]
Key = Annotated[str, Meta(min_length=1, max_length=64)]
CardNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class Hello(Command, frozen=True, tag="hello"):
    """The first frame, always answered by a welcome. With a name, a token that has no seat sits down."""

    token: Token
    name: Name | None = None
    card: CardNumber | None = None
    overview: bool = False
    # Send only what changed in an overview, and a host's players without their defaults.
    changes: bool = False


class Ping(Command, frozen=True, tag="ping"):
    pass


class Watch(Command, frozen=True, tag="watch"):
    """At a party, look at a table (null: your own, or the final) and get overviews or not."""

    table: Number | None = None
    overview: bool = False


class Visibility(Command, frozen=True, tag="visibility"):
    """Whether this socket's page is out of sight, so that its player needs a notice. At first it is not."""

    hidden: bool


class Sit(Command, frozen=True, tag="sit"):
    """Take a seat, or one more on this device. A host may add a `hosted` seat, which has no device."""

    name: Name
    id: Key  # made up by the client, so that a resend seats nobody twice
    card: CardNumber | None = None
    hosted: bool = False
    ask: bool = False  # if the name is that of a seat that may be the sender's, refuse with `seat_taken`
    number: Name = ""  # confirms the name, if the guest list has a number for it
    entry: Number | None = None  # from a host: the place on the guest list that has this name


class SeatAll(Command, frozen=True, tag="seat_all"):
    """In a small room's lobby, give an `expected` seat to each name that has none.

    Those listed then play in this order, after anyone who is not listed.
    """

    names: Annotated[tuple[Name, ...], Meta(max_length=200)]


class Place(Command, frozen=True, tag="place"):
    """In a small room's lobby, move a player to this place in the order of play."""

    player: Number
    place: Annotated[int, Meta(ge=1, le=MAX_GUESTS)]


class SetDevice(Command, frozen=True, tag="set_device"):
    """In a small room, take a seat off its device. It goes to that of another player, by id, or is hosted.

    With "own" it is `expected`, and with "none" it is not.
    """

    player: Number
    device: Number | Literal["own", "none"]


class Remove(Command, frozen=True, tag="remove"):
    """Give up your own seat or, as host, put a device out for good. In a game, bots take the seats."""

    player: Number
    only: bool = False  # of a shared device, remove this seat alone; the device can then add no other


class Rename(Command, frozen=True, tag="rename"):
    player: Number
    name: Name
    fix: bool = True  # from a host: whether the guest is then kept from changing it


class Ready(Command, frozen=True, tag="ready"):
    """Advice to the host, for all of this device's seats. It does not gate the start."""

    ready: bool


class Salt(Command, frozen=True, tag="salt"):
    """Mix your own randomness into the dice of the game whose seed has this hash. The first one counts."""

    seed_hash: Key
    salt: Key


class Start(Command, frozen=True, tag="start"):
    game: Number | None = None  # the number of the game to start: the view's `games` + 1
    bots: Annotated[int, Meta(ge=0, le=MAX_GUESTS)] | None = None  # extra guests, to rehearse a party
    rehearsal: bool = False  # the game is marked as one, and leaves no result behind
    sit_out: Annotated[tuple[Number, ...], Meta(max_length=MAX_GUESTS)] = ()  # benched, if they are away


class Abandon(Command, frozen=True, tag="abandon"):
    """End this game with no result, and go back to the lobby."""

    game: Number


class Reopen(Command, frozen=True, tag="reopen"):
    """After a game, go back to the lobby, where the settings can be changed."""


class NewSeason(Command, frozen=True, tag="new_season"):
    """Games that finish from now on count towards this season: the view's `season` + 1."""

    season: Number


class Pause(Command, frozen=True, tag="pause"):
    paused: bool


class Lock(Command, frozen=True, tag="lock"):
    locked: bool


class Nudge(Command, frozen=True, tag="nudge"):
    """Hand the turn at this step to a stand-in, who plays until its player is back."""

    step: Number
    player: Number | None = None  # in place of the step, for a table that you do not hear


class Back(Command, frozen=True, tag="back"):
    """Take this device's seats back from their stand-ins and, as host, the room from its heir."""


class TakeOver(Command, frozen=True, tag="take_over"):
    """From the bench, take a bot's seat as it stands."""

    player: Number


class Claim(Command, frozen=True, tag="claim"):
    """Ask the host for a seat whose token is lost, or that has no device."""

    player: Number
    withdraw: bool = False


class Approve(Command, frozen=True, tag="approve"):
    player: Number
    pin: Key
    approved: bool = True


class Appoint(Command, frozen=True, tag="appoint"):
    """Make a player's device a host, or no longer one. With `resign`, the sender passes the role on."""

    player: Number
    host: bool = True
    resign: bool = False


class Inherit(Command, frozen=True, tag="inherit"):
    """In a small room, act as host until a host is back: at once if all are away, or else if none answers."""


class Mute(Command, frozen=True, tag="mute"):
    """Mute the player's device, with every seat that it holds or will hold."""

    player: Number
    muted: bool


class Assist(Command, frozen=True, tag="assist"):
    """With the key from a helper's link, let this device look up guests' codes and send `collect`."""

    key: Key


class Delete(Command, frozen=True, tag="delete"):
    pass


class Say(NoteCommand, frozen=True, tag="say"):
    """Chat to your table. A party's host speaks to the whole room."""

    id: Key
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT_LINE)]
    reaction: bool = False  # the text is the name of a quick reaction


class Joined(Event, frozen=True, tag="joined"):
    player: Player


class Updated(Event, frozen=True, tag="updated"):
    player: Player


class Left(Event, frozen=True, tag="left"):
    player: int


class Locked(Event, frozen=True, tag="locked"):
    locked: bool


class PictureSet(Event, frozen=True, tag="picture_set"):
    slot: str  # "logo" or "prize:NAME"
    version: str | None  # null: it was removed


class HostAway(Event, frozen=True, tag="host_away"):
    away: bool


class Inheritance(Struct, frozen=True):
    player: int
    at: int  # when they will act as host, unless a host sends `back` first


class HostAsked(Event, frozen=True, tag="host_asked"):
    inheritance: Inheritance | None  # null once it is settled


class Sealed(Event, frozen=True, tag="sealed"):
    """The SHA-256 of the next game's seed."""

    seed_hash: str


class Reopened(Event, frozen=True, tag="reopened"):
    """Back in the lobby: no table, turn, winners or pause."""


class Started(Event, frozen=True, tag="started"):
    game: int
    at: int
    rehearsal: bool = False


class Abandoned(Event, frozen=True, tag="abandoned"):
    """The game has no result. `reopened` follows."""

    game: int
    seed: str
    at: int


class SeasonBegan(Event, frozen=True, tag="season_began"):
    season: int


class Paused(Event, frozen=True, tag="paused"):
    at: int


class Resumed(Event, frozen=True, tag="resumed"):
    """After a pause, or a time with nobody connected: turns count from `at`, deadlines move by `gap`."""

    at: int
    gap: int


class TurnBegan(TableEvent, frozen=True, tag="turn"):
    player: int
    step: int
    at: int


class Seated(TableEvent, frozen=True, tag="seated"):
    """A latecomer, or someone the host moved, joins a table. At a bowl, they wait for the next lap."""

    player: int
    at: int


class Unseated(TableEvent, frozen=True, tag="unseated"):
    """A player leaves a table, and keeps what they won. A bowl forgets their place, throws and lead."""

    player: int
    at: int


class TableEnded(TableEvent, frozen=True, tag="table_ended"):
    """The table has no more turns. Those who are `through` go on to the next round."""

    ranking: tuple[int, ...]
    through: tuple[int, ...]


class Finished(Event, frozen=True, tag="finished"):
    winners: tuple[int, ...]
    seed: str
    at: int


class Tick(Struct, frozen=True):
    """When a person was ticked off, and by which `collect`."""

    at: int
    id: str | None


class Collected(Event, frozen=True, tag="collected"):
    """A person is ticked off a game's hand-out list, or no longer is."""

    game: int
    player: int
    collected: bool
    at: int = 0
    id: str | None = None  # the command's
