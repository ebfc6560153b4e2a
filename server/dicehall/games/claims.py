"""Getting a seat back on a new device: a claim, which someone in charge approves."""

from msgspec.structs import replace

from dicehall.games import hosts, owners, permissions
from dicehall.games.formats.base import one_seat_each
from dicehall.games.private import Claimed, Owned
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import Approve, Claim


def claim(room: Room, command: Claim, context: Context) -> Decision:
    if command.withdraw:
        yield from drop(room, context.device)
        return
    player = room.player(command.player)
    if player.bot or player.gone or room.settings.local or context.device is None:
        raise Refused("illegal", "That seat cannot be claimed.")
    if context.device in (room.owners.get(player.id), room.claims.get(player.id)):
        return
    _require_space(room, context.device)
    # One claim a seat and one a device, so claims cannot pile up.
    yield from drop(room, context.device, player.id)
    yield Claimed(player.id, context.device, True)


def approve(room: Room, command: Approve, context: Context) -> Decision:
    permissions.require_in_charge(room, context.device)
    device = room.claims.get(command.player)
    if device is None or pin(device) != command.pin:
        raise Refused("stale", "That claim is no longer open.")
    if device == context.device:
        room.require_host(context.device)
    if command.approved:
        _require_space(room, device)
    yield Claimed(command.player, device, False)
    if not command.approved:
        return
    former, by_own_host = room.owners.get(command.player), room.is_own_host(context.device)
    yield Owned(command.player, device, former)
    if former and former != context.device and room.is_host(former) and not room.seats(former):
        # The role goes with the last seat, or a lost phone would keep it for good. On a guest's word it is
        # only lent, so that guests cannot take a room from its host.
        if by_own_host:
            yield from hosts.set_hosts(room, {device: True, former: False})
        elif not room.is_host(device):
            yield from hosts.set_hosts(room, {device: True}, acting=True)
    player = replace(room.players[command.player], idle=False, expected=False, shares=None)
    yield from owners.follow_device(room, player, context)


def drop(room: Room, device: str | None, player: int | None = None) -> Decision:
    """Close the claim that this device has made, and the one on this seat."""
    for seat, claimant in list(room.claims.items()):
        if seat == player or claimant == device:
            yield Claimed(seat, claimant, False)


def pin(device: str) -> str:
    """Four digits that tell devices apart when read aloud, and give nothing away."""
    return f"{int.from_bytes(device.encode()) % 9973:04}"


def _require_space(room: Room, device: str) -> None:
    if room.seats(device) and format_of(room.settings).most_on_device(room) == 1:
        raise one_seat_each()
    if room.seats(device) and permissions.has_one_seat(room, permissions.role_of(room, device)):
        raise permissions.no_extra_seats()
