"""Dealing many players to tables."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

Group = Sequence[int]  # players who share a device, and so are best kept together
TableCards = Sequence[tuple[int, int]]  # each player who holds a table card, and its number


class Sizes(NamedTuple):
    usual: int
    most: int


def even_sizes(players: int, tables: int) -> list[int]:
    size, larger = divmod(players, tables)
    return [size + (table < larger) for table in range(tables)]


def tables_for(players: int, size: int) -> int:
    return ceil(players / size)


def deal_evenly(groups: Sequence[Group], bots: Sequence[int], size: int) -> list[list[int]]:
    """Tables whose sizes differ by at most one, with the people spread over them before the bots."""
    players = sum(map(len, groups)) + len(bots)
    sizes = even_sizes(players, tables_for(players, size))
    tables: list[list[int]] = [[] for _ in sizes]
    _fill(tables, sizes, groups, bots)
    return tables


def deal(
    cards: TableCards, groups: Sequence[Group], bots: Sequence[int], sizes: Sizes
) -> dict[int, list[int]]:
    """A round's tables, by number. Those who hold a table card sit at that table."""
    (carded, placed), size = _by_card(cards, sizes.most), sizes.usual
    if not carded:
        return dict(enumerate(deal_evenly(groups, bots, size), 1))
    loose = [(player,) for group in groups for player in group if player not in placed]
    extra = _extra_tables(carded, len(loose) + len(bots), size)
    numbers = [number for number in range(1, len(carded) + extra + 1) if number not in carded][:extra]
    tables: dict[int, list[int]] = carded | {number: [] for number in numbers}
    _fill(list(tables.values()), [sizes.most + 1] * len(tables), loose, bots)
    return dict(sorted(tables.items()))


def empty_places(cards: TableCards, players: int, sizes: Sizes) -> int:
    """How many more it would take to fill every first-round table."""
    (carded, placed), size = _by_card(cards, sizes.most), sizes.usual
    if not carded:
        return -players % size
    places = sum(max(size, len(table)) for table in carded.values())
    return max(0, places + _extra_tables(carded, players - len(placed), size) * size - players)


def _by_card(cards: TableCards, most: int) -> tuple[dict[int, list[int]], set[int]]:
    """The tables that cards make, and who is at them.

    A card that one person holds makes no table, and a full table takes no more.
    """
    asked: dict[int, list[int]] = {}
    for player, card in cards:
        asked.setdefault(card, []).append(player)
    tables = {card: players[:most] for card, players in sorted(asked.items()) if len(players) > 1}
    return tables, {player for players in tables.values() for player in players}


def _extra_tables(carded: dict[int, list[int]], loose: int, size: int) -> int:
    """How many tables must be added for those with no card. One straggler joins a full table instead."""
    free = sum(max(0, size - len(players)) for players in carded.values())
    return tables_for(max(0, loose - free), size) if loose > 1 else 0


def _fill(tables: list[list[int]], sizes: list[int], groups: Sequence[Group], bots: Sequence[int]) -> None:
    for group in [*sorted(groups, key=len, reverse=True), *((bot,) for bot in bots)]:
        at = None
        for player in group:
            if at is None or len(tables[at]) == sizes[at]:
                open_tables = (index for index, table in enumerate(tables) if len(table) < sizes[index])
                at = min(open_tables, key=lambda index: len(tables[index]))
            tables[at].append(player)
