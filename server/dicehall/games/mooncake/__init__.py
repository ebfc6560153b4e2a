"""Mooncake, played at one bowl or, with a table size, as a party."""

from typing import Any

from dicehall.games.formats.base import Format
from dicehall.games.formats.playoffs import Playoffs
from dicehall.games.mooncake.game import Mooncake
from dicehall.games.mooncake.one_bowl import OneBowl
from dicehall_protocol.mooncake import MooncakeSettings

_BOWL, _PARTY = OneBowl(), Playoffs(Mooncake())


def format_for(settings: MooncakeSettings) -> Format[Any]:
    return _PARTY if settings.table_size or settings.tables else _BOWL
