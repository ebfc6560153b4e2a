"""The people of a standing room. They stay members while they are away, but then take up no seat."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from dicehall.games.registry import format_of, game_of
from dicehall.games.state import Room
from dicehall.games.text import look_of
from dicehall_protocol.base import Player


def member_of(player: Player) -> int:
    return player.member or player.id


def names(room: Room) -> dict[int, str]:
    return {member_of(player): player.name for player in room.people()}


def returning(room: Room, name: str) -> int | None:
    """The member who gave up their seat under this name, if one did."""
    member = room.former_members.get(look_of(name))
    return None if member is None or member in names(room) else member


def with_avatar(room: Room, newcomer: Player) -> Player:
    """Ids climb as people and bots come and go, and pictures repeat, so a newcomer takes the first free one.

    A crowd's guests know each other by id alone, and keep the picture that goes with it.
    """
    if not format_of(room.settings).small_room:
        return newcomer
    taken = {player.avatar or member_of(player) for player in room.people()}
    free = next(number for number in count(1) if number not in taken)
    return replace(newcomer, avatar=None if free == member_of(newcomer) else free)


def left_out(room: Room, sit_out: Collection[int]) -> set[int]:
    """Who watches the next game from the bench."""
    away = {player.id for player in room.people() if player.away}
    # With no stand-ins the room waits for people, so being away at the start is no sign of missing the game.
    if room.settings.keep and game_of(room.settings).has_stand_ins(room):
        absent = away
    else:
        absent = away.intersection(sit_out) if format_of(room.settings).small_room else set()
    # If there are more members than seats, those who are here go first, and then those who just watched.
    wanted = [player for player in room.people() if player.id not in absent]
    wanted.sort(key=lambda player: (player.away, not player.benched))
    return absent.union(player.id for player in wanted[room.settings.seats :])
