"""Whom a room waits for, and what they may be told of it from afar. A notice has no dice or points."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple

from dicehall.games import timers
from dicehall.games.private import Remind, Reminded
from dicehall.games.registry import name_of
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.base import Command
from dicehall_protocol.push import RoomStatus

REMIND_EVERY_MS = 3_600_000  # one person, whoever asks
_NAMES_IN_STATUS = 4


class Notice(NamedTuple):
    code: str
    game: str
    kind: Literal["turn", "finished", "reminder"]
    sender: str = ""  # of a reminder


def is_awaited(room: Room, player: int) -> bool:
    """Whether it is their turn, and no bot or stand-in is about to take it."""
    tables = room.play.sat.get(player)
    turn = room.play.tables[tables[-1]].turn if tables else None
    if not tables or not turn or turn.player != player or room.play.paused_at is not None:
        return False
    due = timers.due(room, tables[-1], 0)
    return due is None or isinstance(due.action, Command)


def of_turns(room: Room, steps: Iterable[int]) -> dict[str, Notice]:
    """By device, for the turns that began at these steps and have not been touched."""
    tables = filter(None, map(room.play.table_at, steps))
    players = (table.turn.player for table in tables if table.turn)
    owned = (player for player in players if player in room.owners and is_awaited(room, player))
    return {room.owners[player]: Notice(room.code, name_of(room.settings), "turn") for player in owned}


def of_finish(room: Room) -> dict[str, Notice]:
    if room.phase != "finished" or room.play.rehearsal:
        return {}
    played = (room.owners[player] for player in room.play.sat if player in room.owners)
    return dict.fromkeys(played, Notice(room.code, name_of(room.settings), "finished"))


def reminder(room: Room, player: int, device: str | None) -> tuple[str | None, Notice]:
    """The device to remind, if the player has one, and its notice."""
    seats = room.seats(device)
    if not seats:
        raise Refused("not_seated", "Sit down to remind someone.")
    if any(seat.muted for seat in seats):
        raise Refused("muted", "The host has muted you.")
    if not is_awaited(room, room.player(player).id):
        raise Refused("illegal", "The game is not waiting for that player.", "not_awaited")
    return room.owners.get(player), Notice(room.code, name_of(room.settings), "reminder", seats[0].name)


def remind(room: Room, command: Remind, context: Context) -> Decision:
    reminder(room, command.player, context.device)
    last = room.reminded.get(command.player)
    if last is not None and (wait := last + REMIND_EVERY_MS - context.now) > 0:
        minutes = -(-wait // 60_000)
        message = f"They were reminded a short while ago. Try again in {minutes} min."
        raise Refused("too_fast", message, "just_reminded", minutes=minutes)
    yield Reminded(command.player, context.now)


def status(room: Room, device: str) -> RoomStatus:
    """One line of a browser's list of rooms."""
    member = device in room.devices
    others = (player.name for player in room.people() if member and room.owners.get(player.id) != device)
    your_turn = any(is_awaited(room, player.id) for player in room.moved_by(device))
    names = list(islice(others, _NAMES_IN_STATUS))
    return RoomStatus(room.code, room.phase, room.games, room.settings.keep, member, your_turn, names)
