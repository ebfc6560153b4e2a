"""Notes are chat and tentative holds: shown and briefly kept, but no part of the log."""

from functools import lru_cache
from hashlib import sha256

from dicehall.games.registry import format_of, game_of
from dicehall.games.state import Context, Room
from dicehall.games.text import tidy
from dicehall_protocol import Refused
from dicehall_protocol.base import MAX_GUESTS, NoteCommand
from dicehall_protocol.messages import Note, Said
from dicehall_protocol.room import Say

CHAT_KEPT = 50


def note(room: Room, command: NoteCommand, context: Context) -> Note:
    if isinstance(command, Say):
        return _say(room, command, context)
    return game_of(room.settings).note(room, command, context)


def topic(note: Note) -> tuple[str, int]:
    """A note's topic, and how many of that topic are kept."""
    return f"{note.__struct_config__.tag}:{note.table or 0}", CHAT_KEPT if isinstance(note, Said) else 1


def current(room: Room, notes: list[Note]) -> list[Note]:
    """Without the lines of those who were removed, or of the tables of an earlier game."""
    removed = set(map(_author, room.banned))
    return [
        note
        for note in notes
        if not isinstance(note, Said)
        or (note.author not in removed and (note.table is None or note.game in (None, room.games)))
    ]


@lru_cache(maxsize=MAX_GUESTS)
def _author(device: str) -> str:
    return sha256(device.encode()).hexdigest()[:12]


def _say(room: Room, command: Say, context: Context) -> Said:
    own, host = room.seats(context.device), room.is_host(context.device)
    if not own and not host:
        raise Refused("not_seated", "Sit down to chat.")
    if any(player.muted for player in own):
        raise Refused("muted", "The host has muted you.")
    if not (text := tidy(command.text)):
        raise Refused("bad_message", "There is nothing to see in that message.")
    table = format_of(room.settings).chat_table(room, context.device)
    player, name = (own[0].id, own[0].name) if own else (None, "")
    author = _author(context.device or "")
    return Said(command.id, table, player, name, text, command.reaction, context.now, author, room.games)
