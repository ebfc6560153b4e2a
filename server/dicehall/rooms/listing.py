"""A room's line on the list of open tables. It lapses unless renewed, so a dead worker leaves none."""

from dicehall.store.log import Store
from dicehall_protocol.api import OpenTable
from dicehall_protocol.codec import encode

_RENEW_TICKS = 15


class Listing:
    def __init__(self, store: Store, code: str, tick: int) -> None:
        self.posted: OpenTable | None = None
        self._store = store
        self._code = code
        self._lifetime = 3 * _RENEW_TICKS * tick
        self._age = 0

    async def renew(self, table: OpenTable | None) -> None:
        """Call once a tick."""
        self._age += 1
        if table != self.posted or (table and self._age >= _RENEW_TICKS):
            await self._store.list_room(self._code, encode(table) if table else None, self._lifetime)
            self.posted, self._age = table, 0
