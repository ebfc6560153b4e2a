"""The suggested split of a budget."""

import json
import subprocess
from pathlib import Path

import pytest

SPLIT = (Path(__file__).parents[2] / "client/mooncake/setup/split.js").as_uri()


def split(*cases):
    """For each budget, list of counts and number of tables, the value of one prize of each tier."""
    script = f"""
        import {{ splitBudget }} from "{SPLIT}";
        const prizes = (counts) => counts.map((count, at) => ({{ tier: at + 1, name: "", count }}));
        const split = ([budget, counts, tables]) => splitBudget(budget, prizes(counts), tables);
        console.log(JSON.stringify({json.dumps(cases)}.map((each) => split(each).map(({{ each }}) => each))));
    """
    return json.loads(subprocess.check_output(["node", "--input-type=module", "--eval", script]))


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
