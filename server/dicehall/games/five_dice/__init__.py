"""Five Dice, played in turns at one table, or side by side."""

from typing import Any

from dicehall.games.five_dice.game import FiveDice
from dicehall.games.formats.base import Format
from dicehall.games.formats.one_table import OneTable
from dicehall.games.formats.side_by_side import SideBySide
from dicehall_protocol.board import MAX_IN_SMALL_ROOM
from dicehall_protocol.five_dice import FiveDiceSettings

_TURNS = OneTable(FiveDice())
_FRIENDS, _CROWD = SideBySide(FiveDice(), small_room=True), SideBySide(FiveDice(), small_room=False)


def format_for(settings: FiveDiceSettings) -> Format[Any]:
    if settings.pace == "turns":
        return _TURNS
    return _FRIENDS if settings.seats <= MAX_IN_SMALL_ROOM else _CROWD
