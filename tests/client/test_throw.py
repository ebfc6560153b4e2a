"""Where dice come to rest, and what counts as a shake."""

import math
import random
from itertools import combinations, pairwise

import pytest

from tests.client.node import evaluate

GRAVITY = 9.8


def scatter(name, count, *room):
    chance = random.Random(1)
    throws = [[number, chance.choices(range(1, 7), k=count), *room] for number in range(1000)]
    found = evaluate("ui/scatter.js", f"module.{name}(...each)", throws)
    layouts = [tuple((spot["x"], spot["y"]) for spot in spots) for spots in found]
    assert len(set(layouts)) == len(layouts)
    assert min(math.dist(*pair) for layout in layouts for pair in combinations(layout, 2)) > 0.999
    return layouts


@pytest.mark.parametrize(("width", "depth"), [(4.2, 0), (4, 0.8), (4, 2.5), (6, 2.5)])
def test_dice_lie_apart_on_a_table_and_in_their_order(width, depth):
    for layout in scatter("scatterOnTable", 5, width, depth):
        assert all(0 <= x <= width and 0 <= y <= depth for x, y in layout)
        assert all(left < right for left, right in pairwise(layout))


def test_dice_lie_apart_inside_a_bowl():
    for layout in scatter("scatterInBowl", 6, 1.55, 0.9):
        assert all(math.hypot(x / 1.55, y / 0.9) < 1.001 for x, y in layout)


def swing(force, hertz, seconds=5):
    return [force * math.sin(2 * math.pi * hertz * tick / 60) for tick in range(round(60 * seconds))]


def test_a_shake_throws_once_and_a_walk_a_run_or_a_knock_does_not():
    rest = [0] * 60
    motions = {
        "a shake": (swing(22, 4, 0.7), 1),
        "a quick shake": (swing(30, 7, 0.5), 1),
        "a long shake": (swing(25, 4), 1),
        "two shakes": (swing(22, 4, 1) + rest + swing(22, 4, 1), 2),
        "a walk": (swing(7, 2), 0),
        "a run": ([max(force, -GRAVITY) for force in swing(20, 2.8)], 0),
        "a knock": ([40, -30, 20, -15], 0),
        "picking it up": (swing(16, 2, 0.5), 0),
    }
    readings = [[[0, 0, GRAVITY + force] for force in rest + forces] for forces, _ in motions.values()]
    count = "((shook) => each.filter((force, at) => shook(force, at * 16.7)).length)(module.shakeDetector())"
    found = dict(zip(motions, evaluate("ui/shake.js", count, readings), strict=True))
    assert found == {name: throws for name, (_, throws) in motions.items()}
