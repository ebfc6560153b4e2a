"""One socket in a room."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dicehall.games.permissions import Role
from dicehall.rooms import metrics
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Digest, Error

FINAL = 4000  # the close code after which connecting again will not help
TRY_AGAIN = 1013

_FINAL_REFUSALS = ("no_room", "removed", "newer_format", "too_many_spectators")


class Socket(Protocol):
    """No call ever waits, so one slow socket holds up no other."""

    def post(self, message: bytes) -> None: ...

    def hold(self, message: bytes) -> None:
        """It goes out with the next `post` or `flush`."""

    def flush(self) -> None: ...

    def hang_up(self, code: int) -> None: ...


class Viewpoint(NamedTuple):
    """Viewers who share one hear the same events."""

    table: int | None
    host: bool


@dataclass(eq=False, slots=True)
class Viewer:
    socket: Socket
    device: str
    overview: bool = False
    changes: bool = False  # it wants only what changed in an overview
    hidden: bool = False  # its page is in the background
    watching: int | None = None
    viewpoint: Viewpoint | None = None  # this and the role are as of the last welcome
    role: Role | None = None
    digest: bytes | None = None  # the last one sent whole, or the last board
    known: Digest | None = None  # what it has by now, if it is sent changes
    left: bool = False


def refuse(socket: Socket, refusal: Refused) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    socket.post(encode(Error(refusal.code, refusal.message, refusal.reason, refusal.params)))


def turn_away(socket: Socket, refusal: Refused) -> None:
    refuse(socket, refusal)
    socket.hang_up(FINAL if refusal.code in _FINAL_REFUSALS else TRY_AGAIN)
