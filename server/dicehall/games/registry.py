"""From a room's settings to the game that it plays, and the format in which it does."""

from collections.abc import Callable
from functools import cache
from typing import Any

from dicehall.games.formats.base import Format
from dicehall.games.game import Game
from dicehall_protocol.base import RoomSettings
from dicehall_protocol.registry import game_modules

_GAMES = game_modules("dicehall.games")
_latest: tuple[RoomSettings, Format[Game[Any, Any]]] | None = None


def name_of(settings: RoomSettings) -> str:
    return str(settings.__struct_config__.tag)


def format_of(settings: RoomSettings) -> Format[Game[Any, Any]]:
    """A move asks several times, so the latest answer is kept."""
    global _latest
    if (latest := _latest) is None or latest[0] is not settings:
        latest = _latest = settings, _chooser(type(settings))(settings)
    return latest[1]


def game_of(settings: RoomSettings) -> Game[Any, Any]:
    return format_of(settings).game


@cache  # reading a struct's tag is slow
def _chooser(kind: type[RoomSettings]) -> Callable[[RoomSettings], Format[Game[Any, Any]]]:
    format_for: Callable[[RoomSettings], Format[Any]] = _GAMES[str(kind.__struct_config__.tag)].format_for
    return format_for
