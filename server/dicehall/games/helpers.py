"""Helpers hand out prizes. Their link lets a device look up a guest's code and tick it off, and no more."""

import hmac

from dicehall.games.private import Enlisted, Keyed, MakeKeys
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import Assist

_MOST_HELPERS = 100
_KEY_LENGTH = 32


def make_keys(room: Room, command: MakeKeys, context: Context) -> Decision:
    """Most rooms hand nothing out, so the keys are made only when first needed."""
    if command.renew:
        room.require_host(context.device)
        for device in sorted(room.helpers):
            yield Enlisted(device, False)
    if command.renew or not room.handout_key:
        yield Keyed(room.handout_key or context.new_seed(), context.new_seed()[:_KEY_LENGTH])


def assist(room: Room, command: Assist, context: Context) -> Decision:
    if context.device is None or not hmac.compare_digest(command.key.encode(), room.helper_key.encode()):
        raise Refused("not_host", "That link does not work. Ask the host for a new one.", "helper_link")
    if context.device not in room.helpers:
        if len(room.helpers) >= _MOST_HELPERS:
            message = f"A link takes {_MOST_HELPERS} helpers. Ask the host for a new one."
            raise Refused("not_host", message, "helper_link")
        yield Enlisted(context.device, True)


def require_helper(room: Room, device: str | None) -> None:
    if device not in room.helpers:
        room.require_host(device)
