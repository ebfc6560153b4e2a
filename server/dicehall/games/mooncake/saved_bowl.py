"""A bowl's rules, prizes and names as text for a link. The link holds them all, so it outlasts the room."""

import base64
import zlib

import msgspec
from msgspec.structs import replace

from dicehall.games.state import Room
from dicehall_protocol import Refused
from dicehall_protocol.codec import decode, encode
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.saved_bowl import SavedBowl

_MOST_BYTES = 200_000  # once unpacked, which is more than the longest lists take
_decoder = msgspec.json.Decoder(SavedBowl)


def saved_bowl(room: Room) -> SavedBowl:
    settings = room.settings
    if not isinstance(settings, MooncakeSettings) or settings.table_size:
        raise Refused("no_game", "Only Mooncake at one bowl can be saved for next year.")
    names = [player.name for player in room.in_order() if not player.bot and not player.gone]
    return SavedBowl(replace(settings, listed=False, local=False), names[: settings.seats])


def pack(bowl: SavedBowl) -> str:
    """A setting that is at its default is left out, so that the link fits in a chat message."""
    settings, defaults = map(msgspec.to_builtins, (bowl.settings, MooncakeSettings(seats=0)))
    changed = {name: value for name, value in settings.items() if value != defaults[name]}
    packed = zlib.compress(encode({"settings": changed, "names": bowl.names}), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(saved: str) -> SavedBowl:
    broken = Refused("bad_message", "The link is cut short or damaged. Copy all of it.", "broken_link")
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(base64.urlsafe_b64decode(saved + "=="), _MOST_BYTES)
    except (ValueError, zlib.error):
        raise broken from None
    if not stream.eof:
        raise broken
    return decode(_decoder, content, "bad_settings")
