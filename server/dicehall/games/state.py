"""A room's whole state, which is also its stored snapshot."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct, field

from dicehall.games.dice import DiceSource, draw
from dicehall.games.invited import Invited
from dicehall.games.private import Asking
from dicehall.games.roster import Roster
from dicehall_protocol import Refused
from dicehall_protocol.base import Event, Phase, Player, SharedState
from dicehall_protocol.messages import AnyTable, Settings
from dicehall_protocol.registry import union_of
from dicehall_protocol.room import Inheritance, Tick

if TYPE_CHECKING:
    AnySharedState = SharedState
else:
    AnySharedState = union_of(SharedState)

# Raised whenever a correction changes what follows from the same dice and choices. A game keeps the
# version that it began under, and the code keeps the old behaviour behind a test of `Play.rules_version`,
# so that games in play and old records stay whole.
#   2: a removed finalist leaves the table, and cannot win as a bot.
RULES_VERSION = 2

# A standing room has no last game, so what the state holds about single games is kept for only so many.
GAMES_REMEMBERED = 200
MOST_ABSENT = 50  # members of a standing room, beyond its seats

# A decision yields events one by one, and each is applied before the decision goes on. So it can
# read the state that its own events made, and it must refuse, if at all, before the first.
Decision = Iterator[Event]


class Context(Struct, frozen=True):
    """All that a decision takes from the outside world."""

    device: str | None  # the sender's; None for the server, which moves for bots and keeps time
    now: int
    new_seed: Callable[[], str]
    dice: DiceSource = draw
    max_games: int | None = None


class Device(Struct):
    """A browser that hosts or holds a seat."""

    players: list[int] = []
    host: bool = False
    acting: bool = False  # a host only until one of the room's own is back
    away: bool = False


class Pace(Struct):
    """How far players who are side by side have got."""

    round: int = 0  # that all play together; 0 if each goes at their own pace
    awaited: dict[int, int] = {}  # the tables that are playing that round, and since when
    waiting: bool = False  # a person has finished, and waits for the result
    ended: bool = False  # a host has ended the wait


class Stopwatch(Struct):
    throws: int = 0
    spent: int = 0  # on them all, in milliseconds
    latest: int = 0  # when the last was made


class Clock(Struct):
    """A party's time, and how fast it is played."""

    began_at: int  # put back by every pause
    minutes: int  # of its slot; 0 if it has none
    running_since: int = 0  # the start of the round, or the end of a pause
    party: Stopwatch = field(default_factory=Stopwatch)
    tables: dict[int, Stopwatch] = {}  # of this round

    def ends_at(self) -> int:
        return self.began_at + self.minutes * 60_000


class Play(Struct):
    """One game, from its start until the room goes back to its lobby."""

    tables: dict[int, AnyTable] = {}
    steps: dict[int, int] = {}  # each open step's table
    sat: dict[int, list[int]] = {}  # each player's tables, the present one last
    members: dict[int, list[int]] = {}  # everyone who has sat at each table
    departed: set[str] = set()  # devices that have given up a seat at a table
    paused_at: int | None = None
    finished_at: int | None = None
    winners: tuple[int, ...] = ()
    rehearsal: bool = False
    rules_version: int = RULES_VERSION
    shared: AnySharedState | None = None
    pace: Pace = field(default_factory=Pace)
    # By table, how it stood before each roll that can still be taken back.
    before_entered: dict[int, list[AnyTable]] = {}
    # Only in a format of many tables.
    rounds: list[list[int]] = []  # each round's tables
    next_round_at: int | None = None
    clock: Clock | None = None

    def table_at(self, step: int) -> AnyTable | None:
        """The table that waits at this step, if it is open."""
        return self.tables.get(self.steps.get(step, 0))


class Room(Struct, dict=True):
    code: str
    settings: Settings
    phase: Phase = "lobby"
    games: int = 0
    void: list[int] = []  # the latest games that leave no result
    season: int = 1
    former_members: dict[str, int] = {}  # the latest to leave a standing room, by the look of their name
    step: int = 0  # the last one given out
    last_player: int = 0
    players: dict[int, Player] = {}
    owners: dict[int, str] = {}  # each seat's device; bots and hosted seats have none
    devices: dict[str, Device] = {}
    banned: set[str] = set()
    restricted: dict[str, Player] = {}  # by device, a seat of its own as a host muted or renamed it
    claims: dict[int, str] = {}
    invited: Invited = field(default_factory=Invited)
    walk_ins: dict[str, Asking] = {}  # by device, the oldest first
    requests: list[str] = []  # digests of the latest `sit` ids, to know a resend
    set_at: dict[str, int] = {}  # when each subject of a command was last set; see resends.py
    reminded: dict[int, int] = {}  # when each player last was
    locked: bool = False
    host_away: bool = False
    inheritance: Inheritance | None = None
    pictures: dict[str, str] = {}  # by slot, the version
    seed: str = ""
    seed_hash: str = ""
    salts: dict[str, str] = {}  # by device, in the order that they came
    key: str = ""
    collected: dict[int, set[int]] = {}  # by game, who has had their prizes
    ticks: dict[int, dict[int, Tick]] = {}  # the same, with when and by which command
    handout_key: str = ""  # the secret behind the guests' codes for their prizes
    helper_key: str = ""  # the secret in the helpers' link
    helpers: set[str] = set()  # the devices that have opened it
    corrected: dict[int, str] = {}  # names that were changed after a game, for its hand-out list
    play: Play = field(default_factory=Play)

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.players.values())

    @cached_property
    def known_requests(self) -> set[str]:
        """An index of `requests`. Like the roster it is never stored, and `fold` keeps it current."""
        return set(self.requests)

    def results(self) -> list[int]:
        """The numbers of the games that have a result. A rehearsal has one only while it is on show."""
        earlier = [game for game in range(1, self.games) if game not in self.void]
        latest = self.phase == "finished" or (self.phase == "lobby" and self.games not in (0, *self.void))
        return [*earlier, self.games] if latest else earlier

    def games_over(self) -> int:
        """With a result or without."""
        return self.games - (self.phase == "playing")

    def require_result(self, game: int) -> None:
        if game not in self.results():
            raise Refused("no_game", f"This room has no finished game {game}.")

    def is_host(self, device: str | None) -> bool:
        known = self.devices.get(device or "")
        return known is not None and known.host

    def is_own_host(self, device: str | None) -> bool:
        """Whether it is one of the room's own hosts, and not only acting as one."""
        return self.is_host(device) and not self.devices[device or ""].acting

    def is_away(self, device: str | None) -> bool:
        known = self.devices.get(device or "")
        return known is not None and known.away

    def seats(self, device: str | None) -> list[Player]:
        """A device's own seats, those on the bench too."""
        known = self.devices.get(device or "")
        return [self.players[player] for player in known.players] if known else []

    def moved_by(self, device: str | None) -> list[Player]:
        """All that a device moves for: its own seats and, for a host, those with no device."""
        hosted = sorted(self.roster.hosted) if self.is_host(device) else []
        return self.seats(device) + [self.players[player] for player in hosted]

    def people(self) -> list[Player]:
        return [player for player in self.players.values() if not player.bot and not player.gone]

    def in_order(self) -> list[Player]:
        """Everyone, in the order of play."""
        return sorted(self.players.values(), key=lambda player: (player.place is None, player.place or 0))

    def seated(self) -> list[Player]:
        return [player for player in self.players.values() if not player.benched]

    def seats_lent(self) -> int:
        """In a standing room, how many members' seats are free for others: they are away, and in no game."""
        if not self.settings.keep:
            return 0
        absent = sum(player.away and (player.benched or self.phase != "playing") for player in self.people())
        return min(absent, MOST_ABSENT)

    def has_seat_for_bench(self) -> bool:
        """Only in a standing room can the bench hold more people than there are seats left."""
        return not self.settings.keep or sum(not each.benched for each in self.people()) < self.settings.seats

    def player(self, player: int) -> Player:
        if player not in self.players:
            raise Refused("no_player", f"There is no player {player} in this room.")
        return self.players[player]

    def require_host(self, device: str | None) -> None:
        if not self.is_host(device):
            raise Refused("not_host", "Only the host can do that.")

    def require_own_host(self, device: str | None) -> None:
        self.require_host(device)
        if not self.is_own_host(device):
            raise Refused("not_host", "An acting host cannot do that.", "acting_host")

    def require_phase(self, phase: Phase) -> None:
        if self.phase != phase:
            raise Refused(
                "wrong_phase", f"That needs the phase '{phase}', and the room is in '{self.phase}'."
            )
