"""A small room's host seats everyone by name, puts them in order, and says whose device each will use."""

from msgspec.structs import replace

from dicehall.games import members, owners, permissions
from dicehall.games.formats.base import MAX_ON_DEVICE, one_seat_each
from dicehall.games.private import Owned
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import distinct_name, look_of
from dicehall_protocol import Refused
from dicehall_protocol.base import Player
from dicehall_protocol.room import Joined, Place, SeatAll, SetDevice, Updated


def seat_all(room: Room, command: SeatAll, context: Context) -> Decision:
    _require_host_of_small_room(room, context)
    room.require_phase("lobby")
    names: list[str] = []
    for typed in command.names:
        names.append(distinct_name(typed, set(map(look_of, names))))
    missing = [name for name in names if look_of(name) not in room.roster.by_look]
    free = max(0, room.settings.seats + room.seats_lent() - len(room.players))
    if len(missing) > free:
        message = f"The list has {len(missing)} new names, and only {free} seats are free."
        raise Refused("room_full", message, "too_many_names", names=len(missing), free=free)
    if missing and format_of(room.settings).most_on_device(room) == 1:
        raise one_seat_each()

    for name in missing:
        member = members.returning(room, name)
        player = Player(room.last_player + 1, name, hosted=True, expected=True, member=member)
        yield Joined(members.with_avatar(room, player))
        yield Owned(room.last_player, None, None)
    listed = [room.roster.by_look[look_of(name)][0] for name in names]
    yield from _put_in_order(room, [*(each.id for each in room.in_order() if each.id not in listed), *listed])


def place(room: Room, command: Place, context: Context) -> Decision:
    _require_host_of_small_room(room, context)
    room.require_phase("lobby")
    moved = room.player(command.player)
    order = [player.id for player in room.in_order() if player is not moved]
    order.insert(command.place - 1, moved.id)
    yield from _put_in_order(room, order)


def set_device(room: Room, command: SetDevice, context: Context) -> Decision:
    _require_host_of_small_room(room, context)
    player = _person(room, command.player)
    former = room.owners.get(player.id)
    if format_of(room.settings).most_on_device(room) == 1:
        raise one_seat_each()
    # A role is reached through a seat, so a host left without one could never be dismissed.
    if former != context.device and room.is_host(former) and len(room.seats(former)) == 1:
        raise Refused("illegal", "Another host keeps their own seat.", "host_keeps_seat")
    if isinstance(command.device, str):
        yield from owners.hand_over(room, player, None, context, expected=command.device == "own")
        return

    lender = _person(room, command.device)
    device = room.owners.get(lender.id)
    if lender is player or not (device or lender.expected):
        raise Refused("illegal", f"{lender.name} has no device to share.", "nothing_to_share")
    if device and device != former and len(room.seats(device)) >= MAX_ON_DEVICE:
        raise permissions.device_full()
    yield from owners.hand_over(room, player, device, context, shares=None if device else lender.id)


def _require_host_of_small_room(room: Room, context: Context) -> None:
    room.require_host(context.device)
    if not format_of(room.settings).small_room:
        raise Refused("illegal", "That is only for a small room, whose players know each other.")


def _person(room: Room, player: int) -> Player:
    found = room.player(player)
    if found.bot or found.gone:
        raise Refused("no_player", f"Player {player} is a bot, or has left.")
    return found


def _put_in_order(room: Room, order: list[int]) -> Decision:
    if order == [player.id for player in room.in_order()]:
        return
    for number, player in enumerate(order, 1):
        if room.players[player].place != number:
            yield Updated(replace(room.players[player], place=number))
