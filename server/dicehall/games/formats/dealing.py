"""Dealing many players to tables."""

from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import ceil
from typing import NamedTuple

Group = Sequence[int]  # players who share a device, and so are best kept together
TableCards = Mapping[int, Sequence[int]]  # by a table card's number, its holders in the order that they came

FEWEST_AT_TABLE = 2


class Sizes(NamedTuple):
    usual: int
    most: int
    tables: int | None = None  # if a host has fixed their number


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
    players, carded = sum(map(len, groups)) + len(bots), _carded(cards, sizes)
    numbers = table_numbers(cards, players, sizes)
    tables = {number: list(cards.get(number, ())[: sizes.most]) for number in numbers}
    placed = {player for table in tables.values() for player in table}
    loose: list[Group] = [[player for player in group if player not in placed] for group in groups]
    if carded:
        loose = [(player,) for group in loose for player in group]
    places = [sizes.most + 1] * len(tables) if carded else even_sizes(players, len(tables))
    _fill(list(tables.values()), places, loose, bots)
    if sizes.tables:
        _make_playable(list(tables.values()))
    return dict(sorted(tables.items()))


def table_numbers(cards: TableCards, players: int, sizes: Sizes) -> list[int]:
    """A card that two hold makes a table. A lone holder's only numbers a table that is needed anyway."""
    if sizes.tables:
        return list(range(1, sizes.tables + 1))
    carded = _carded(cards, sizes)
    extra = _extra_tables(carded, players, sizes.usual) if carded else tables_for(players, sizes.usual)
    lone = sorted(cards.keys() - carded.keys(), key=lambda card: cards[card][0])
    candidates = dict.fromkeys([*lone, *range(1, len(carded) + extra + 1)])
    return [*sorted(carded), *[number for number in candidates if number not in carded][:extra]]


def empty_places(cards: TableCards, players: int, sizes: Sizes) -> int:
    """How many more it would take to fill every first-round table."""
    carded, size = _carded(cards, sizes), sizes.usual
    if not carded and not sizes.tables:
        return -players % size
    others = sizes.tables - len(carded) if sizes.tables else _extra_tables(carded, players, size)
    return max(0, sum(max(size, held) for held in carded.values()) + others * size - players)


def _carded(cards: TableCards, sizes: Sizes) -> dict[int, int]:
    """The tables that cards make, and how many are at each. A full table takes no more."""
    return {
        card: min(len(holders), sizes.most)
        for card, holders in cards.items()
        if len(holders) >= FEWEST_AT_TABLE and card <= (sizes.tables or card)
    }


def _extra_tables(carded: dict[int, int], players: int, size: int) -> int:
    """How many tables must be added for those with no card. One straggler joins a full table instead."""
    loose, free = players - sum(carded.values()), sum(max(0, size - held) for held in carded.values())
    return tables_for(max(0, loose - free), size) if loose > 1 else 0


def _fill(tables: list[list[int]], sizes: list[int], groups: Sequence[Group], bots: Sequence[int]) -> None:
    """Each group goes to the smallest table that has a place, and runs over to the next."""
    smallest = [(len(table), at) for at, table in enumerate(tables) if len(table) < sizes[at]]
    heapify(smallest)
    for group in [*sorted(groups, key=len, reverse=True), *((bot,) for bot in bots)]:
        unseated = group
        while unseated:
            taken, at = heappop(smallest)
            tables[at] += unseated[: sizes[at] - taken]
            unseated = unseated[sizes[at] - taken :]
            if len(tables[at]) < sizes[at]:
                heappush(smallest, (len(tables[at]), at))


def _make_playable(tables: list[list[int]]) -> None:
    """Where cards have left a table short, the last to come to the largest tables move over."""
    for table in tables:
        while len(table) < FEWEST_AT_TABLE:
            table.append(max(tables, key=len).pop())
