"""Who is in charge: appointing hosts, and acting as one while a small room's own are absent."""

from msgspec.structs import replace

from dicehall.games import permissions
from dicehall.games.private import Appointed
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import Appoint, HostAsked, HostAway, Inherit, Inheritance, Updated

ANSWER_MS = 60_000  # for a host who is connected to say that they are still here


def appoint(room: Room, command: Appoint, context: Context) -> Decision:
    target = room.owners.get(command.player)
    resigned = command.resign and context.device != target and not room.is_host(context.device)
    if resigned and room.is_host(target):
        return  # a resend
    room.require_own_host(context.device)
    if target is None or context.device is None:
        raise Refused("no_player", "Only a player with a device can be a host.")
    roles = {context.device: not command.resign, target: command.host}
    if not any(roles.get(device, room.is_own_host(device)) for device in room.devices):
        raise Refused("last_host", "A room needs a host. Pass the role on first.")
    yield from set_hosts(room, roles)


def inherit(room: Room, command: Inherit, context: Context) -> Decision:
    """From a player, or from the server when no host has answered in time."""
    if context.device is None:
        yield from _unanswered(room, context)
    elif not permissions.may_inherit(room, permissions.role_of(room, context.device)):
        room.require_host(context.device)
    elif room.host_away:
        yield from _close_question(room)
        yield from set_hosts(room, {context.device: True}, acting=True)
    elif room.inheritance is None:
        yield HostAsked(Inheritance(room.seats(context.device)[0].id, context.now + ANSWER_MS))


def host_is_back(room: Room, device: str | None) -> Decision:
    if room.is_host(device):
        yield from _close_question(room)
    if room.is_own_host(device):
        yield from set_hosts(room, {name: False for name, other in room.devices.items() if other.acting})


def set_hosts(room: Room, roles: dict[str, bool], *, acting: bool = False) -> Decision:
    """Make each of these devices a host, or no longer one."""
    for device, host in roles.items():
        if (room.is_host(device), room.is_own_host(device)) != (host, host and not acting):
            yield Appointed(device, host, host and acting)
            for player in room.seats(device):
                yield Updated(replace(player, host=host, acting=host and acting))
    yield from update_host_away(room)


def update_host_away(room: Room) -> Decision:
    away = all(device.away for device in room.devices.values() if device.host)
    if away != room.host_away:
        yield HostAway(away)


def _unanswered(room: Room, context: Context) -> Decision:
    if room.inheritance is None or room.inheritance.at > context.now:
        return
    heir = room.owners.get(room.inheritance.player)
    yield from _close_question(room)
    if heir and not room.is_host(heir):
        for player in room.people():
            if player.host and not player.idle and room.phase == "playing":
                yield Updated(replace(player, idle=True))
        yield from set_hosts(room, {heir: True}, acting=True)


def _close_question(room: Room) -> Decision:
    if room.inheritance:
        yield HostAsked(None)
