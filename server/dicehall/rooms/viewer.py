"""One socket in a room."""

from dataclasses import dataclass
from typing import Protocol

from dicehall.rooms import metrics
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.messages import Error

FINAL = 4000  # the close code after which connecting again will not help
TRY_AGAIN = 1013

_FINAL_REFUSALS = ("no_room", "removed", "newer_format", "too_many_spectators")


class Outlet(Protocol):
    """Neither call ever waits, so one slow socket holds up no other."""

    def post(self, message: bytes) -> None: ...

    def hang_up(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Viewer:
    outlet: Outlet
    device: str
    overview: bool = False
    watching: int | None = None
    vantage: tuple[int | None, bool] | None = None  # the table in sight, and whether a host; set by a welcome
    digest: bytes | None = None  # the last one sent
    left: bool = False


def refuse(outlet: Outlet, refusal: Refused) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    outlet.post(encode(Error(refusal.code, refusal.message)))


def turn_away(outlet: Outlet, refusal: Refused) -> None:
    refuse(outlet, refusal)
    outlet.hang_up(FINAL if refusal.code in _FINAL_REFUSALS else TRY_AGAIN)
