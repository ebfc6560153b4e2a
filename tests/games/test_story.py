"""What a finished game's story tells, and what it leaves out."""

from dicehall.games import history
from dicehall.games.story import story_of
from dicehall.rules.five_dice import BOXES
from dicehall_protocol.five_dice import Roll, Score
from dicehall_protocol.mooncake import Call, Enter, TakeBack
from dicehall_protocol.room import Nudge, Remove
from tests.support.dice import faces
from tests.support.table import HOST, NOTHING, SERVER, five_dice, mooncake, party, prizes

ONE_FOUR, GRAND, BETTER, BEST = "412235", "444412", "444422", "555552"


def told(game):
    """Each moment as its kind, its people's names, and whichever of its figures are set."""
    story = story_of(history.played(game.log, 1))
    names = {person.id: person.name for person in story.people}
    return [
        " ".join(
            [moment.kind, *(names[player] for player in (moment.player, moment.other) if player)]
            + [f"{key}={value}" for key in ("round", "count", "table") if (value := getattr(moment, key, 0))]
        )
        for moment in story.moments
    ]


def play_turn(game, name, box, rolls, by=None):
    table = game.table(game.room.play.sat[game.ids[name]][0])
    for dice in rolls.split():
        game.dice.script(dice)
        game.send(by[0] if by else name, Roll(table.turn.step))
    game.send(by[0] if by else name, Score(table.turn.step, box))


def play_cards(pace="turns", **cards):
    """Everyone fills the boxes in the card's order, with the same poor dice wherever no rolls are given."""
    game = five_dice(" ".join(cards), pace=pace).start()
    turns = [(name, box) for box in BOXES for name in cards]
    for name, box in sorted(turns, key=lambda turn: turn[0]) if pace == "own" else turns:
        play_turn(game, name, box, cards[name].get(box, "11256"))
    return game


def test_a_comeback_is_the_same_at_every_pace():
    cards = {
        "Ann": {"three_kind": "66655", "four_kind": "11112"},
        "Ben": {"small_straight": "12346", "large_straight": "12346 12345"},
    }
    for pace in ("turns", "together", "own"):
        assert told(play_cards(pace, **cards)) == ["comeback Ben Ann round=9 count=34"]


def test_a_win_in_the_last_round_is_told_with_its_dice():
    game = play_cards(Ann={"ones": "11125"}, Ben={"chance": "66654"})
    assert told(game) == ["last_round Ben Ann"]
    assert story_of(history.played(game.log, 1)).moments[0].dice == faces("66654")


def test_a_lead_that_was_never_lost_and_a_narrow_win():
    assert told(play_cards(Ann={"twos": "22256"}, Ben={})) == ["led Ann round=2", "close Ann Ben count=4"]


def test_the_upper_bonus_is_told_only_if_it_decided_the_game():
    upper = {"fours": "44441", "fives": "55551", "sixes": "66661"}
    ben = {"threes": "33312", "three_kind": "66655", "full_house": "22333"}
    assert told(play_cards(Ann=upper, Ben=ben)) == ["bonus Ann Ben"]
    assert told(play_cards(Ann=upper, Ben={})) == []


def test_a_plain_game_and_a_shared_win_have_no_story():
    assert told(play_cards(Ann={"full_house": "22333"}, Ben={})) == []
    assert told(play_cards(Ann={}, Ben={})) == []


def test_the_best_throws_are_yachts_or_else_a_straight_at_the_first_roll():
    assert told(play_cards(Ann={"large_straight": "23456"})) == ["straight Ann round=11"]
    assert told(play_cards(Ann={"large_straight": "23456", "yacht": "33333"})) == [
        "yacht_at_once Ann round=12"
    ]
    game = play_cards(Ann={"yacht": "12346 33333"}, Ben={"fours": "44444", "yacht": "12346 22222"})
    assert told(game) == ["yachts Ben count=2", "yacht Ann round=12"]


def test_a_stand_ins_yacht_is_nobodys():
    game = five_dice("Ann Ben").start()
    for box in BOXES:
        play_turn(game, "Ann", box, "11256")
        if box == "yacht":
            game.now += 600_000
            game.send(HOST, Nudge(game.step()))
            play_turn(game, "Ben", box, "33333", by=[SERVER])
        else:
            play_turn(game, "Ben", box, "11256")
    assert told(game) == []


def test_the_steal_that_stood_is_told_with_the_throws_that_were_left():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1)).start()
    game.throw(GRAND, BETTER, NOTHING, NOTHING, ONE_FOUR)
    assert told(game) == ["steal Ben Mei count=3"]


def test_a_grand_prize_that_was_won_back():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1)).start()
    game.throw(GRAND, BETTER, BEST, ONE_FOUR)
    assert told(game) == ["won_back Mei Ben count=1", "steals count=2"]


def test_a_grand_prize_that_was_held_and_a_large_haul():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 2)).start()
    game.throw(BETTER, GRAND, ONE_FOUR, NOTHING, ONE_FOUR)
    assert told(game) == ["held Mei count=1", "haul Mei count=3"]


def test_a_long_wait_for_the_grand_prize_and_one_that_came_at_once():
    late, early = (mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1)).start() for _ in range(2))
    late.throw(ONE_FOUR, *[NOTHING] * 100, GRAND)
    early.throw(GRAND, *[NOTHING] * 100, ONE_FOUR)
    assert (told(late), told(early)) == (["waited Ben count=101"], ["first_throw Mei"])


def test_with_no_steals_a_better_throw_is_told_and_is_no_challenge():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1), steals=False).start()
    game.throw(GRAND, BEST, ONE_FOUR)
    assert told(game) == ["best Ben"]


def test_by_xiamen_rules_the_grand_prize_can_fall_back():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1), rules="xiamen", last_lap=False).start()
    game.throw("444456", BEST, NOTHING, GRAND, ONE_FOUR)
    assert told(game) == ["fell_back Mei Ben", "best Ben"]


def test_a_sweep_is_told_with_the_throw_that_won_it():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 4)).start()
    game.send(HOST, Call())
    game.throw(ONE_FOUR, NOTHING)
    assert told(game) == ["sweep Mei count=5"]
    assert story_of(history.played(game.log, 1)).moments[0].mark.dice == faces(ONE_FOUR)


def test_a_steal_that_was_taken_back_never_happened():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1), real_dice=True).start()
    game.throw(GRAND)
    game.send(HOST, Enter(game.step(), faces(BEST)))
    game.send(HOST, TakeBack(game.step()))
    game.throw(ONE_FOUR)
    assert told(game) == []


def test_a_bot_gets_no_part_in_the_story_of_someone_who_left():
    game = mooncake("Mei Ben", prizes=prizes(1, 0, 0, 0, 0, 1)).start()
    game.throw(GRAND, BETTER)
    game.send(HOST, Remove(game.ids["Ben"]))
    game.throw(ONE_FOUR)
    assert told(game) == []


def test_a_party_tells_how_its_champion_won_the_final_and_their_table():
    game = party("Ana Bo Cy", "Di Ed Flo", prizes=prizes(1, 0, 0, 0, 0, 1)).start()
    game.throw(GRAND, BETTER, ONE_FOUR, table=1)
    game.throw(GRAND, BETTER, ONE_FOUR, table=2)
    game.next_round()
    game.throw(GRAND, *[NOTHING] * 4, BEST, table=3)
    assert told(game) == ["overtook Ed Bo", "steal Ed Di count=1 table=2", "steals count=2"]
