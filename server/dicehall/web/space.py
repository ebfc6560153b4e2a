"""Who may still add to the store. What matters least is refused first, and a move never."""

from dicehall.rooms.accounts import Account, Payer
from dicehall.rooms.allowance import Allowance
from dicehall.rooms.live import LiveRoom
from dicehall.rooms.worker import NO_NEW_GAMES, NO_NEW_ROOMS, Worker
from dicehall_protocol import Refused
from dicehall_protocol.base import Command, NoteCommand
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Amend, Configure, Settings
from dicehall_protocol.room import Back, Delete, Salt, Start

_FREE = (NoteCommand, Back, Salt, Delete)  # none can be made to fill a log
_LARGE_BYTES = 2048  # of a command
_OVERDRAFT = 0.5  # of an allowance, for small changes, so that large ones cannot stop a game


class Space:
    def __init__(self, worker: Worker, standing_games: float) -> None:
        self._worker = worker
        self._standing_games = standing_games

    def allow_room(self, account: Account, settings: Settings) -> None:
        self._require_store(NO_NEW_ROOMS)
        _require(account.stored)
        if settings.keep:
            _allow_standing(account)
        account.stored.charge(len(encode(settings)))

    def allow_command(self, payer: Payer, room: LiveRoom, command: Command, size: int) -> int:
        """Returns the bytes that it took in advance, to be given back once the command is answered."""
        if isinstance(command, _FREE):
            return 0
        if isinstance(command, Start):
            self._require_store(NO_NEW_GAMES)
            if room.settings.keep and room.games >= self._standing_games:
                message = f"A standing room holds at most {room.games} games. Open a new one."
                raise Refused("too_many_games", message, most=room.games)
        settings = isinstance(command, Configure | Amend)
        if not (settings or size > _LARGE_BYTES or (isinstance(command, Start) and command.rehearsal)):
            self.allow_change(payer)
            return 0
        self.allow_large_change(payer)
        if _asks_to_keep(command) and not room.settings.keep:
            _allow_standing(payer.account)
        if isinstance(command, Amend):  # however short it is, all the settings are stored again
            size += len(encode(room.settings))
        payer.changes.charge(size)
        return size

    def allow_change(self, payer: Payer) -> None:
        _require(payer.account.stored, _OVERDRAFT)
        _require(payer.changes, _OVERDRAFT)

    def allow_large_change(self, payer: Payer) -> None:
        self._require_store(NO_NEW_GAMES)
        _require(payer.account.stored)
        _require(payer.changes)

    def _require_store(self, most: float) -> None:
        if self._worker.fullness >= most:
            raise Refused("server_full", "The server's store is nearly full. Games in play go on.")


def _require(allowance: Allowance, overdraft: float = 0) -> None:
    if allowance.left() <= -overdraft * allowance.size:
        raise Refused("too_fast", "Too much has been stored from your address. Try later.", "stored_too_much")


def _allow_standing(account: Account) -> None:
    if not account.standing_rooms.take():
        raise Refused(
            "too_fast", "Too many standing rooms were made from your address today.", "standing_rooms"
        )


def _asks_to_keep(command: Command) -> bool:
    if isinstance(command, Amend):
        return bytes(command.changes.get("keep", b"")).strip() == b"true"
    return isinstance(command, Configure) and command.settings.keep
