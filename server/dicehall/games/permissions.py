"""What a device may do. Decisions and views ask the same functions, so the two cannot drift apart."""

from typing import NamedTuple

from dicehall.games.registry import format_of
from dicehall.games.state import Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Event, TableEvent
from dicehall_protocol.messages import May

MAX_ON_DEVICE = 24


class Role(NamedTuple):
    """All about a device that its permissions depend on. When it changes, the device gets a fresh view."""

    host: bool
    seats: int
    benched: bool


def role_of(room: Room, device: str | None) -> Role:
    own = room.seats(device)
    return Role(room.is_host(device), len(own), any(player.benched for player in own))


def may(room: Room, role: Role) -> May:
    format, playing = format_of(room.settings), room.phase == "playing"
    growable = format.small_room and room.phase == "lobby" and room.settings.seats < format.game.max_seats
    no_seat = seat_refusal(room, role)
    return May(
        start=is_in_charge(room, role) and not playing,
        pause=is_in_charge(room, role) and playing,
        take_over=format.game.take_overs and role.benched and playing,
        add_seat=growable,
        no_seat=no_seat.code if no_seat else None,
        at_tables=format.game.table_commands(room) if role.host and playing else {},
    )


def are_affected(room: Room, event: Event) -> bool:
    """Whether an event can have changed what some role may do."""
    return not isinstance(event, TableEvent) or isinstance(
        event, format_of(room.settings).game.table_command_events
    )


def is_in_charge(room: Room, role: Role) -> bool:
    """A host is. While every host of a small room is away, so are its players."""
    return role.host or (room.host_away and role.seats > 0 and format_of(room.settings).small_room)


def require_in_charge(room: Room, device: str | None) -> None:
    if not is_in_charge(room, role_of(room, device)):
        room.require_host(device)


def lock_refusal(room: Room, role: Role) -> Refused | None:
    locked = (room.locked or room.settings.local) and not role.host
    return Refused("locked", "The host has locked this room.") if locked else None


def seat_refusal(room: Room, role: Role) -> Refused | None:
    """Why a device cannot take one more seat, if it cannot."""
    if locked := lock_refusal(room, role):
        return locked
    seats, taken = room.settings.seats, len(room.players)
    # Each who leaves a game leaves a bot behind, so coming and going needs a bound too.
    if taken >= seats and (len(room.people()) >= seats or taken >= 2 * seats + MAX_ON_DEVICE):
        return Refused("room_full", "Every seat is taken. You can stay and watch.")
    if role.seats >= MAX_ON_DEVICE:
        message = f"One device holds at most {MAX_ON_DEVICE} seats."
        return Refused("room_full", message, "device_full", most=MAX_ON_DEVICE)
    return None
