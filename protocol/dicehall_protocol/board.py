"""Players side by side, each at a table of their own: what they are told of each other."""

from typing import TYPE_CHECKING

from msgspec import Struct

from dicehall_protocol.base import Command, Number, Progress
from dicehall_protocol.party import Named
from dicehall_protocol.registry import union_of

MAX_IN_SMALL_ROOM = 12  # seats, up to which a board has everyone's row and follows every move
MAX_IN_CROWD = 1000

if TYPE_CHECKING:
    AnyProgress = Progress
else:
    AnyProgress = union_of(Progress)


class EndWait(Command, frozen=True, tag="end_wait"):
    """Have stand-ins finish every open card of this game."""

    game: Number


class Row(Struct, frozen=True):
    player: Named
    place: int  # shared by equal totals
    total: int
    done: int  # rounds played, even those that you may not see yet
    progress: AnyProgress
    since: int | None  # when their open turn began or last moved; 0 if that is secret; null with none open


class Board(Struct, frozen=True):
    """With same dice, all of it stops at the last round that you have played yourself."""

    players: int
    round: int  # that everyone is playing; 0 if each goes at their own pace
    ends_at: int | None  # of the round's timer
    awaited: list[Named]  # the first few of those who hold up the round or the result
    awaited_count: int
    wait_ended: bool
    rows: list[Row]  # best first: everyone, or in a crowd the leaders and your neighbours
