"""Holds sockets and requests to their allowances."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager

from dicehall.rooms.allowance import Allowance, Recent
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.viewer import Socket, turn_away
from dicehall.rooms.worker import Worker
from dicehall.web.config import Config
from dicehall_protocol import Refused

_BURST_SECONDS = 5


class Limiter:
    def __init__(self, config: Config, worker: Worker) -> None:
        self._worker = worker
        self._password = config.create_password
        self._limits = limits = config.limits
        self._rooms = _hourly(self._cap(limits.rooms_per_hour))
        self._guesses = _hourly(self._cap(limits.guesses_per_hour))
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


def _hourly(size: float) -> Recent[Allowance]:
    return Recent(lambda: Allowance(size, size / 3600))
