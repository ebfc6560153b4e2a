"""Local timers for what a room's state says is due."""

import asyncio
import random
from collections.abc import Callable, Iterable

from dicehall.games import Room, timers
from dicehall.games.registry import format_of
from dicehall.rooms.allowance import Allowance
from dicehall.rooms.bots import Bots
from dicehall.rooms.options import Options
from dicehall_protocol.base import Command

# Every worker with a socket in the room keeps the timers. The one that made the last move keeps them
# on time and the others run this late, in milliseconds, so that they seldom race.
_STAGGER = (250, 500)


class Timers:
    def __init__(
        self, options: Options, bots: Bots, ring: Callable[[int], None], bot_tables: Callable[[], Allowance]
    ) -> None:
        self._options = options
        self._bots = bots
        self._ring = ring
        self._bot_tables = bot_tables
        self._armed: dict[int, tuple[int, asyncio.TimerHandle]] = {}

    def arm(self, room: Room, which: Iterable[int], *, on_time: bool) -> None:
        for timer in which:
            due = timers.due(room, timer, self._options.bot_delay)
            if timer in self._armed:
                if due and due.at == self._armed[timer][0]:
                    continue
                self._armed.pop(timer)[1].cancel()
            if due:
                delay = max(0, due.at - self._options.clock()) + (0 if on_time else random.randint(*_STAGGER))
                self._set(timer, due.at, delay, _is_rationed(room, due))

    @property
    def any_armed(self) -> bool:
        return bool(self._armed)

    def clear(self) -> None:
        for _, handle in self._armed.values():
            handle.cancel()
        self._armed.clear()

    def detach(self) -> None:
        self.clear()
        del self._ring, self._bot_tables

    def command(self, room: Room, timer: int, now: int) -> Command | None:
        """What a timer that rang asks for, judged by the room as it is now."""
        due = timers.due(room, timer, self._options.bot_delay)
        if due is None:
            return None
        if due.at > now:
            self.arm(room, (timer,), on_time=True)
            return None
        if isinstance(due.action, Command):
            return due.action
        move = self._bots.move(due.action, room.play.tables[timer])
        if move is None and timer not in self._armed:
            self._set(timer, due.at, self._options.tick / 4)
        return move

    def _set(self, timer: int, at: int, delay: float, rationed: bool = False) -> None:
        handle = asyncio.get_running_loop().call_later(delay / 1000, self._fire, timer, rationed)
        self._armed[timer] = at, handle

    def _fire(self, timer: int, rationed: bool) -> None:
        at, _ = self._armed.pop(timer)
        if rationed:
            (allowance := self._bot_tables()).charge(self._options.bot_delay / 1000)
            if wait := allowance.seconds_in_debt():
                self._set(timer, at, wait * 1000)
                return
        self._ring(timer)


def _is_rationed(room: Room, due: timers.Due) -> bool:
    """Bots in large rooms slow down when one address has too many tables of them."""
    return not (
        isinstance(due.action, Command) or format_of(room.settings).small_room or room.play.pace.ended
    )
