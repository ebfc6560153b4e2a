"""The time that all workers agree on."""

import logging
import time
from collections.abc import Callable

from dicehall.rooms.allowance import Clock

log = logging.getLogger(__name__)

_WRONG_MS = 2000


class StoreClock:
    """The store's time in milliseconds, or this machine's if the store has no clock of its own.

    A worker that went by a fast clock would find every turn overdue. Between readings the time is kept by
    a steady clock, which setting the machine's does not move.
    """

    def __init__(self, machine: Callable[[], int], steady: Clock = time.monotonic) -> None:
        self.steady = steady
        self._machine = machine
        self._offset: float | None = None  # from the steady clock
        self._wrong = False

    def __call__(self) -> int:
        return self._machine() if self._offset is None else round(self.steady() * 1000 + self._offset)

    def set(self, store_ms: int, asked_at: float) -> None:
        """The store read its clock at some moment since `asked_at`. Ours moves as little as that allows."""
        now = self.steady()
        offset = self._machine() - now * 1000 if self._offset is None else self._offset
        self._offset = min(max(offset, store_ms - now * 1000), store_ms + 1 - asked_at * 1000)
        ahead = self._machine() - self()
        if abs(ahead) > _WRONG_MS and not self._wrong:
            self._wrong = True
            log.warning(
                "This machine's clock is %.0f s %s the store's. Games go by the store's. Set both by NTP.",
                abs(ahead) / 1000,
                "ahead of" if ahead > 0 else "behind",
            )
        elif abs(ahead) < _WRONG_MS / 2:
            self._wrong = False
