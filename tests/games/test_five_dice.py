import pytest

from dicehall.rules.five_dice import BOXES, LOWER
from dicehall_protocol.five_dice import Hint, Roll, Score
from dicehall_protocol.room import Finished
from tests.support.dice import faces
from tests.support.table import HOST, five_dice, of

JUNK = "12246"


def solo(**filled):
    game = five_dice("Ann").start()
    if filled:
        game.fill(**filled)
    return game


def card(game):
    return game.table().cards[1]


def test_held_dice_stay_and_may_be_released_again():
    game = solo()
    game.roll("66123")
    assert game.roll("11645", hold=(1, 0, 1)).dice == faces("66645")
    assert game.roll("23111", hold=(3, 4)).dice == faces("23145")


def test_a_turn_has_at_most_three_rolls():
    game = solo()
    for _ in range(3):
        game.roll(JUNK)
    assert game.refusal("Ann", Roll(game.step())) == "illegal"


def test_nothing_is_held_or_filled_before_the_first_roll():
    game = solo(chance=JUNK)
    assert game.refusal("Ann", Roll(game.step(), (0,))) == "illegal"
    assert game.refusal("Ann", Score(game.step(), "ones")) == "illegal"


def test_a_roll_of_no_dice_is_not_spent():
    game = solo()
    game.roll(JUNK)
    assert game.refusal("Ann", Roll(game.step(), (0, 1, 2, 3, 4))) == "illegal"


@pytest.mark.parametrize("box", ["chance", "sevens"])
def test_only_an_open_box_can_be_filled(box):
    game = solo(chance=JUNK)
    game.roll(JUNK)
    assert game.refusal("Ann", Score(game.step(), box)) == "illegal"


def test_a_box_whose_need_is_not_met_is_filled_for_zero():
    assert card(solo(yacht=JUNK, full_house="22223")).boxes == {"yacht": 0, "full_house": 0}


@pytest.mark.parametrize("who", ["Ben", HOST, "Spectator"])
def test_only_the_player_at_turn_moves(who):
    game = five_dice("Ann Ben").start()
    assert game.refusal(who, Roll(game.step())) == "not_your_turn"


@pytest.mark.parametrize(("ones", "upper", "bonus"), [("11123", 63, 35), ("11223", 62, 0)])
def test_sixty_three_upstairs_earns_thirty_five(ones, upper, bonus):
    game = solo(sixes="66612", fives="55512", fours="44412", threes="33312", twos="22213", ones=ones)
    assert (card(game).upper, card(game).upper_bonus, card(game).total) == (upper, bonus, upper + bonus)


def test_five_alike_is_no_joker_and_no_full_house_while_the_yacht_box_is_open():
    game = solo()
    rolled = game.roll("44444")
    assert (rolled.joker, rolled.options["yacht"], rolled.options["full_house"]) == (None, 50, 0)
    game.move(Score(game.step(), "fours"))
    assert card(game).total == 20


yachts = pytest.mark.parametrize(("yacht", "bonus"), [("55555", 100), (JUNK, 0)])


@yachts
def test_a_joker_must_take_its_upper_box(yacht, bonus):
    game = solo(yacht=yacht)
    rolled = game.roll("44444")
    assert (rolled.joker, rolled.options) == ("upper", {"fours": 20})
    assert game.refusal("Ann", Score(game.step(), "large_straight")) == "illegal"
    game.move(Score(game.step(), "fours"))
    assert card(game).yacht_bonus == bonus


@yachts
@pytest.mark.parametrize(
    ("box", "points"),
    {
        "three_kind": 20,
        "four_kind": 20,
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "chance": 20,
    }.items(),
)
def test_otherwise_a_joker_takes_a_lower_box_in_full(yacht, bonus, box, points):
    game = solo(yacht=yacht, fours="12356")
    before = card(game).total
    assert game.roll("44444").joker == "lower"
    assert game.refusal("Ann", Score(game.step(), "ones")) == "illegal"
    game.move(Score(game.step(), box))
    assert card(game).total == before + points + bonus


@yachts
def test_with_no_lower_box_open_a_joker_takes_an_upper_box_for_zero(yacht, bonus):
    game = solo(**dict.fromkeys(LOWER, JUNK) | {"yacht": yacht, "fours": JUNK})
    rolled = game.roll("44444")
    assert (rolled.joker, rolled.options) == (
        "zero",
        dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0),
    )
    game.move(Score(game.step(), "sixes"))
    assert card(game).yacht_bonus == bonus


def test_five_alike_that_is_rolled_away_earns_nothing():
    game = solo(yacht="55555")
    game.roll("44444")
    game.fill(chance=JUNK)
    assert card(game).yacht_bonus == 0


def test_thirteen_yachts_make_the_highest_total():
    upper = {box: str(face) * 5 for face, box in enumerate(BOXES[:6], 1)}
    game = solo(**{"yacht": "66666"} | upper | dict.fromkeys(LOWER, "66666"))
    assert (card(game).total, game.winners) == (1575, "Ann")


@pytest.mark.parametrize(
    ("chances", "winners"), [("66665 66665 66664", "Ann Ben"), ("66664 66664 66665", "Cy")]
)
def test_after_thirteen_rounds_the_highest_totals_share_the_win(chances, winners):
    game = five_dice("Ann Ben Cy").start()
    for box in BOXES:
        for name, chance in zip(["Ann", "Ben", "Cy"], chances.split(), strict=True):
            assert game.at_turn() == name
            game.fill(**{box: chance if box == "chance" else JUNK})
    assert (game.winners, len(of(Finished, game.log)), game.table().turn) == (winners, 1, None)


def test_hints_need_the_hosts_leave():
    game = solo()
    game.roll(JUNK)
    assert game.refusal("Ann", Hint(game.step())) == "no_hints"


def test_a_hint_marks_the_askers_card_and_spends_no_step():
    game = five_dice("Ann Ben", hints=True).start()
    assert game.refusal("Ann", Hint(game.step())) == "illegal"
    step = game.roll(JUNK).step
    assert game.refusal("Ben", Hint(step)) == "not_your_turn"
    game.send("Ann", Hint(step))
    assert ([card.hinted for card in game.table().cards.values()], game.step()) == ([True, False], step)
