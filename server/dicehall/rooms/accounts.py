"""What a worker's time and the store's space are charged to."""

from dataclasses import dataclass

from dicehall.rooms.allowance import Allowance
from dicehall.rooms.effects import CommitEffects
from dicehall.rooms.scheduler import Share

# A room's allowance for changes grows by its own size for each so many players.
_PLAYERS_AN_ALLOWANCE = 250
_COMMIT_BYTES = 100  # beyond its events


@dataclass(slots=True)
class Account:
    """One address."""

    share: Share
    requests: Share  # the part for HTTP
    # For sockets until their hello. Those that have opened then never wait behind a crowd that has yet to.
    arrivals: Share
    stored: Allowance  # bytes
    bot_tables: Allowance  # the seconds for which tables have waited for a bot
    standing_rooms: Allowance
    sockets: int = 0
    uploading: int = 0  # bytes of the bodies of requests that are not yet answered


@dataclass(slots=True, weakref_slot=True)
class Payer:
    """One address in one room. A commit is charged to whoever last gave the room a command."""

    account: Account
    sockets: Share
    changes: Allowance  # bytes of all that happens away from the tables

    def charge(self, effects: CommitEffects, players: int) -> None:
        self.account.stored.charge(_COMMIT_BYTES + sum(map(len, effects.events)))
        if effects.change_bytes:
            self.changes.charge(effects.change_bytes / (1 + players / _PLAYERS_AN_ALLOWANCE))
