"""The refusals that come from the server's own state, and not from a room's rules."""

from dicehall_protocol import Refused


def no_room() -> Refused:
    return Refused("no_room", "There is no room with that code. It may have expired or been deleted.")


def unavailable() -> Refused:
    return Refused("unavailable", "The server cannot reach its store. Send that again in a moment.")


def internal() -> Refused:
    return Refused("internal", "The server failed to do that. Nothing was changed.")
