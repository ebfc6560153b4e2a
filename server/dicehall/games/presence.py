"""Who is here and who is in charge: absence, stand-ins, hosts and muting."""

from msgspec.structs import replace

from dicehall.games import turns
from dicehall.games.private import Appointed, Attend, Attended
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import Appoint, Back, HostAway, Mute, Nudge, Resumed, Updated


def attend(room: Room, command: Attend, context: Context) -> Decision:
    device = room.devices.get(context.device or "")
    if context.device is None or device is None or device.away == command.away:
        return
    yield Attended(context.device, command.away)
    for player in room.seats(context.device):
        yield Updated(replace(player, away=command.away))
    if device.host:
        yield from _update_host_away(room)
    if not command.away:
        yield from restart_overdue_turn(room, context)


def back(room: Room, command: Back, context: Context) -> Decision:
    yield from attend(room, Attend(away=False), context)
    idle = [player for player in room.moved_by(context.device) if player.idle]
    for player in idle:
        yield Updated(replace(player, idle=False))
    if idle:
        yield from restart_overdue_turn(room, context)


def nudge(room: Room, command: Nudge, context: Context) -> Decision:
    """From the host, or from the server when the turn timer runs out."""
    if context.device is not None:
        room.require_host(context.device)
    _, player = turns.at_step(room, command.step)
    if not player.bot and not player.idle:
        yield Updated(replace(player, idle=True))


def appoint(room: Room, command: Appoint, context: Context) -> Decision:
    target = room.owners.get(command.player)
    resigned = command.resign and context.device != target and not room.is_host(context.device)
    if resigned and room.is_host(target):
        return  # a resend
    room.require_host(context.device)
    if target is None or context.device is None:
        raise Refused("no_player", "Only a player with a device can be a host.")
    roles = {context.device: not command.resign, target: command.host}
    if not any(roles.get(name, device.host) for name, device in room.devices.items()):
        raise Refused("last_host", "A room needs a host. Pass the role on first.")
    yield from set_hosts(room, roles)


def set_hosts(room: Room, roles: dict[str, bool]) -> Decision:
    """Make each of these devices a host, or no longer one."""
    for device, host in roles.items():
        if room.is_host(device) != host:
            yield Appointed(device, host)
            for player in room.seats(device):
                yield Updated(replace(player, host=host))
    yield from _update_host_away(room)


def mute(room: Room, command: Mute, context: Context) -> Decision:
    room.require_host(context.device)
    player = room.player(command.player)
    if player.muted != command.muted:
        yield Updated(replace(player, muted=command.muted))


def _update_host_away(room: Room) -> Decision:
    away = all(device.away for device in room.devices.values() if device.host)
    if away != room.host_away:
        yield HostAway(away)


def restart_overdue_turn(room: Room, context: Context) -> Decision:
    """The turn timer does nothing while nobody waits, so it must not strike the moment someone does."""
    seconds = room.settings.turn_seconds
    if not seconds or room.play.paused_at is not None or not format_of(room.settings).small_room:
        return
    waited = [context.now - table.turn.since for table in room.play.tables.values() if table.turn]
    if waited and max(waited) >= seconds * 1000:
        yield Resumed(context.now, 0)
