"""Each connection is an open file. Past the system's limit, new ones are dropped without a word."""

import logging
import sys
from asyncio import Transport, get_running_loop
from collections import OrderedDict, deque
from collections.abc import Callable
from contextlib import suppress

from dicehall.rooms.allowance import Allowance
from dicehall_protocol.base import MAX_GUESTS

log = logging.getLogger(__name__)

WANTED = 2 * MAX_GUESTS  # a guest who comes back may hold a second socket for a while
_OWN_FILES = 64
CLOSED_AT_ONCE = 20
_CLOSING_PAUSE_SECONDS = 0.01
_REMEDY = "Raise the hard limit: `ulimit -Hn`, systemd's LimitNOFILE, or Docker's --ulimit nofile."


class OpenFiles:
    def __init__(self) -> None:
        """Raises the limit as far as it may go. The usual 1,024, or 256 on a Mac, is less than one party."""
        self._most = _raise_limit()
        self.unfinished: OrderedDict[Transport, None] = OrderedDict()  # the longest silent first
        self._warnings = Allowance(1, per_second=1 / 60)
        self._to_close: deque[Callable[[], None]] = deque()
        if self._most < WANTED:
            log.warning("A worker may open only %d files, and each guest takes one. %s", self._most, _REMEDY)

    def count(self, connections: int) -> None:
        """At the limit, a newcomer takes the place of whoever has kept a request waiting longest."""
        if connections < self._most - _OWN_FILES:
            return
        if self.unfinished:
            self.unfinished.popitem(last=False)[0].abort()
        if self._warnings.take():
            log.error("Guests are being turned away at the limit of %d open files. %s", self._most, _REMEDY)

    def close_soon(self, close: Callable[[], None]) -> None:
        """A few at a time, since the loop does it outside any turn, and 5,000 take a quarter of a second."""
        if not self._to_close:
            get_running_loop().call_soon(self._close_some)
        self._to_close.append(close)

    def _close_some(self) -> None:
        loop = get_running_loop()
        for _ in range(min(CLOSED_AT_ONCE, len(self._to_close))):
            loop.call_soon(self._to_close.popleft())  # so that one that fails stops no other
        if self._to_close:
            loop.call_later(_CLOSING_PAUSE_SECONDS, self._close_some)


def _raise_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):  # a Mac names a limit that it will not grant
        if wanted > soft > 0:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft if soft > 0 else sys.maxsize
