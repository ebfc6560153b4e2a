"""Taking, leaving and changing seats."""

from hashlib import sha256

from msgspec.structs import replace

from dicehall.games import permissions, presence
from dicehall.games.private import Banned, Claimed, Owned
from dicehall.games.registry import format_of, game_of
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import bot_names, distinct_name
from dicehall_protocol import Refused
from dicehall_protocol.base import Player
from dicehall_protocol.room import (
    Approve,
    Claim,
    Hello,
    Joined,
    Left,
    Ready,
    Remove,
    Rename,
    Sit,
    TakeOver,
    Updated,
)


def hello(room: Room, command: Hello, context: Context) -> Decision:
    if command.name is not None and not room.seats(context.device):
        yield from _seat(room, command.name, command.card, False, None, context)


def sit(room: Room, command: Sit, context: Context) -> Decision:
    if command.hosted:
        room.require_host(context.device)
    request = sha256(f"{context.device}:{command.id}".encode()).hexdigest()[:16]
    if request not in room.requests:
        yield from _seat(room, command.name, command.card, command.hosted, request, context)


def remove(room: Room, command: Remove, context: Context) -> Decision:
    owner = room.owners.get(command.player)
    if owner != context.device:
        room.require_host(context.device)
    player = room.players.get(command.player)
    if player is None or player.bot:
        return
    last_seat = len(room.seats(owner)) == 1
    if player.id in room.play.sat:
        # A table cannot lose a card or a champion in mid-game, so a bot inherits the seat.
        yield from _release(room, player)
        name = next(bot_names(other.name for other in room.players.values()))
        yield Updated(Player(player.id, name, bot="easy"))
        if room.phase == "playing":
            yield from format_of(room.settings).dismiss(room, player.id, context)
    else:
        yield from vacate(room, player)
    if owner and owner != context.device and last_seat:
        yield from _ban(room, owner)


def vacate(room: Room, player: Player) -> Decision:
    yield from _release(room, player)
    yield Left(player.id)


def rename(room: Room, command: Rename, context: Context) -> Decision:
    if room.owners.get(command.player) != context.device:
        room.require_host(context.device)
    player = room.player(command.player)
    name = distinct_name(command.name, (other.name for other in room.players.values() if other is not player))
    if name != player.name:
        yield Updated(replace(player, name=name))


def ready(room: Room, command: Ready, context: Context) -> Decision:
    for player in _own(room, context):
        if player.ready != command.ready:
            yield Updated(replace(player, ready=command.ready))


def take_over(room: Room, command: TakeOver, context: Context) -> Decision:
    if room.owners.get(command.player) == context.device:
        return
    waiting = next((player for player in _own(room, context) if player.benched), None)
    if not game_of(room.settings).take_overs:
        raise Refused("illegal", "In this game nobody takes over a bot's seat.")
    if waiting is None:
        raise Refused("illegal", "Only someone on the bench can take over a seat.")
    room.require_phase("playing")
    if not room.player(command.player).bot:
        raise Refused("seat_taken", "That seat is not a bot's.")
    # In this order the device always holds a seat, and so keeps its role.
    yield Owned(command.player, context.device, None)
    yield from vacate(room, waiting)
    yield Updated(replace(waiting, id=command.player, benched=False))


def claim(room: Room, command: Claim, context: Context) -> Decision:
    player = room.player(command.player)
    if player.bot or room.settings.local or context.device is None:
        raise Refused("illegal", "That seat cannot be claimed.")
    if context.device in (room.owners.get(player.id), room.claims.get(player.id)):
        return
    if refusal := permissions.lock_refusal(room, permissions.role_of(room, context.device)):
        raise refusal
    # One claim a seat and one a device, so claims cannot pile up.
    for other, device in list(room.claims.items()):
        if other == player.id or device == context.device:
            yield Claimed(other, device, False)
    yield Claimed(player.id, context.device, True)


def approve(room: Room, command: Approve, context: Context) -> Decision:
    room.require_host(context.device)
    device = room.claims.get(command.player)
    if device is None or pin(device) != command.pin:
        raise Refused("stale", "That claim is no longer open.")
    player = room.players[command.player]
    yield Claimed(player.id, device, False)
    if command.approved:
        former = room.owners.get(player.id)
        yield Owned(player.id, device, former)
        if former and former != context.device and room.is_host(former) and not room.seats(former):
            # The role goes with the last seat, or a lost phone would keep it for good.
            yield from presence.set_hosts(room, {device: True, former: False})
        host, away = room.is_host(device), room.is_away(device)
        yield Updated(replace(player, host=host, hosted=False, away=away, idle=False))
        yield from presence.restart_overdue_turn(room, context)


def pin(device: str) -> str:
    """Four digits that tell devices apart when read aloud, and give nothing away."""
    return f"{int.from_bytes(device.encode()) % 9973:04}"


def _own(room: Room, context: Context) -> list[Player]:
    if not (own := room.seats(context.device)):
        raise Refused("not_seated", "Sit down first.")
    return own


def _seat(
    room: Room, typed: str, table_card: int | None, hosted: bool, request: str | None, context: Context
) -> Decision:
    role = permissions.role_of(room, context.device)
    if refusal := permissions.seat_refusal(room, role._replace(seats=0) if hosted else role):
        raise refusal
    name = distinct_name(typed, (player.name for player in room.players.values()))
    format = format_of(room.settings)
    device = None if hosted else context.device
    player = Player(
        room.last_player + 1,
        name,
        host=room.is_host(device),
        hosted=hosted,
        away=room.is_away(device),
        card=format.table_card(table_card),
    )
    if room.phase == "playing":
        yield from format.admit(room, player, context)
    else:
        yield Joined(player)
    yield Owned(player.id, device, None, request)
    yield from presence.restart_overdue_turn(room, context)


def _ban(room: Room, device: str) -> Decision:
    # A role is reached through a seat, so a host left without one could never be dismissed.
    yield from presence.set_hosts(room, {device: False})
    for player in [player for player, claimant in room.claims.items() if claimant == device]:
        yield Claimed(player, device, False)
    yield Banned(device)


def _release(room: Room, player: Player) -> Decision:
    if player.id in room.claims:
        yield Claimed(player.id, room.claims[player.id], False)
    if not player.bot:
        yield Owned(player.id, None, room.owners.get(player.id))
