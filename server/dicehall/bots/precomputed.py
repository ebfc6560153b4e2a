"""What one level of a game's bots needs, and takes too long to work out for a move."""

from collections.abc import Callable
from typing import NamedTuple

from dicehall_protocol.base import Level


class Precomputed(NamedTuple):
    level: Level
    fallback: Level  # plays in its place if the computation fails
    file_name: str  # of the cache: a new name whenever the contents change
    compute: Callable[[], bytes]
    parse: Callable[[bytes], object]
