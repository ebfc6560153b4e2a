import pytest

from dicehall.games.mooncake.plan import plan
from dicehall_protocol import Refused
from dicehall_protocol.messages import Amend
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.room import Start
from tests.support.table import HOST, mooncake, party, prizes


def test_the_default_stock_takes_187_throws_and_a_last_lap_one_more_each():
    plain, longer = (plan(mooncake(last_lap=last).room.settings, 10) for last in (False, True))
    assert (round(plain.throws), round(plain.laps), round(longer.throws)) == (187, 19, 197)


def test_void_throws_lengthen_a_game():
    assert plan(mooncake(out_of_bowl=20).room.settings, 10).throws == pytest.approx(187 / 0.8, abs=1)


def test_an_office_of_200_is_shown_its_rounds_split_and_leftovers():
    settings = party(table_size=10, prizes=prizes(20, 40, 80, 160, 320, 645), split_prizes=True).room.settings
    shown = plan(settings, 200)
    assert shown.rounds == [[10] * 20, [10, 10], [4]]
    assert shown.stocks == [list(prizes(1, 2, 4, 8, 16, 32))] * 20
    assert shown.left_over == list(prizes(0, 0, 0, 0, 0, 5))


def test_heats_have_one_stock_which_is_the_finals():
    shown = plan(party(playoffs="heats", prizes=prizes(1, 2), split_prizes=True).room.settings, 8)
    assert (shown.rounds, shown.stocks, shown.left_over) == ([[4, 4], [4]], [list(prizes(1, 2))], [])


@pytest.mark.parametrize(("fill_bots", "sizes"), [(False, [5, 3, 3]), (True, [5, 4, 4])])
def test_table_cards_and_bots_are_planned_as_they_are_dealt(fill_bots, sizes):
    sitting = party("A B C D E", "F G", "H", fill_bots=fill_bots).sit("I J K")
    shown = plan(sitting.room.settings, 11, cards=[5, 2, 1]).rounds[0]
    assert shown == sizes == [len(table.order) for table in sitting.start().room.play.tables.values()]


def test_a_plan_that_cannot_be_is_refused():
    with pytest.raises(Refused, match="More people hold"):
        plan(party().room.settings, 3, cards=[2, 2])
    with pytest.raises(Refused, match="at least two"):
        plan(party(fill_bots=False).room.settings, 1)


def test_a_long_list_for_each_of_many_tables_is_refused_unless_it_is_split():
    long_list = tuple(Prize(6, str(line), 1) for line in range(101))
    game = party(table_size=10, prizes=long_list)
    with pytest.raises(Refused, match="at most 100 kinds"):
        plan(game.room.settings, 1000)
    assert game.refusal(HOST, Start(bots=1000)) == "bad_settings"
    assert len(game.start(bots=20).room.play.tables) == 2  # it is the head count that matters, not the cap
    assert party(table_size=10, prizes=long_list, split_prizes=True).room.settings.prizes == long_list


def test_a_prize_named_by_its_throw_follows_that_throw_to_another_tier():
    game = mooncake(prizes=(Prize(4, "Oil", 8, rank=10), Prize(3, "Rice", 4, rank=9), Prize(3, "Tea", 1)))
    game.send(HOST, Amend({"rules": "xiamen"}))
    assert [prize.tier for prize in game.room.settings.prizes] == [3, 4, 3]
