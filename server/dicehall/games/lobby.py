"""The room's own course: settings, salts, the start, pauses and the way back to the lobby."""

import msgspec
from msgspec.structs import replace

from dicehall.games import members, permissions, presence, seats, turns
from dicehall.games.dice import mix
from dicehall.games.private import Mixed, Reformatted, Salted, Sleep, Visited, Wake
from dicehall.games.registry import format_of
from dicehall.games.state import RULES_VERSION, Context, Decision, Room
from dicehall.games.text import bot_names, tidy
from dicehall_protocol import Refused
from dicehall_protocol.base import MAX_TITLE, Player
from dicehall_protocol.codec import decode, encode
from dicehall_protocol.messages import Amend, Configure, Configured, Settings
from dicehall_protocol.room import (
    Abandon,
    Abandoned,
    Delete,
    Joined,
    Lock,
    Locked,
    NewSeason,
    Pause,
    Paused,
    Reopen,
    Reopened,
    Resumed,
    Salt,
    SeasonBegan,
    Start,
    Started,
    Updated,
)

_MINUTE = 60_000
_settings = msgspec.json.Decoder(Settings)


def complete(settings: Settings) -> Settings:
    """Fill in the defaults, or refuse settings that cannot be played."""
    if settings.local and settings.listed:
        raise Refused("bad_settings", "A local game cannot be listed.", "local_listed")
    if settings.local and settings.keep:
        raise Refused("bad_settings", "A local game cannot be kept.")
    return format_of(settings).complete(replace(settings, title=tidy(settings.title)[:MAX_TITLE]))


def amend(room: Room, command: Amend, context: Context) -> Decision:
    room.require_host(context.device)
    amended = encode(msgspec.to_builtins(room.settings) | command.changes)
    return configure(room, Configure(decode(_settings, amended, "bad_settings")), context)


def configure(room: Room, command: Configure, context: Context) -> Decision:
    room.require_host(context.device)
    # A group may decide to keep the score while it looks at its first result.
    if not command.settings.keep or command.settings != replace(room.settings, keep=True):
        room.require_phase("lobby")
    settings, seated = complete(command.settings), len(room.players)
    former, format = format_of(room.settings), format_of(settings)
    same_kind = type(settings) is type(room.settings) and format.family == former.family
    if not same_kind or settings.local != room.settings.local:
        message = "A room keeps its kind of game. Open a new room for another."
        raise Refused("bad_settings", message, "kind_of_game")
    if settings.keep:  # its members may outnumber its seats already
        seated = min(seated - room.seats_lent(), room.settings.seats)
    if settings.seats < seated:
        message = f"{seated} people are seated already."
        raise Refused("bad_settings", message, "fewer_seats_than_people", seated=seated)
    if settings != room.settings:
        yield Configured(settings)
    if format is not former:
        yield Reformatted()
    if not format.small_room and former.small_room:  # a crowd's pictures go by id
        yield from [Updated(replace(player, avatar=None)) for player in room.people() if player.avatar]


def salt(room: Room, command: Salt, context: Context) -> Decision:
    if context.device is None or context.device not in room.devices:
        raise Refused("not_seated", "Only players and hosts add a salt.")
    if room.phase == "playing" or command.seed_hash != room.seed_hash:
        raise Refused("stale", "That game has begun, so its dice are fixed.")
    if context.device not in room.salts:
        yield Salted(context.device, command.salt)


def start(room: Room, command: Start, context: Context) -> Decision:
    permissions.require_in_charge(room, context.device)
    if command.game is not None and command.game <= room.games:
        return
    if room.phase == "playing":
        raise Refused("stale", "The game has already begun.")
    if command.game not in (None, room.games + 1):
        raise Refused("illegal", f"The next game is number {room.games + 1}.")
    if context.max_games is not None and not room.settings.keep and room.games >= context.max_games:
        message = f"A room holds at most {context.max_games} games. Open a new one."
        raise Refused("too_many_games", message, most=context.max_games)
    format = format_of(room.settings)
    absent = members.left_out(room, command.sit_out)
    people = len(room.people()) - len(absent)
    bots = format.bots_needed(room, people, command.bots)

    if room.phase == "finished":
        yield from _reopen(room)
    for player in sorted(absent):
        yield from turns.set_benched(room, player, True)
    names = bot_names(player.name for player in room.players.values())
    for seat, name in zip(range(people, people + bots), names, strict=False):
        yield Joined(Player(room.last_player + 1, name, bot=format.game.bot_level(room, seat)))
    yield Mixed(mix(room.seed, room.salts.values()), RULES_VERSION)
    yield Started(room.games + 1, context.now, command.rehearsal)
    yield from format.deal(room, format.seating(room), context)


def abandon(room: Room, command: Abandon, context: Context) -> Decision:
    room.require_host(context.device)
    if room.phase == "playing" and command.game == room.games:
        yield Abandoned(room.games, room.seed, context.now)
        yield from _reopen(room)
        yield from turns.seal_next_game(context)
    elif command.game not in room.void:
        raise Refused("stale", f"Game {command.game} is not being played.")


def reopen(room: Room, command: Reopen, context: Context) -> Decision:
    room.require_host(context.device)
    if room.phase != "lobby":
        room.require_phase("finished")
        yield from _reopen(room)


def new_season(room: Room, command: NewSeason, context: Context) -> Decision:
    room.require_host(context.device)
    if command.season > room.season + 1:
        raise Refused("illegal", f"The next season is number {room.season + 1}.")
    if command.season > room.season:
        yield SeasonBegan(command.season)


def pause(room: Room, command: Pause, context: Context) -> Decision:
    permissions.require_in_charge(room, context.device)
    room.require_phase("playing")
    paused_at = room.play.paused_at
    if command.paused and paused_at is None:
        yield Paused(context.now)
    elif not command.paused and paused_at is not None:
        yield Resumed(context.now, context.now - paused_at)


def sleep(room: Room, command: Sleep, context: Context) -> Decision:
    """Time limits stand still from the last commit before a sleep, so one must mark the leaving."""
    if room.phase == "playing" and room.play.paused_at is None:
        yield Visited()


def wake(room: Room, command: Wake, context: Context) -> Decision:
    if room.phase == "playing" and room.play.paused_at is None:
        yield Resumed(context.now, context.now - command.slept_since)
    elif context.now - command.slept_since > _MINUTE:
        yield Visited()
        if room.settings.keep and room.phase != "playing":
            yield from presence.mark_all_away(room, context)


def lock(room: Room, command: Lock, context: Context) -> Decision:
    room.require_host(context.device)
    if command.locked != room.locked:
        yield Locked(command.locked)


def delete(room: Room, command: Delete, context: Context) -> Decision:
    """Only the permission: a deleted room has no log to write to."""
    room.require_own_host(context.device)
    yield from ()


def _reopen(room: Room) -> Decision:
    yield Reopened()
    for player in list(room.players.values()):
        if player.bot or player.gone:
            yield from seats.vacate(room, player)
            continue
        if player.ready or player.idle:
            yield Updated(replace(player, ready=False, idle=False))
        yield from turns.set_benched(room, player.id, False)
