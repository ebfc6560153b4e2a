"""The suggested split of a budget."""

import pytest

from tests.client.node import evaluate


def split(*cases):
    """For each budget, list of counts and number of tables, the value of one prize of each tier."""
    given = [
        (budget, [{"tier": tier, "name": "", "count": count} for tier, count in enumerate(counts, 1)], tables)
        for budget, counts, tables in cases
    ]
    splits = evaluate("mooncake/setup/split.js", "module.splitBudget(...each)", given)
    return [[tier["each"] for tier in tiers] for tiers in splits]


def test_each_award_is_worth_about_two_of_the_next_tier():
    usual = [1, 2, 4, 8, 16, 32]
    one, party, bundle = split(
        (9600, usual, 1), (96_000, [10 * count for count in usual], 10), (600, [4, 2], 1)
    )
    assert one == party == [1600, 800, 400, 200, 100, 50]
    assert bundle == [75, 150]  # the four items are one award


def test_a_split_spends_most_of_any_budget_and_never_more():
    stocks = ([1, 2, 4, 8, 16, 32], [3, 1, 1, 7, 50, 200], [1])
    cases = [(budget, counts, 1) for budget in (99.99, 777, 12_345, 10**9) for counts in stocks]
    for (budget, counts, _), values in zip(cases, split(*cases), strict=True):
        spent = sum(count * value for count, value in zip(counts, values, strict=True))
        assert 0.9 * budget <= spent <= budget or spent == pytest.approx(budget)
