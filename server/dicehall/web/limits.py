"""Holds sockets and requests to their allowances."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from dicehall.rooms.accounts import Account, Payer
from dicehall.rooms.allowance import Allowance, Recent
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.viewer import Socket, Viewer, turn_away
from dicehall.rooms.worker import Worker
from dicehall.web.config import Config
from dicehall.web.list_guesses import WRONG_PER_NAME, ListGuesses
from dicehall.web.space import Space
from dicehall_protocol import Refused
from dicehall_protocol.messages import Settings

_BURST_SECONDS = 5
_HOUR, _DAY = 3600, 86_400
_MEGABYTE = 1_000_000
_UPLOADING_BYTES = 100 * _MEGABYTE  # that an address may have in memory
_SHORT_BODY_BYTES = 16_384


class Arrival(Socket, Protocol):
    def has_unread(self) -> bool: ...


class Limiter:
    def __init__(self, config: Config, worker: Worker) -> None:
        self._worker = worker
        self._password = config.create_password
        self._limits = limits = config.limits
        self._rooms = _hourly(self._cap(limits.rooms_per_hour))
        self._guesses = _hourly(self._cap(limits.guesses_per_hour))
        self._accounts = Recent(self._new_account)
        self._payers: WeakValueDictionary[str, Payer] = WeakValueDictionary()
        self._room_changes = _hourly(self._cap(limits.room_megabytes_per_hour * _MEGABYTE))  # outlast a payer
        self._tabs: dict[tuple[str, str], dict[Viewer, None]] = {}  # by room and device, oldest first
        self.space = Space(worker, self._cap(limits.standing_games))
        # Twice as many, because a try is paid for in advance and a whole party may make one at once.
        self.list_guesses = ListGuesses(
            _hourly(self._cap(2 * limits.guesses_per_hour)), _hourly(self._cap(WRONG_PER_NAME))
        )
        self._silent: dict[str, dict[Arrival, None]] = {}  # by address, oldest first

    def account(self, address: str) -> Account:
        return self._accounts.of(address)

    def payer(self, address: str, code: str) -> Payer:
        if (payer := self._payers.get(key := f"{address} {code}")) is None:
            account = self.account(address)
            payer = self._payers[key] = Payer(account, account.share.part(), self._room_changes.of(key))
        return payer

    def message_allowance(self) -> Allowance:
        rate = self._cap(self._limits.messages_per_second)
        return Allowance(rate * _BURST_SECONDS, rate)

    def allow_creation(self, address: str, password: str, settings: Settings) -> None:
        if self._password:
            guesses = self._guesses.of(address)
            if not guesses.has():
                raise _too_many_guesses()
            if not hmac.compare_digest(password.encode(), self._password.encode()):
                guesses.take()
                raise Refused("password", "Creating a room on this server needs its password.")
        if not self._rooms.of(address).take():
            raise Refused("too_fast", "Too many rooms were created from your address. Try again in a minute.")
        self.space.allow_room(self.account(address), settings)

    def allow_body(self, account: Account, own_bytes: int) -> None:
        """A short body is always read, so that one upload after another shuts nobody out."""
        if own_bytes > _SHORT_BODY_BYTES and account.uploading > self._cap(_UPLOADING_BYTES):
            raise Refused("too_fast", "Too much is being uploaded from your address at once. Wait a moment.")

    async def find(self, address: str, code: str, device: str | None) -> LiveRoom:
        """An address that has guessed too much is told of no room, but its players are always let back."""
        guesses = self._guesses.of(address)
        try:
            room = await self._worker.room(code, partial(self.payer, address))
        except Refused as refusal:
            if refusal.code == "no_room" and not guesses.take():
                raise _too_many_guesses() from None
            raise
        if not guesses.has() and not await room.look(lambda state: device in state.devices):
            raise _too_many_guesses()
        return room

    def allow_viewer(self, account: Account, room: LiveRoom, device: str) -> None:
        coming_back = room.knows(device) and (room.instance, device) not in self._tabs
        if account.sockets >= self._cap(self._limits.sockets) and not coming_back:
            raise Refused("too_fast", "Too many sockets are open from your address.")
        most = self._cap(self._limits.spectators)
        if len(room.viewers.all) >= most and not room.knows(device) and room.spectators() >= most:
            raise Refused("too_many_spectators", "This room has as many spectators as it can take.")

    @contextmanager
    def in_room(self, account: Account, room: LiveRoom, viewer: Viewer) -> Iterator[None]:
        """A token's oldest socket makes way, since it is the likeliest to be dead."""
        tabs = self._tabs.setdefault(key := (room.instance, viewer.device), {})
        tabs[viewer] = None
        account.sockets += 1
        if len(tabs) > self._cap(self._limits.sockets_per_token):
            del tabs[oldest := next(iter(tabs))]
            turn_away(oldest.socket, Refused("too_fast", "This token has opened too many sockets."))
        try:
            yield
        finally:
            account.sockets -= 1
            tabs.pop(viewer, None)
            if not tabs and self._tabs.get(key) is tabs:
                del self._tabs[key]

    @contextmanager
    def awaiting_hello(self, address: str, socket: Arrival) -> Iterator[None]:
        """The oldest silent socket makes way, since the newest may be a player coming back."""
        silent = self._silent.setdefault(address, {})
        silent[socket] = None
        if len(silent) > self._cap(self._limits.silent_sockets):
            del silent[oldest := next(iter(silent))]
            if not oldest.has_unread():  # or else it is the server that is late
                message = "Too many sockets from your address have not said hello."
                turn_away(oldest, Refused("too_fast", message))
        try:
            yield
        finally:
            silent.pop(socket, None)
            if not silent and self._silent.get(address) is silent:
                del self._silent[address]

    def _new_account(self, address: object) -> Account:
        limits, share = self._limits, self._worker.scheduler.root.part()
        tables = self._cap(limits.bot_tables)
        return Account(
            share=share,
            requests=share.part(),
            arrivals=share.part(),
            stored=_over(_DAY, self._cap(limits.megabytes_per_day * _MEGABYTE)),
            bot_tables=Allowance(tables * _BURST_SECONDS, tables),
            standing_rooms=_over(_DAY, self._cap(limits.standing_rooms_per_day)),
        )

    def _cap(self, limit: int) -> float:
        return limit if self._limits.rate_limits else 1e18


def _too_many_guesses() -> Refused:
    return Refused("too_fast", "Too many wrong codes or passwords came from your address. Wait a minute.")


def _over(seconds: int, size: float) -> Allowance:
    return Allowance(size, size / seconds)


def _hourly(size: float) -> Recent[Allowance]:
    return Recent(lambda _: _over(_HOUR, size))
