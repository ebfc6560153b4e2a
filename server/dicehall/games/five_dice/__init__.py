"""Five Dice, played in turns at one table."""

from typing import Any

from dicehall.games.five_dice.game import FiveDice
from dicehall.games.formats.base import Format
from dicehall.games.formats.one_table import OneTable
from dicehall_protocol.five_dice import FiveDiceSettings

_TURNS = OneTable(FiveDice())


def format_for(settings: FiveDiceSettings) -> Format[Any]:
    return _TURNS
