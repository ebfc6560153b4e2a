"""Which pictures a room has. The log holds only their versions; the bytes are kept beside it."""

from dicehall.games.private import SetPicture
from dicehall.games.state import Context, Decision, Room
from dicehall_protocol import Refused
from dicehall_protocol.room import MAX_PICTURES, PictureSet


def require_space(room: Room, slot: str) -> None:
    if slot not in room.pictures and len(room.pictures) >= MAX_PICTURES:
        message = f"A room can have at most {MAX_PICTURES} pictures."
        raise Refused("too_large", message, "too_many_pictures", most=MAX_PICTURES)


def set_picture(room: Room, command: SetPicture, context: Context) -> Decision:
    room.require_host(context.device)
    if command.version:
        require_space(room, command.slot)
    if room.pictures.get(command.slot) != command.version:
        yield PictureSet(command.slot, command.version)
