"""A party whose stock was bought for a number of tables."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.games import views
from dicehall.games.formats import dealing
from dicehall.games.mooncake.plan import plan
from dicehall_protocol import Refused
from dicehall_protocol.messages import Amend
from dicehall_protocol.mooncake import Call
from dicehall_protocol.room import Start
from tests.support.table import HOST, crowd, mooncake, party, prizes


def sizes(game):
    return [len(bowl.order) for bowl in game.room.play.tables.values()]


def table_of(game, name):
    return game.room.play.sat[game.ids[name]][-1]


@pytest.mark.parametrize(("guests", "dealt"), [(6, [2, 2, 2]), (12, [4, 4, 4]), (13, [5, 4, 4])])
def test_the_head_count_changes_the_tables_sizes_and_never_their_stock(guests, dealt):
    game = party(tables=3, prizes=prizes(3, 6), split_prizes=True).sit(crowd(guests))
    shown = plan(game.room.settings, guests)
    assert shown.rounds[0] == sizes(game.start()) == dealt
    assert (shown.stocks, shown.left_over) == ([list(prizes(1, 2))] * 3, [])
    assert {(*bowl.grand, *bowl.stock) for bowl in game.room.play.tables.values()} == {prizes(1, 2)}


def test_only_the_first_round_has_that_many_tables():
    game = party(tables=2).sit(crowd(4)).start()
    for table in 1, 2:
        game.throw("444412", table=table)
    game.next_round()
    assert game.room.play.rounds == [[1, 2], [3]]


def test_a_number_of_tables_alone_makes_a_party():
    assert sizes(mooncake(tables=2).sit(crowd(5)).start()) == [3, 2]


def test_a_head_count_that_the_tables_cannot_seat_is_refused():
    assert party(tables=3).sit(crowd(5)).refusal(HOST, Start()) == "too_few_players"
    assert party(tables=1).sit(crowd(25)).refusal(HOST, Start()) == "bad_settings"
    assert party(seats=10).refusal(HOST, Amend({"tables": 6})) == "bad_settings"
    with pytest.raises(Refused, match="at most 48 players"):
        plan(party(tables=2).room.settings, 49)


def test_bots_fill_the_tables_and_are_not_counted_as_guests():
    game = party(tables=3, fill_bots=True).sit("Ann Ben").start()
    summary = views.view(game.room).party
    assert (sizes(game), summary.people, summary.guests) == ([4, 4, 4], 2, 12)


def test_a_card_beyond_the_last_table_makes_no_table():
    game = party("Ann", "Ben Cy", "Di Eve", tables=2)
    assert views.view(game.room).party.unkept_cards == (3,)
    assert [table_of(game.start(), "Ann"), table_of(game, "Ben"), len(sizes(game))] == [1, 2, 2]


@given(st.integers(1, 5), st.data())
def test_whatever_cards_are_held_everyone_is_dealt_once_to_a_table_that_can_play(tables, data):
    held = data.draw(st.lists(st.integers(0, 6), min_size=2 * tables, max_size=6 * tables))
    cards = {card: [at for at, own in enumerate(held) if own == card] for card in set(held) - {0}}
    dealt = dealing.deal(cards, [(at,) for at in range(len(held))], (), dealing.Sizes(4, 6, tables))
    assert list(dealt) == list(range(1, tables + 1))
    assert sorted(player for table in dealt.values() for player in table) == list(range(len(held)))
    assert all(2 <= len(table) <= 6 for table in dealt.values())


def test_a_latecomer_goes_where_their_share_of_what_is_left_is_largest():
    game = party("Ann Ben", "Cy Di Eve", prizes=prizes(1, 2)).start()
    game.throw("123456", "123456")
    assert table_of(game.sit("Flo"), "Flo") == 2
    assert table_of(game.sit("Gus", card=1), "Gus") == 1


def test_a_latecomers_card_does_not_seat_them_where_play_is_ending():
    game = party("Ann Ben", "Cy Di Eve", prizes=prizes(1, 2)).start()
    game.throw("123456")
    game.send(HOST, Call(1))
    assert table_of(game.sit("Flo", card=1), "Flo") == 2
