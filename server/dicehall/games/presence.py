"""Who is here: absence, stand-ins and coming back."""

from msgspec.structs import replace

from dicehall.games import hosts, permissions, turns
from dicehall.games.private import Attend, Attended
from dicehall.games.registry import format_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import Back, Nudge, Resumed, Updated


def attend(room: Room, command: Attend, context: Context) -> Decision:
    device = room.devices.get(context.device or "")
    if context.device is None or device is None or device.away == command.away:
        return
    yield Attended(context.device, command.away)
    for player in room.seats(context.device):
        yield Updated(replace(player, away=command.away))
    if device.host:
        yield from hosts.update_host_away(room)
    if not command.away:
        yield from hosts.host_is_back(room, context.device)
        for player in room.seats(context.device):
            if player.benched and room.phase == "playing" and room.has_seat_for_bench():
                yield from format_of(room.settings).find_table(room, player.id, context)
        yield from restart_overdue_turn(room, context)


def mark_all_away(room: Room, context: Context) -> Decision:
    """People who leave together are never judged away, and next week would be dealt in before they came."""
    for device in list(room.devices):
        yield from attend(room, Attend(away=True), replace(context, device=device))


def back(room: Room, command: Back, context: Context) -> Decision:
    yield from attend(room, Attend(away=False), context)
    yield from hosts.host_is_back(room, context.device)
    idle = [player for player in room.moved_by(context.device) if player.idle]
    for player in idle:
        yield Updated(replace(player, idle=False))
    if idle:
        yield from restart_overdue_turn(room, context)


def nudge(room: Room, command: Nudge, context: Context) -> Decision:
    """From a person, or from the server when the turn timer runs out."""
    step, format = command.step, format_of(room.settings)
    if sat := room.play.sat.get(command.player or 0):
        turn = room.play.tables[sat[-1]].turn
        step = turn.step if turn and turn.player == command.player else 0
    table, player = turns.at_step(room, step)
    if format.game.has_real_dice(room, table):
        move = format.game.move_for_absent(room, step, context)
        yield from format.decide(room, move, replace(context, device=None))
        return
    wait = permissions.nudge_after(room, permissions.role_of(room, context.device)) if context.device else 0
    if wait is None:
        room.require_host(context.device)
    if wait and table.turn and (room.play.paused_at or context.now) < table.turn.since + wait:
        message = f"Only the host can do that before a turn has lasted {wait // 1000} seconds."
        raise Refused("not_host", message, "too_soon", seconds=wait // 1000)
    if not player.bot and not player.idle:
        yield Updated(replace(player, idle=True))


def restart_overdue_turn(room: Room, context: Context) -> Decision:
    """The turn timer does nothing while nobody waits, so it must not strike the moment someone does."""
    seconds = room.settings.turn_seconds
    if not seconds or room.play.paused_at is not None or not format_of(room.settings).small_room:
        return
    waited = [context.now - table.turn.since for table in room.play.tables.values() if table.turn]
    if waited and max(waited) >= seconds * 1000:
        yield Resumed(context.now, 0)
