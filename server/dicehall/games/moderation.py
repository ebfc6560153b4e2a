"""Renaming, muting and removing. From a host they act on a device, so that no other seat gets round them."""

from msgspec.structs import replace

from dicehall.games import claims, hosts, permissions, seats
from dicehall.games.private import Banned
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol.base import Player
from dicehall_protocol.room import Mute, Remove, Rename, Updated


def rename(room: Room, command: Rename, context: Context) -> Decision:
    owner = room.owners.get(command.player)
    if owner != context.device:
        room.require_host(context.device)
    elif refusal := permissions.name_refusal(permissions.role_of(room, owner)):
        raise refusal
    player = room.player(command.player)
    name = seats.free_name(room, command.name, player)
    if name != player.name:
        yield Updated(replace(player, name=name))
    if owner and owner != context.device and not room.is_host(owner):
        yield from _restrict(room, player, name_fixed=command.fix)


def mute(room: Room, command: Mute, context: Context) -> Decision:
    room.require_host(context.device)
    yield from _restrict(room, room.player(command.player), muted=command.muted)


def remove(room: Room, command: Remove, context: Context) -> Decision:
    owner = room.owners.get(command.player)
    if owner != context.device:
        room.require_host(context.device)
    player = room.players.get(command.player)
    if player is None or player.bot or player.gone:
        return
    # An acting host can free the seat of one of the room's own, but cannot shut them out.
    outranked = room.is_own_host(owner) and not room.is_own_host(context.device)
    if owner is None or owner == context.device or outranked:
        yield from seats.give_up(room, player, context)
    elif command.only and len(room.seats(owner)) > 1:
        yield from seats.give_up(room, player, context)
        if not room.is_host(owner):
            yield from _restrict(room, room.seats(owner)[0], name_fixed=True)
    else:
        for seat in room.seats(owner):
            yield from seats.give_up(room, room.players[seat.id], context)
        # A role is reached through a seat, so a host left without one could never be dismissed.
        yield from hosts.set_hosts(room, {owner: False})
        yield from claims.drop(room, owner)
        yield Banned(owner)


def _restrict(room: Room, player: Player, **flags: bool) -> Decision:
    """Set flags on every seat of this player's device."""
    owner = room.owners.get(player.id)
    for seat in room.seats(owner) or [player]:
        if (flagged := replace(seat, **flags)) != seat:
            yield Updated(flagged)
    if owner:
        yield from seats.keep_restrictions(room, owner, room.players[player.id])
