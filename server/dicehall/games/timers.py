"""What falls due, and when. Timers are derived from the state, so any worker can keep them."""

from collections.abc import Iterable
from typing import NamedTuple

from dicehall.games.registry import format_of, game_of
from dicehall.games.state import Room
from dicehall_protocol.base import Command, Event, Level, Player, TableEvent, Turn
from dicehall_protocol.room import Inherit, Nudge

ROOM = 0  # the room's own timer; tables count from 1
STAND_IN: Level = "normal"

_HOUR = 3_600_000
_DAY = 24 * _HOUR


class Due(NamedTuple):
    at: int
    action: Command | Level  # a command from the server, or a move by a bot of this level


def due(room: Room, table_id: int, bot_delay: int) -> Due | None:
    play = room.play
    if table_id == ROOM and room.inheritance:
        return Due(room.inheritance.at, Inherit())
    if play.paused_at is not None:
        return None
    if table_id == ROOM:
        next_up = format_of(room.settings).due(room)
        return Due(*next_up) if next_up else None
    table = play.tables.get(table_id)
    if table is None or table.turn is None:
        return None
    turn, player = table.turn, room.players[table.turn.player]
    if play.pace.ended:
        return Due(turn.since, player.bot or STAND_IN)
    if player.bot:
        return Due(turn.since + bot_delay, player.bot)
    seconds = room.settings.turn_seconds
    if not (seconds or player.away or player.idle or player.hosted):
        return None  # as after most moves
    format = format_of(room.settings)
    if format.game.has_real_dice(room, table):
        return None
    if not format.game.has_stand_ins(room):
        return Due(turn.since + bot_delay, STAND_IN) if player.idle else None
    if _absent(room, player):
        since = _stand_in_from(room, table_id, turn) if _keeps_waiting(room, player) else None
        return None if since is None else Due(since + bot_delay, STAND_IN)
    if seconds and _keeps_waiting(room, player):
        return Due(format.time_runs_out(room, table, turn, seconds * 1000), Nudge(turn.step))
    return None


def affected(room: Room, event: Event) -> Iterable[int]:
    """The timers that an event may have changed."""
    if isinstance(event, TableEvent):
        return every(room) if _friends_play_together(room) else (event.table,)
    tables = format_of(room.settings).tables_affected(room, event)
    return every(room) if tables is None else tables


def every(room: Room) -> Iterable[int]:
    return (ROOM, *room.play.tables)


def waits(room: Room) -> bool:
    """Whether the game waits for whoever is absent, however long that takes."""
    return not game_of(room.settings).has_stand_ins(room)


def lifetime(room: Room, now: int) -> int:
    """For how many more milliseconds the room is kept if nothing else happens in it."""
    if room.settings.local:
        finished_at = room.play.finished_at
        return _DAY if finished_at is None else max(1, finished_at + _HOUR - now)
    if room.settings.keep:
        return 400 * _DAY
    return 30 * _DAY if game_of(room.settings).has_real_prizes(room) else 7 * _DAY


def _absent(room: Room, player: Player) -> bool:
    return player.away or player.idle or (player.hosted and room.host_away)


def _friends_play_together(room: Room) -> bool:
    return room.play.pace.round > 0 and format_of(room.settings).small_room


def _stand_in_from(room: Room, table_id: int, turn: Turn) -> int | None:
    """From when a stand-in's delay counts, or None if an absent player still keeps their turn.

    Friends who play together hold a round for whoever is away while any of them is still playing it. The
    delay then counts from the round's start, so that they do not wait for each of the stand-in's moves.
    """
    awaited = room.play.pace.awaited
    if room.players[turn.player].idle or table_id not in awaited or not _friends_play_together(room):
        return turn.since
    playing = (room.players[room.play.tables[table].order[0]] for table in awaited)
    return awaited[table_id] if all(each.bot or _absent(room, each) for each in playing) else None


def _keeps_waiting(room: Room, player: Player) -> bool:
    """Whether anybody is held up by this player. If not, their game is left as it is."""
    format = format_of(room.settings)
    if not format.is_waited_for(room):
        return False
    if not format.small_room:
        return True
    return any(other is not player and not _absent(room, other) for other in room.people()) or any(
        device.host and not device.away and not device.players for device in room.devices.values()
    )
