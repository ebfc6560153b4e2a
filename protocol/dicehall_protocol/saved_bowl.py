"""A bowl's rules, prizes and names, carried in a link to a room that is opened later."""

from typing import Annotated

from msgspec import Meta, Struct

from dicehall_protocol.base import Name
from dicehall_protocol.mooncake import MAX_AT_ONE_BOWL, MooncakeSettings


class SavedBowl(Struct, frozen=True):
    settings: MooncakeSettings
    names: Annotated[list[Name], Meta(max_length=MAX_AT_ONE_BOWL)]  # in the order of play


class NextYear(Struct, frozen=True):
    saved: str  # a SavedBowl as JSON, compressed by zlib, in URL-safe Base64
    url: str  # of the home page, with `saved` in its fragment


class FromSaved(Struct, frozen=True):
    saved: str
