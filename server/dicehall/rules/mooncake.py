"""Mooncake (Bo Bing): what a throw of six dice is, what it wins, and which of two is better.

Ranks run from 1 (six 4s) to 16 (a pair) and mean the same under every rule set. A rule set
says how they are ordered and which of the six prize tiers each wins.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Literal, NamedTuple

Dice = Sequence[int]
Decider = Literal["rank", "face", "shape", "triples", "pairs", "sum", "tie"]

THROWS = 6**6
DEFAULT_STOCK = (1, 2, 4, 8, 16, 32)
ULTIMATES = frozenset({1, 2})


@dataclass(frozen=True, eq=False)  # hashed by identity, which keeps the look-up of a throw cheap
class RuleSet:
    order: tuple[int, ...]  # every rank, best first
    tiers: tuple[tuple[int, ...], ...]  # the ranks that win each tier, tier 1 first
    golden: bool = False  # 444411 beats every other throw
    four_fours_by_sum: bool = False  # beside four 4s, a pair is worth only its pips
    latest_counts: bool = False  # a player's latest tier-1 throw counts, even if it is worse


PHILIPPINE = RuleSet(
    order=tuple(range(1, 17)),
    tiers=((1, 2, 3, 4, 5, 6), (7, 8), (9,), (10,), (11,), (12,)),
)
XIAMEN = RuleSet(
    order=(1, 2, 3, 4, 5, 6, 7, 10, 9, 11, 12, 8, 13, 14, 15, 16),
    tiers=((1, 2, 3, 4, 5, 6), (7,), (10,), (9,), (11,), (12,)),
    golden=True,
    four_fours_by_sum=True,
    latest_counts=True,
)
RULE_SETS = {"philippine": PHILIPPINE, "xiamen": XIAMEN}


class Row(NamedTuple):
    """A line of the rank chart."""

    rank: int
    golden: bool
    tier: int | None
    dice: tuple[int, ...]  # an example
    match: tuple[int, ...]  # the positions in the example that make the rank
    ways: int  # out of THROWS


def rank(dice: Dice) -> int:
    """The best of the sixteen ranks that the throw fits."""
    return _look_up(dice, PHILIPPINE).rank


def strength(dice: Dice, rules: RuleSet = PHILIPPINE) -> int:
    """Larger for the better throw, equal for a tie; positive, and exact in JavaScript."""
    return _look_up(dice, rules).strength


def tier(dice: Dice, rules: RuleSet = PHILIPPINE) -> int | None:
    """The tier of prize that the throw wins, if any."""
    return _look_up(dice, rules).tier


def golden(dice: Dice, rules: RuleSet = PHILIPPINE) -> bool:
    """Whether this is 状元插金花, 444411 under rules that put it above all else."""
    return _look_up(dice, rules).golden


def match(dice: Dice, rules: RuleSet = PHILIPPINE) -> tuple[int, ...]:
    """The positions of the dice that made the rank; all six of a golden throw."""
    faces = _look_up(dice, rules).matched
    return tuple(position for position, face in enumerate(dice) if face in faces)


def decider(a: Dice, b: Dice, rules: RuleSet = PHILIPPINE) -> Decider:
    """The first comparison that separates two throws."""
    steps = zip(_STEPS, _look_up(a, rules).merits, _look_up(b, rules).merits, strict=True)
    return next((step for step, ours, theirs in steps if ours != theirs), "tie")


@cache
def chart(rules: RuleSet = PHILIPPINE) -> tuple[Row, ...]:
    """Every kind of throw, best first."""
    kinds: dict[int, list[tuple[int, ...]]] = {}
    for dice, throw in _throws(rules).items():
        kinds.setdefault(throw.merits[0], []).append(dice)
    return tuple(_row(kinds[standing], rules) for standing in sorted(kinds, reverse=True))


_STEPS: tuple[Decider, ...] = ("rank", "face", "shape", "triples", "pairs", "sum")


class _Throw(NamedTuple):
    rank: int
    tier: int | None
    golden: bool
    matched: frozenset[int]  # faces
    merits: tuple[int, ...]  # one for each of _STEPS, larger being better
    strength: int


def _look_up(dice: Dice, rules: RuleSet) -> _Throw:
    throws = _throws(rules)
    try:
        return throws[tuple(sorted(dice))]
    except (KeyError, TypeError):
        raise ValueError(f"a throw is six dice, each from 1 to 6, not {dice!r}") from None


@cache
def _throws(rules: RuleSet) -> dict[tuple[int, ...], _Throw]:
    """All 462 throws that differ in more than order, keyed by their sorted dice."""
    return {dice: _judge(dice, rules) for dice in combinations_with_replacement(range(1, 7), 6)}


def _judge(dice: tuple[int, ...], rules: RuleSet) -> _Throw:
    counts = Counter(dice)
    rank, face = _classify(counts)
    golden = rules.golden and dice == (1, 1, 4, 4, 4, 4)
    tier = next((tier for tier, ranks in enumerate(rules.tiers, 1) if rank in ranks), None)

    others = sorted((other for other in counts if other != face), reverse=True)
    triples = [other for other in others if counts[other] == 3]
    pairs = [other for other in others if counts[other] == 2]
    if rank == 6 and rules.four_fours_by_sum:
        pairs = []
    rest = sum(other * counts[other] for other in others if other not in triples + pairs)
    shape = 3 if len(triples + pairs) > 1 else 2 if triples else 1 if pairs else 0
    standing = len(rules.order) + 1 if golden else len(rules.order) - rules.order.index(rank)

    merits = (standing, face, shape, _number(triples, 7), _number(pairs, 7), rest)
    matched = counts if golden or rank == 7 else [face] if face else triples + pairs
    return _Throw(rank, tier, golden, frozenset(matched), merits, _number(merits, 7**3))


def _classify(counts: Counter[int]) -> tuple[int, int]:
    """The rank, and the face of its main match (0 where it has none)."""
    face, most = counts.most_common(1)[0]
    sets = sorted((count for count in counts.values() if count > 1), reverse=True)
    if most == 6:
        return {4: 1, 1: 2}.get(face, 3), face
    if most == 5:
        return (4 if face == 4 else 5), face
    if most == 4:
        return (6 if face == 4 else 9), face
    if most == 1:
        return 7, 0
    if counts[4]:
        return 13 - counts[4], 4
    if sets == [3, 3]:
        return 8, 0
    if len(sets) > 1:
        return (13 if len(sets) == 3 else 14), 0
    return (15 if most == 3 else 16), 0


def _number(digits: Sequence[int], base: int) -> int:
    return sum(digit * base**place for place, digit in enumerate(reversed(digits)))


def _row(kind: list[tuple[int, ...]], rules: RuleSet) -> Row:
    throws = _throws(rules)
    # The clearest example has nothing matched by accident, and its match comes first.
    plainest = max(kind, key=lambda dice: (len(set(dice)), throws[dice].strength))
    throw = throws[plainest]
    example = tuple(sorted(plainest, key=lambda face: (face not in throw.matched, -plainest.count(face))))
    ways = sum(factorial(6) // prod(map(factorial, Counter(dice).values())) for dice in kind)
    return Row(throw.rank, throw.golden, throw.tier, example, match(example, rules), ways)
