"""The games that a room can play."""

from typing import Any

from dicehall.games.five_dice import FiveDice
from dicehall.games.game import Game
from dicehall.games.mooncake.game import Mooncake
from dicehall.games.mooncake.party import Party
from dicehall_protocol.five_dice import FiveDiceSettings
from dicehall_protocol.messages import Settings

_FIVE_DICE, _MOONCAKE, _PARTY = FiveDice(), Mooncake(), Party()


def game_of(settings: Settings) -> Game[Any]:
    if isinstance(settings, FiveDiceSettings):
        return _FIVE_DICE
    return _PARTY if settings.table_size else _MOONCAKE
