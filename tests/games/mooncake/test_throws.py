"""What one throw wins: ordinary prizes, the Grand Prize and its steals, void throws and ultimates."""

import pytest

from dicehall.games.dice import Draw
from dicehall_protocol.mooncake import Awarded, Prize, Throw
from tests.support.dice import VOID, faces
from tests.support.table import NOTHING, mooncake, of, prizes


def bowl(**rules):
    return mooncake("Ann Ben Cy", **rules).start()


def awards(game, events):
    return [(game.names([award.player]), award.tier, award.why) for award in of(Awarded, events)]


@pytest.mark.parametrize(
    ("dice", "philippine", "xiamen"),
    [
        ("444444", 1, 1),
        ("333334", 1, 1),
        ("444412", 1, 1),
        ("123456", 2, 2),
        ("222333", 2, None),
        ("222244", 3, 4),
        ("444222", 4, 3),
        ("441122", 5, 5),
        ("412233", 6, 6),
        ("112233", None, None),
        (NOTHING, None, None),
    ],
)
def test_a_throw_wins_one_prize_of_its_best_ranks_tier(dice, philippine, xiamen):
    for rules, tier in ("philippine", philippine), ("xiamen", xiamen):
        game = bowl(rules=rules)
        game.throw(dice)
        assert game.won() == ({"Ann": [tier]} if tier else {})


def test_the_default_stock_is_won_in_sixty_three_good_throws():
    game = bowl()
    for dice, count in {"412233": 32, "441122": 16, "444222": 8, "222244": 4, "123456": 2}.items():
        game.throw(*[dice] * count)
    assert game.room.phase == "playing"
    game.throw("444412")
    assert (game.winners, len(of(Awarded, game.log))) == ("Cy", 63)


def test_an_empty_tier_pays_nothing_and_no_lower_prize_either():
    game = bowl(prizes=prizes(1, 1, 0, 0, 0, 5))
    events = game.throw("123456", "654321", "222244")
    assert awards(game, events) == [("Ann", 2, "throw")]


def test_the_items_of_a_tier_go_in_the_order_listed():
    game = bowl(prizes=(Prize(6, "Tea", 1), Prize(2, "Fan", 1), Prize(6, "Pen", 2)))
    lines = [award.line for award in of(Awarded, game.throw(*["412233"] * 4))]
    assert [game.table().stock[line].name for line in lines] == ["Tea", "Pen", "Pen"]


def test_the_grand_prize_exists_even_if_only_as_a_title():
    game = bowl(prizes=prizes(0, 1))
    game.throw("123456")
    assert game.room.phase == "playing"
    game.throw("444412")
    assert game.winners == "Ben"


@pytest.mark.parametrize(
    ("second", "holder", "outcome", "decider"),
    [
        ("555552", "Ben", "beats", "rank"),
        ("444422", "Ben", "beats", "shape"),
        ("444465", "Ben", "beats", "sum"),
        ("444435", "Ann", "ties", "tie"),
        ("444412", "Ann", "loses", "sum"),
    ],
)
def test_only_a_strictly_better_throw_steals_and_the_reason_is_given(second, holder, outcome, decider):
    game = bowl()
    game.throw("444426", second)
    versus = game.table().thrown.versus
    assert (game.won(), versus.outcome, versus.decider) == ({holder: [1]}, outcome, decider)


def test_the_holders_better_throw_raises_the_mark_and_a_worse_one_leaves_it():
    game = bowl()
    events = game.throw("444412", NOTHING, NOTHING, "555552", "444466", NOTHING, "444412", "444466")
    assert awards(game, events) == [("Ann", 1, "throw")]
    assert game.table().leader.dice == faces("555552")


def test_without_steals_the_first_throw_keeps_the_grand_prize():
    game = bowl(steals=False)
    game.throw("444412", "444444")
    assert game.won() == {"Ann": [1]}


def test_a_void_throw_wins_nothing_and_loses_the_turn():
    game = bowl(out_of_bowl=20, ultimate="everything")
    game.dice = lambda *roll: Draw(faces("444444"), 19)
    thrown, _ = game.move(Throw(game.step()))
    assert (thrown.rank, game.won(), game.at_turn()) == (0, {}, "Ben")


@pytest.mark.parametrize("percent", [0, 1, 20])
def test_a_die_leaves_the_bowl_as_often_as_the_host_set(percent):
    game = bowl(out_of_bowl=percent)
    game.dice = lambda key, table, number: Draw(faces(NOTHING), number % 100)
    assert [game.move(Throw(game.step()))[0].rank for _ in range(100)].count(0) == percent


@pytest.mark.parametrize("dice", ["444444", "111111"])
@pytest.mark.parametrize(
    ("ultimate", "steals", "won", "champion"),
    [
        ("unclaimed", True, {"Ben": [2], "Cy": [1, 2, 6]}, "Cy"),
        ("unclaimed", False, {"Ann": [1], "Ben": [2], "Cy": [2, 6]}, "Ann"),
        ("everything", True, {"Cy": [1, 2, 2, 6]}, "Cy"),
        ("everything", False, {"Cy": [1, 2, 2, 6]}, "Cy"),
    ],
)
def test_an_ultimate_meets_a_held_grand_prize(dice, ultimate, steals, won, champion):
    game = bowl(ultimate=ultimate, steals=steals, last_lap=True, prizes=prizes(1, 2, 0, 0, 0, 1))
    game.throw("444412", "123456", dice)
    assert (game.won(), game.winners) == (won, champion)
    assert game.names([game.table().leader.player]) == champion


@pytest.mark.parametrize("ultimate", ["unclaimed", "everything"])
def test_an_ultimate_takes_an_unclaimed_grand_prize_even_without_steals(ultimate):
    game = bowl(ultimate=ultimate, steals=False, prizes=prizes(1, 1))
    game.throw("111111")
    assert (game.won(), game.winners) == ({"Ann": [1, 2]}, "Ann")


@pytest.mark.parametrize(("ultimate", "dice"), [("off", "444444"), ("everything", "666666")])
def test_six_alike_is_otherwise_an_ordinary_throw_of_tier_one(ultimate, dice):
    game = bowl(ultimate=ultimate)
    game.throw(dice)
    assert (game.won(), game.at_turn()) == ({"Ann": [1]}, "Ben")


def test_in_xiamen_the_golden_throw_beats_six_fours():
    game = bowl(rules="xiamen")
    game.throw("444444", "414144", "444444")
    assert (game.holder(), game.table().leader.golden) == ("Ben", True)


def test_in_xiamen_the_golden_throw_is_no_ultimate_and_yields_to_one():
    game = bowl(rules="xiamen", ultimate="unclaimed")
    game.throw("444411", "111111")
    assert (game.winners, game.table().thrown.versus) == ("Ben", None)


def test_in_xiamen_four_fours_compare_by_the_sum_of_the_rest():
    game = bowl(rules="xiamen")
    game.throw("444422", "444465")
    assert game.holder() == "Ben"


def test_in_xiamen_the_lead_falls_back_when_its_holder_throws_worse():
    game = bowl(rules="xiamen")
    game.throw("555552", "444423", "444456")
    assert awards(game, game.throw("444412")) == [("Cy", 1, "fell_back")]
    assert game.table().leader.dice == faces("444456")


def test_in_xiamen_only_each_players_latest_throw_can_inherit_the_lead():
    game = bowl(rules="xiamen")
    game.throw("555552", "444423", "444456", NOTHING, NOTHING, "444413", "444412")
    assert game.holder() == "Ben"


def test_in_xiamen_the_lead_falls_back_to_the_earlier_of_equal_throws():
    game = bowl(rules="xiamen")
    game.throw("555552", "444412", "444435", NOTHING, "444426", NOTHING, "444412")
    assert game.holder() == "Cy"


@pytest.mark.parametrize("worse", ["444456", "444435"])
def test_in_xiamen_a_holder_who_is_still_best_or_tied_keeps_the_lead_at_the_lower_mark(worse):
    game = bowl(rules="xiamen")
    game.throw("555552", "444426", NOTHING, worse)
    assert (game.holder(), game.table().leader.dice) == ("Ann", faces(worse))


@pytest.mark.parametrize("dice", [VOID, "123456"])
def test_in_xiamen_a_throw_below_tier_one_leaves_the_lead_alone(dice):
    game = bowl(rules="xiamen", out_of_bowl=5)
    game.throw("555552", "444426", NOTHING, dice)
    assert (game.holder(), game.table().leader.dice) == ("Ann", faces("555552"))
