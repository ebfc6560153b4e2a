"""What live rooms take from outside. Tests pass their own clock, dice and push service; no flag or
route can.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from dicehall.games.dice import DiceSource, draw
from dicehall.push.endpoints import KNOWN_SERVICES


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class Options:
    """Times are in milliseconds."""

    bot_delay: int = 1800
    grace: int = 20_000  # without a connection, before a player is away
    tick: int = 1000  # of housekeeping: digests, presence, retries
    unattended: int = 600_000  # for which bots play on with nobody there, in a room that waits
    max_games: int | None = None
    build: str = ""
    clock: Callable[[], int] = wall_clock
    follow_store_clock: bool = True  # where the store has one; `clock` is then only compared with it
    dice: DiceSource = draw
    push_services: tuple[str, ...] = KNOWN_SERVICES
