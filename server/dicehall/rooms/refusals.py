"""The refusals that come from the server's own state rather than a room's, and any refusal as data."""

from dicehall_protocol import Refused
from dicehall_protocol.api import Refusal


def no_room() -> Refused:
    return Refused("no_room", "There is no room with that code. It may have expired or been deleted.")


def unavailable() -> Refused:
    return Refused("unavailable", "The server cannot reach its store. Send that again in a moment.")


def internal() -> Refused:
    return Refused("internal", "The server failed to do that. Nothing was changed.")


def to_wire(refused: Refused) -> Refusal:
    return Refusal(refused.code, refused.message, refused.reason, refused.params)


def from_wire(refusal: Refusal) -> Refused:
    return Refused(refusal.code, refusal.message, refusal.reason, **refusal.params)
