"""From a room's settings to the game that it plays, and the format in which it does."""

from collections.abc import Callable
from typing import Any

from dicehall.games.formats.base import Format
from dicehall.games.game import Game
from dicehall_protocol.base import RoomSettings
from dicehall_protocol.registry import game_modules

_FORMAT_FOR: dict[object, Callable[[RoomSettings], Format[Any]]] = {
    name: module.format_for for name, module in game_modules("dicehall.games").items()
}


def name_of(settings: RoomSettings) -> str:
    return str(settings.__struct_config__.tag)


def format_of(settings: RoomSettings) -> Format[Game[Any, Any]]:
    return _FORMAT_FOR[settings.__struct_config__.tag](settings)


def game_of(settings: RoomSettings) -> Game[Any, Any]:
    return format_of(settings).game
