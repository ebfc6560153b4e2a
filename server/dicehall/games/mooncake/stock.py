"""Lists of prizes, and their even split between tables."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from dicehall.rules.mooncake import DEFAULT_STOCK
from dicehall_protocol.mooncake import MAX_TABLE_PRIZES, Contest, MooncakeSettings, Prize

TIERS = range(1, 7)
GRAND = 1

Item = tuple[int, str, float | None]  # a tier, a name and a value

_DEFAULT = tuple(Prize(tier, "", count) for tier, count in zip(TIERS, DEFAULT_STOCK, strict=True))


def listed(settings: MooncakeSettings) -> list[Prize]:
    return gather(_DEFAULT if settings.prizes is None else settings.prizes)


def item_of(prize: Prize) -> Item:
    return prize.tier, prize.name, prize.value


def tally(prizes: Iterable[Prize]) -> Counter[Item]:
    counts: Counter[Item] = Counter()
    for prize in prizes:
        counts[item_of(prize)] += prize.count
    return counts


def gather(prizes: Iterable[Prize]) -> list[Prize]:
    """One line an item, best tier first, and otherwise in the order given."""
    return _lines(tally(prizes))


def awards_by_tier(prizes: list[Prize]) -> list[int]:
    """The Grand Prize is one award, whatever it holds."""
    return [1, *(sum(prize.count for prize in prizes if prize.tier == tier) for tier in TIERS[1:])]


def split(prizes: list[Prize], tables: int) -> tuple[list[list[Prize]], list[Prize]]:
    """Each table's stock, and what is left over. Tables get equally many of a tier, dealt like cards."""
    hands: list[Counter[Item]] = [Counter() for _ in range(tables)]
    spare: Counter[Item] = Counter()
    space = MAX_TABLE_PRIZES
    for tier in TIERS:
        pile = tally(prize for prize in prizes if prize.tier == tier)
        units = pile.elements()
        share = min(pile.total() // tables, space)
        space -= share
        for dealt, item in enumerate(islice(units, share * tables)):
            hands[dealt % tables][item] += 1
        spare.update(units)
    return [_lines(hand) for hand in hands], _lines(spare)


def is_split(settings: MooncakeSettings) -> bool:
    """Whether the list is a whole banquet's. The default stock is always one table's."""
    return settings.split_prizes and settings.playoffs == "banquet" and settings.prizes is not None


def first_round(settings: MooncakeSettings, tables: int) -> tuple[list[list[Prize]], list[Prize]]:
    """The stocks of a banquet's first tables, and what is left over."""
    prizes = listed(settings)
    stocks, spare = split(prizes, tables) if is_split(settings) else ([prizes] * tables, [])
    if tables == 1:  # it is the final too
        return [gather([*stocks[0], *settings.final_prizes])], spare
    return stocks, spare


def for_round(settings: MooncakeSettings, first: bool, tables: int) -> tuple[Contest, list[list[Prize]]]:
    """What a round's tables play, and for which stocks."""
    banquet = settings.table_size and settings.playoffs == "banquet"
    if banquet and first:
        return "prizes", first_round(settings, tables)[0]
    if tables > 1:
        return "heat", [[]] * tables
    if banquet:
        return "final", [gather(settings.final_prizes)]
    return "prizes", [listed(settings)]


def _lines(counts: Counter[Item]) -> list[Prize]:
    lines = (Prize(tier, name, count, value=value) for (tier, name, value), count in counts.items())
    return sorted(lines, key=lambda prize: prize.tier)
