"""The room's own course: settings, salts, the start, pauses and the way back to the lobby."""

from msgspec.structs import replace

from dicehall.games import seats
from dicehall.games.catalogue import game_of
from dicehall.games.dice import mix
from dicehall.games.private import Mixed, Owned, Salted, Visited, Wake
from dicehall.games.state import Context, Decision, Room
from dicehall.games.text import bot_names
from dicehall_protocol import Refused
from dicehall_protocol.base import Player
from dicehall_protocol.messages import Configure, Configured, Settings
from dicehall_protocol.room import (
    Delete,
    Joined,
    Lock,
    Locked,
    Pause,
    Paused,
    Reopen,
    Reopened,
    Resumed,
    Salt,
    Start,
    Started,
    Updated,
)

_MINUTE = 60_000


def settle(settings: Settings) -> Settings:
    if settings.local and settings.listed:
        raise Refused("bad_settings", "A local game cannot be listed.")
    settled: Settings = game_of(settings).settle(settings)
    return settled


def configure(room: Room, command: Configure, context: Context) -> Decision:
    room.require_host(context.device)
    room.require_phase("lobby")
    settings = settle(command.settings)
    if game_of(settings) is not game_of(room.settings) or settings.local != room.settings.local:
        raise Refused("bad_settings", "A room keeps its kind of game. Open a new room for another.")
    if settings.seats < len(room.players):
        raise Refused("bad_settings", f"{len(room.players)} people are seated already.")
    if settings != room.settings:
        yield Configured(settings)


def salt(room: Room, command: Salt, context: Context) -> Decision:
    if context.device is None or context.device not in room.devices:
        raise Refused("not_seated", "Only players and hosts add a salt.")
    if room.phase == "playing" or command.seed_hash != room.seed_hash:
        raise Refused("stale", "That game has begun, so its dice are fixed.")
    if context.device not in room.salts:
        yield Salted(context.device, command.salt)


def start(room: Room, command: Start, context: Context) -> Decision:
    _require_host_or_deputy(room, context)
    if command.game is not None and command.game <= room.games:
        return
    if room.phase == "playing":
        raise Refused("stale", "The game has already begun.")
    if command.game not in (None, room.games + 1):
        raise Refused("illegal", f"The next game is number {room.games + 1}.")
    if context.max_games is not None and room.games >= context.max_games:
        raise Refused("too_many_games", f"A room holds at most {context.max_games} games. Open a new one.")
    game = game_of(room.settings)
    levels = game.bots(room, len(room.people()), command.bots)

    if room.phase == "finished":
        yield from _reopen(room)
    names = bot_names(player.name for player in room.players.values())
    for level, name in zip(levels, names, strict=False):
        yield Joined(Player(room.last_player + 1, name, bot=level))
    yield Mixed(mix(room.seed, room.salts.values()))
    yield Started(room.games + 1, context.now)
    yield from game.begin(room, context)


def reopen(room: Room, command: Reopen, context: Context) -> Decision:
    room.require_host(context.device)
    if room.phase != "lobby":
        room.require_phase("finished")
        yield from _reopen(room)


def pause(room: Room, command: Pause, context: Context) -> Decision:
    _require_host_or_deputy(room, context)
    room.require_phase("playing")
    paused_at = room.play.paused_at
    if command.paused and paused_at is None:
        yield Paused(context.now)
    elif not command.paused and paused_at is not None:
        yield Resumed(context.now, context.now - paused_at)


def wake(room: Room, command: Wake, context: Context) -> Decision:
    if room.phase == "playing" and room.play.paused_at is None:
        yield Resumed(context.now, context.now - command.slept_since)
    elif context.now - command.slept_since > _MINUTE:
        yield Visited()


def lock(room: Room, command: Lock, context: Context) -> Decision:
    room.require_host(context.device)
    if command.locked != room.locked:
        yield Locked(command.locked)


def delete(room: Room, command: Delete, context: Context) -> Decision:
    """Only the permission: a deleted room has no log to write to."""
    room.require_host(context.device)
    yield from ()


def _reopen(room: Room) -> Decision:
    yield Reopened()
    for player in list(room.players.values()):
        if player.bot:
            yield from seats.vacate(room, player)
        elif player.benched or player.ready or player.idle:
            yield Updated(replace(player, benched=False, ready=False, idle=False))
            if player.benched:
                owner = room.owners.get(player.id)
                yield Owned(player.id, owner, owner)


def _require_host_or_deputy(room: Room, context: Context) -> None:
    deputy = room.host_away and room.seats(context.device) and not game_of(room.settings).many_tables
    if not deputy:
        room.require_host(context.device)
