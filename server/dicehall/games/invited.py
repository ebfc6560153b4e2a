"""The part of a room's state that is its guest list."""

from functools import cached_property, lru_cache

from msgspec import Struct

from dicehall.games.entry_index import EntryIndex
from dicehall_protocol.guest_list import GuestEntry, ListSummary

# A room is rebuilt after every lost race, and its list is then the same as before.
index_of = lru_cache(maxsize=8)(EntryIndex)


class Invited(Struct, dict=True):
    """With no entries, anyone may sit down."""

    entries: tuple[GuestEntry, ...] = ()
    version: int = 0
    entry_of: dict[int, int] = {}  # by player; those who have left a game keep theirs, for its hand-out list
    holders: dict[int, int] = {}  # by entry, the latest player to take it

    @cached_property
    def index(self) -> EntryIndex:
        return index_of(self.entries)

    def summary(self) -> ListSummary | None:
        if not self.entries:
            return None
        return ListSummary(self.version, len(self.entries), len(self.holders), self.index.has_numbers)

    def check_in(self, player: int, entry: int) -> None:
        self.entry_of[player], self.holders[entry] = entry, player

    def forget(self, player: int) -> None:
        entry = self.entry_of.pop(player, None)
        if entry is not None and self.holders.get(entry) == player:
            del self.holders[entry]
