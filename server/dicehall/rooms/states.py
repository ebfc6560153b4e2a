"""The states of a room in a worker's memory."""

from dataclasses import dataclass

from dicehall_protocol import Refused


@dataclass(frozen=True)
class Running:
    """Time counts against turns and limits."""


@dataclass(frozen=True)
class Stopped:
    """Nobody could move, because nobody was connected to any worker or the store was out of reach.

    The time from then, or from the last commit if that is later, counts against no turn and no limit.
    """

    since: int


@dataclass(frozen=True)
class Closed:
    """This copy takes no more work. A socket that comes back gets a new one, if the room still exists."""

    reason: Refused


State = Running | Stopped | Closed
