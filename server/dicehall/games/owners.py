"""Passing a seat from one device to another, or to none."""

from msgspec.structs import replace

from dicehall.games import permissions, presence
from dicehall.games.private import Owned
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol.base import Player
from dicehall_protocol.room import Updated


def hand_over(
    room: Room,
    player: Player,
    device: str | None,
    context: Context,
    *,
    expected: bool = False,
    shares: int | None = None,
    request: str | None = None,
) -> Decision:
    """The seat takes on its new device's role and restrictions. With no device it is hosted."""
    former = room.owners.get(player.id)
    if (device, expected, shares) == (former, player.expected, player.shares):
        return
    if device != former:
        sibling = next(iter(room.seats(device)), Player(0, ""))
        player = replace(player, muted=sibling.muted, name_fixed=sibling.name_fixed, idle=False)
        if former:
            yield Owned(player.id, None, former)
        yield Owned(player.id, None, None)  # it gives a fresh view to the hosts, who move for hosted seats
        if device:
            yield Owned(player.id, device, None, request)
    yield from follow_device(room, replace(player, expected=expected, shares=shares), context)


def follow_device(room: Room, player: Player, context: Context) -> Decision:
    """Bring a seat into line with the device that now has it, and give that device those who share it."""
    device = room.owners.get(player.id)
    role = permissions.role_of(room, device)
    player = replace(player, hosted=not device, away=room.is_away(device), host=role.host, acting=role.acting)
    yield Updated(player)
    if device is None:
        return
    most = format_of(room.settings).most_on_device(room)
    for sharer in room.people():
        if sharer.shares == player.id and len(room.seats(device)) < most:
            yield from hand_over(room, sharer, device, context)
    yield from presence.restart_overdue_turn(room, context)
