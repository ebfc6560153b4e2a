"""A bowl has no decisions, so every level just throws."""

from dicehall_protocol.base import Level, Turn
from dicehall_protocol.mooncake import Bowl, Throw


def move(level: Level, table: Bowl, turn: Turn, precomputed: None) -> Throw:
    return Throw(turn.step)
