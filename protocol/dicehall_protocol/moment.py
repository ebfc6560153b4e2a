"""What each game's notable moments have in common."""

from msgspec import Struct


class Moment(Struct, frozen=True, kw_only=True, tag_field="game"):
    player: int | None = None  # whom it is about
    other: int | None = None  # at whose expense
