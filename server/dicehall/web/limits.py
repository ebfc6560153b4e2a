"""Allowances, and the limiter that holds sockets and requests to them."""

import hmac
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dicehall.rooms.live import LiveRoom
from dicehall.rooms.viewer import Socket, turn_away
from dicehall.rooms.worker import Worker
from dicehall.web.config import Config
from dicehall_protocol import Refused

Clock = Callable[[], float]

_BURST_SECONDS = 5
_ADDRESSES_KEPT = 20_000


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_clock", "_left", "_per_second", "_size")

    def __init__(self, size: float, per_second: float, clock: Clock = time.monotonic) -> None:
        self._size = self._left = size
        self._per_second = per_second
        self._clock = clock
        self._at = clock()

    def has(self, cost: float = 1) -> bool:
        now = self._clock()
        self._left = min(self._size, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left >= cost

    def take(self, cost: float = 1) -> bool:
        if enough := self.has(cost):
            self._left -= cost
        return enough

    def give_back(self) -> None:
        self._left += 1


class Hourly:
    """An allowance for each address."""

    def __init__(self, size: float) -> None:
        self._size = size
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str) -> Allowance:
        if address not in self._allowances:
            self._allowances[address] = Allowance(self._size, self._size / 3600)
            if len(self._allowances) > _ADDRESSES_KEPT:
                self._allowances.popitem(last=False)
        self._allowances.move_to_end(address)
        return self._allowances[address]


class Limiter:
    def __init__(self, config: Config, worker: Worker) -> None:
        self._worker = worker
        self._password = config.create_password
        self._limits = limits = config.limits
        self._rooms = Hourly(self._cap(limits.rooms_per_hour))
        self._guesses = Hourly(self._cap(limits.guesses_per_hour))
        self._silent: dict[str, dict[Socket, None]] = {}  # by address, oldest first

    def message_allowance(self) -> Allowance:
        rate = self._cap(self._limits.messages_per_second)
        return Allowance(rate * _BURST_SECONDS, rate)

    def allow_creation(self, address: str, password: str) -> None:
        if self._password:
            guesses = self._guesses.of(address)
            if not guesses.has():
                raise _too_many_guesses()
            if not hmac.compare_digest(password.encode(), self._password.encode()):
                guesses.take()
                raise Refused("password", "Creating a room on this server needs its password.")
        if not self._rooms.of(address).take():
            raise Refused("too_fast", "Too many rooms were created from your address. Try again in a minute.")

    async def find(self, address: str, code: str, device: str | None) -> LiveRoom:
        """An address that has guessed too much is told of no room, but its players are always let back."""
        guesses = self._guesses.of(address)
        try:
            room = await self._worker.room(code)
        except Refused as refusal:
            if refusal.code == "no_room" and not guesses.take():
                raise _too_many_guesses() from None
            raise
        if not guesses.has() and not await room.look(lambda state: device in state.devices):
            raise _too_many_guesses()
        return room

    def allow_viewer(self, room: LiveRoom, device: str) -> None:
        most = self._cap(self._limits.spectators)
        if len(room.viewers.all) >= most and not room.knows(device) and room.spectators() >= most:
            raise Refused("too_many_spectators", "This room has as many spectators as it can take.")

    @contextmanager
    def awaiting_hello(self, address: str, socket: Socket) -> Iterator[None]:
        """The oldest silent socket makes way, since the newest may be a player coming back."""
        silent = self._silent.setdefault(address, {})
        silent[socket] = None
        if len(silent) > self._cap(self._limits.silent_sockets):
            del silent[oldest := next(iter(silent))]
            turn_away(oldest, Refused("too_fast", "Too many sockets from your address have not said hello."))
        try:
            yield
        finally:
            silent.pop(socket, None)
            if not silent and self._silent.get(address) is silent:
                del self._silent[address]

    def _cap(self, limit: int) -> float:
        return limit if self._limits.rate_limits else 1e18


def _too_many_guesses() -> Refused:
    return Refused("too_fast", "Too many wrong codes or passwords came from your address. Wait a minute.")
