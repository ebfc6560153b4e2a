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


def deal(
    cards: TableCards, groups: Sequence[Group], bots: Sequence[int], sizes: Sizes
) -> dict[int, list[int]]:
    """A round's tables, by number, with the people spread over them before the bots.

    Those who hold a table card sit at that table. Unless cards make tables, sizes differ by at most one.
    """
    players = sum(map(len, groups)) + len(bots)
    carded, _ = _by_card(cards, sizes.most)
    holders = {card: [player] for player, card in cards} | carded
    tables = {number: holders.get(number, []) for number in table_numbers(cards, players, sizes)}
    placed = {player for table in tables.values() for player in table}
    loose: list[Group] = [[player for player in group if player not in placed] for group in groups]
    if carded:
        loose = [(player,) for group in loose for player in group]
    places = [sizes.most + 1] * len(tables) if carded else even_sizes(players, len(tables))
    _fill(list(tables.values()), places, loose, bots)
    return dict(sorted(tables.items()))


def table_numbers(cards: TableCards, players: int, sizes: Sizes) -> list[int]:
    """A card that two hold makes a table. A lone holder's only numbers a table that is needed anyway."""
    carded, placed = _by_card(cards, sizes.most)
    extra = (
        _extra_tables(carded, players - len(placed), sizes.usual)
        if carded
        else tables_for(players, sizes.usual)
    )
    candidates = dict.fromkeys([*(card for _, card in cards), *range(1, len(carded) + extra + 1)])
    return [*carded, *[number for number in candidates if number not in carded][:extra]]


def empty_places(cards: TableCards, players: int, sizes: Sizes) -> int:
    """How many more it would take to fill every first-round table."""
    (carded, placed), size = _by_card(cards, sizes.most), sizes.usual
    if not carded:
        return -players % size
    places = sum(max(size, len(table)) for table in carded.values())
    return max(0, places + _extra_tables(carded, players - len(placed), size) * size - players)


def _by_card(cards: TableCards, most: int) -> tuple[dict[int, list[int]], set[int]]:
    """The tables that cards make, and who is at them. A full table takes no more."""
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
