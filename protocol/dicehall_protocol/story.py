"""What was worth telling about a finished game."""

from typing import TYPE_CHECKING

from msgspec import Struct

from dicehall_protocol.moment import Moment
from dicehall_protocol.party import Named
from dicehall_protocol.registry import union_of

if TYPE_CHECKING:
    AnyMoment = Moment
else:
    AnyMoment = union_of(Moment)


class Story(Struct, frozen=True):
    at: int  # when the game finished
    moments: list[AnyMoment]  # the most notable first; none after a plain game
    people: list[Named]  # those whom the moments are about
