"""How long a stock of prizes takes to win.

Imagine that throws arrive at random, one per unit of time on average. That leaves the mean
number of throws equal to the mean time, and makes the tiers independent: each runs out at a
gamma-distributed time. The mean of the latest is the integral of P(some tier is still open).
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import lgamma, sqrt
from statistics import NormalDist

import numpy as np
from numpy.polynomial.legendre import leggauss
from numpy.typing import NDArray

from dicehall.rules.mooncake import PHILIPPINE, THROWS, RuleSet, chart

_NODES, _WEIGHTS = leggauss(48)
_SPREAD = 8  # standard deviations; the tails beyond hold less than 1e-14


def expected_throws(stock: Sequence[int], rules: RuleSet = PHILIPPINE, void_chance: float = 0.0) -> float:
    """The mean number of throws, void ones included, until every prize is won.

    `stock` counts the awards in each tier, tier 1 first. Limits, ultimates and a last lap are left out.
    """
    if len(stock) != len(rules.tiers) or min(stock) < 0:
        raise ValueError(f"a stock is six counts, none negative, not {stock!r}")
    if not 0 <= void_chance < 1:
        raise ValueError(f"the chance of a void throw must be at least 0 and below 1, not {void_chance!r}")

    tiers = [(count, _chance(tier, rules)) for tier, count in enumerate(stock, 1) if count]
    # Before `start` some tier is surely open, and after its end each is surely empty.
    start = max([0.0, *((count - _SPREAD * sqrt(count)) / chance for count, chance in tiers)])
    ends = [(count + _SPREAD * sqrt(count) + 30) / chance for count, chance in tiers]

    mean = start
    for low, high in pairwise([start, *sorted(end for end in ends if end > start)]):
        times = low + (high - low) * (_NODES + 1) / 2
        all_empty = np.ones_like(times)
        for (count, chance), end in zip(tiers, ends, strict=True):
            if end > low:
                all_empty *= 1 - _fewer_than(count, chance * times)
        mean += (high - low) / 2 * float(_WEIGHTS @ (1 - all_empty))
    return mean / (1 - void_chance)


def throws_at_longest(stock: Sequence[int], rules: RuleSet, tables: int) -> float:
    """Roughly the median number of throws that the longest of so many games takes, each for this stock.

    It is quick enough to ask of every table each second. It takes the slowest tier alone, by Wilson and
    Hilferty's approximation of a gamma quantile.
    """
    z = NormalDist().inv_cdf(0.5 ** (1 / tables))
    tiers = ((count, _chance(tier, rules)) for tier, count in enumerate(stock, 1) if count)
    return max((n / p * (1 - 1 / (9 * n) + z / (3 * sqrt(n))) ** 3 for n, p in tiers), default=0)


@cache
def _chance(tier: int, rules: RuleSet) -> float:
    return sum(row.ways for row in chart(rules) if row.tier == tier) / THROWS


def _fewer_than(count: int, means: NDArray[np.float64]) -> NDArray[np.float64]:
    """P(Poisson < count), for means no more than _SPREAD deviations below the count."""
    wins = np.arange(max(0, int(count - 2 * _SPREAD * sqrt(count))), count)
    log_factorials = np.array([lgamma(won + 1) for won in wins.tolist()])
    terms = np.exp(np.outer(np.log(means), wins) - means[:, None] - log_factorials)
    return np.asarray(terms.sum(axis=1))
