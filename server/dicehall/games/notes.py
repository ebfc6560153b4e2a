"""Chat and gestures: shown and briefly kept, but no part of the log."""

from dicehall.games.catalogue import game_of
from dicehall.games.state import Context, Room
from dicehall.games.text import tidy
from dicehall.games.views import table_in_sight
from dicehall_protocol import Refused
from dicehall_protocol.base import Command
from dicehall_protocol.messages import Note, Said
from dicehall_protocol.room import Say

CHAT_KEPT = 50


def note(room: Room, command: Command, context: Context) -> Note | None:
    """What a command shows beside the log; None if it is one for the engine."""
    if isinstance(command, Say):
        return _say(room, command, context)
    return game_of(room.settings).note(room, command, context)


def shelf(note: Note) -> tuple[str, int]:
    """A note's topic, and how many of that topic are kept."""
    return f"{note.__struct_config__.tag}:{note.table or 0}", CHAT_KEPT if isinstance(note, Said) else 1


def _say(room: Room, command: Say, context: Context) -> Said:
    own, host = room.seats(context.device), room.is_host(context.device)
    if not own and not host:
        raise Refused("not_seated", "Sit down to chat.")
    if any(player.muted for player in own):
        raise Refused("muted", "The host has muted you.")
    if not (text := tidy(command.text)):
        raise Refused("bad_message", "There is nothing to see in that message.")
    table = None
    if game_of(room.settings).many_tables and not host:
        table = table_in_sight(room, context.device, None)
        if table is None or not any(table in room.play.sat.get(player.id, ()) for player in own):
            raise Refused("no_table", "At a party you chat with your own table, while you sit at one.")
    player, name = (own[0].id, own[0].name) if own else (None, "")
    return Said(command.id, table, player, name, text, command.reaction, context.now)
