"""Events that no client hears, and commands that no client can send.

A device is the hash of a browser's token.
"""

from msgspec import Struct

from dicehall_protocol.base import Command, Event, HttpCommand, Player
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.messages import Settings


class Private(Event, frozen=True):
    pass


class Opened(Private, frozen=True, tag="opened"):
    code: str
    settings: Settings


class Seeded(Private, frozen=True, tag="seeded"):
    seed: str


class Salted(Private, frozen=True, tag="salted"):
    device: str
    salt: str


class Mixed(Private, frozen=True, tag="mixed"):
    """A game's dice and rules are fixed, just before it starts."""

    key: str
    rules_version: int


class Owned(Private, frozen=True, tag="owned"):
    """A seat passes between devices. None is no device: the seat is new, given up, or hosted."""

    player: int
    device: str | None
    former: str | None
    request: str | None = None  # stands for the `sit` that asked for it


class Appointed(Private, frozen=True, tag="appointed"):
    device: str
    host: bool
    acting: bool = False


class Attended(Private, frozen=True, tag="attended"):
    device: str
    away: bool


class Banned(Private, frozen=True, tag="banned"):
    device: str


class Claimed(Private, frozen=True, tag="claimed"):
    player: int
    device: str
    open: bool


class Restricted(Private, frozen=True, tag="restricted"):
    """What a host has done to a device outlasts its seats. None lifts it."""

    device: str
    seat: Player | None


class GuestListSet(Private, frozen=True, tag="guest_list_set"):
    entries: tuple[GuestEntry, ...]
    entry_of: dict[int, int]  # by player, for those who are seated already


class CheckedIn(Private, frozen=True, tag="checked_in"):
    """A player's seat is that of this entry of the guest list."""

    player: int
    entry: int


class Asking(Struct, frozen=True):
    name: str
    card: int | None


class AskedIn(Private, frozen=True, tag="asked_in"):
    """A walk-in asks for a seat. None closes the request."""

    device: str
    asking: Asking | None


class Keyed(Private, frozen=True, tag="keyed"):
    handout_key: str
    helper_key: str


class Enlisted(Private, frozen=True, tag="enlisted"):
    """A device becomes a helper, or no longer is one."""

    device: str
    helper: bool


class Visited(Private, frozen=True, tag="visited"):
    """Changes nothing. A visit is a use, and only a commit renews a room's life or dates its sleep."""


class Paced(Private, frozen=True, tag="paced"):
    """Players who are side by side have reached a new round, or a new stage of waiting."""

    round: int
    waiting: bool
    ended: bool


class Reformatted(Private, frozen=True, tag="reformatted"):
    """New settings have brought another format, in which every view is different."""


class Reminded(Private, frozen=True, tag="reminded"):
    player: int
    at: int


class Stamped(Private, frozen=True, tag="stamped"):
    """A command, given at this time, has set these subjects."""

    subjects: tuple[str, ...]
    at: int


class Attend(Command, frozen=True, tag="attend"):
    """The sender's device has been gone for longer than the grace, or is connected after all."""

    away: bool


class SetPicture(HttpCommand, frozen=True, tag="set_picture"):
    """A picture has been stored, or with no version is about to be erased."""

    slot: str
    version: str | None


class Remind(Command, frozen=True, tag="remind"):
    """A friend's reminder is about to be sent, unless the player has just had one."""

    player: int


class SetGuestList(Command, frozen=True, tag="set_guest_list"):
    """From a host, through a route that has checked the entries."""

    entries: tuple[GuestEntry, ...]


class MakeKeys(Command, frozen=True, tag="make_keys"):
    """Make the keys for handing out, if there are none. A host may `renew` the helpers'."""

    renew: bool = False


class Sleep(Command, frozen=True, tag="sleep"):
    """The last socket on a worker has left the room."""


class Wake(Command, frozen=True, tag="wake"):
    """Someone has connected to a room that had nobody."""

    slept_since: int
