"""What a device may do. Decisions and views ask the same functions, so the two cannot drift apart."""

from typing import NamedTuple

from dicehall.games.formats.base import MAX_ON_DEVICE, one_seat_each
from dicehall.games.registry import format_of, game_of
from dicehall.games.state import Room
from dicehall_protocol import Refused
from dicehall_protocol.messages import May

NUDGE_AFTER_MS = 30_000


class Role(NamedTuple):
    """All about a device that its permissions depend on. When it changes, the device gets a fresh view."""

    host: bool
    acting: bool
    seats: int
    benched: bool
    restricted: bool  # muted or renamed by a host
    helper: bool


def role_of(room: Room, device: str | None) -> Role:
    own = room.seats(device)
    host = room.is_host(device)
    return Role(
        host=host,
        acting=host and not room.is_own_host(device),
        seats=len(own),
        benched=any(player.benched for player in own),
        restricted=not host and any(player.muted or player.name_fixed for player in own),
        helper=device in room.helpers,
    )


def may(room: Room, role: Role) -> May:
    format, playing = format_of(room.settings), room.phase == "playing"
    growable = format.small_room and room.phase == "lobby" and room.settings.seats < format.most_in_small_room
    no_seat = seat_refusal(room, role)
    return May(
        start=is_in_charge(room, role) and not playing,
        pause=is_in_charge(room, role) and playing,
        take_over=format.take_overs and role.benched and playing,
        add_seat=growable,
        no_seat=no_seat.code if no_seat else None,
        at_tables=format.game.table_commands(room) if role.host and playing else {},
        nudge_after=nudge_after(room, role),
        approve=is_in_charge(room, role),
        inherit=may_inherit(room, role),
        end_wait=role.host and format.may_end_wait(room),
        own_room=role.host and not role.acting,
        collect=role.host or role.helper,
    )


def is_in_charge(room: Room, role: Role) -> bool:
    """A host is. While every host of a small room is away, so are its players."""
    return role.host or (room.host_away and _plays_in_small_room(room, role))


def require_in_charge(room: Room, device: str | None) -> None:
    if not is_in_charge(room, role_of(room, device)):
        room.require_host(device)


def may_inherit(room: Room, role: Role) -> bool:
    return not role.host and not role.restricted and _plays_in_small_room(room, role)


def nudge_after(room: Room, role: Role) -> int | None:
    format = format_of(room.settings)
    tables = room.play.tables.values() if format.small_room else ()
    if not format.game.has_stand_ins(room) or any(format.game.has_real_dice(room, each) for each in tables):
        return 0 if role.host else None
    if is_in_charge(room, role):
        return 0
    return NUDGE_AFTER_MS if _plays_in_small_room(room, role) else None


def name_refusal(role: Role) -> Refused | None:
    """A new name is a way to speak, and to bring back a name that a host has changed."""
    message = "The host has muted or renamed you, so you cannot choose another name."
    return Refused("muted", message, "name_fixed") if role.restricted else None


def seat_refusal(room: Room, role: Role) -> Refused | None:
    """Why a device cannot take one more seat, if it cannot."""
    if (room.locked or room.settings.local) and not role.host:
        return Refused("locked", "The host has locked this room.")
    seats, taken = room.settings.seats + room.seats_lent(), len(room.players)
    # Each who leaves a game leaves a bot behind, so coming and going needs a bound too.
    if taken >= seats and (room.roster.people >= seats or taken >= 2 * seats + MAX_ON_DEVICE):
        return Refused("room_full", "Every seat is taken. You can stay and watch.")
    if role.seats and format_of(room.settings).most_on_device(room) == 1:
        return one_seat_each()
    if role.seats and has_one_seat(room, role):
        return no_extra_seats()
    if role.seats >= MAX_ON_DEVICE:
        return device_full()
    return name_refusal(role)


def has_one_seat(room: Room, role: Role) -> bool:
    """Whether the host allows this device one seat alone."""
    return not role.host and not game_of(room.settings).allows_extra_seats(room)


def no_extra_seats() -> Refused:
    message = "Each device has one seat here. The host can seat someone who has none."
    return Refused("room_full", message, "no_extra_seats")


def may_take_expected(room: Room, role: Role) -> bool:
    """An expected seat is counted already, so a full room does not matter."""
    most = 1 if has_one_seat(room, role) else format_of(room.settings).most_on_device(room)
    shut_out = (room.locked or room.settings.local) and not role.host
    return not shut_out and not role.restricted and role.seats < most


def device_full() -> Refused:
    message = f"One device holds at most {MAX_ON_DEVICE} seats."
    return Refused("room_full", message, "device_full", most=MAX_ON_DEVICE)


def _plays_in_small_room(room: Room, role: Role) -> bool:
    return role.seats > 0 and format_of(room.settings).small_room
