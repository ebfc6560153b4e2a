"""Who goes on from a bowl, and in what order its players finish."""

from collections.abc import Iterable, Mapping

from dicehall.games.state import Room
from dicehall_protocol.mooncake import Bowl, Mark


def everyone_at(bowl: Bowl) -> list[int]:
    return bowl.order + bowl.waiting


def cut(players: list[int], marks: Mapping[int, Mark], places: int) -> tuple[list[int], list[int]]:
    """Those who have a place, best first, and those tied for what places remain."""
    order = ranked(players, marks)
    bar = _strength(marks, order[places - 1])
    if len(order) == places or _strength(marks, order[places]) < bar:
        return order[:places], []
    clear = [player for player in order if _strength(marks, player) > bar]
    return clear, [player for player in players if _strength(marks, player) == bar]


def _strength(marks: Mapping[int, Mark], player: int) -> int:
    return marks[player].strength if player in marks else 0


def ranked(players: Iterable[int], *measures: Mapping[int, Mark]) -> list[int]:
    """Best first, by each measure in turn. Of equal throws, the earlier counts."""

    def merit(player: int) -> list[int]:
        first = measures[0].get(player)
        return [*(-_strength(marks, player) for marks in measures), first.number if first else 0]

    return sorted(players, key=merit)


def on_offer(bowl: Bowl) -> int:
    """How many go on: always fewer than sit at the table, however many have left it."""
    return min(bowl.places, max(1, len(everyone_at(bowl)) - 1))


def eligible(room: Room, bowl: Bowl) -> list[int]:
    """Who may take a place. A bot may win the last table, but advances only from one with no person."""
    players = everyone_at(bowl)
    return players if bowl.last else [player for player in players if not room.players[player].bot] or players


def going_on(room: Room, bowl: Bowl, ranking: list[int]) -> tuple[int, ...]:
    field = eligible(room, bowl)
    return tuple([player for player in ranking if player in field][: on_offer(bowl)])
