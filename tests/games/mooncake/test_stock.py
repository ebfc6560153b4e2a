from hypothesis import given
from hypothesis import strategies as st

from dicehall.games.mooncake import stock
from dicehall.rooms import stored
from dicehall_protocol.mooncake import Prize
from tests.support.random_room import prize_lists
from tests.support.table import party, prizes


def test_the_items_of_a_tier_are_dealt_like_cards():
    hands, spare = stock.split([Prize(6, "Pen", 3), Prize(6, "Tea", 2)], 2)
    assert hands == [[Prize(6, "Pen", 2)], [Prize(6, "Pen", 1), Prize(6, "Tea", 1)]]
    assert spare == [Prize(6, "Tea", 1)]


@given(prize_lists, st.integers(1, 9))
def test_a_split_gives_each_table_as_many_of_a_tier_and_loses_nothing(listed, tables):
    hands, spare = stock.split(list(listed), tables)
    assert sum(map(stock.tally, hands), stock.tally(spare)) == stock.tally(listed)
    for tier in stock.TIERS:
        *shares, left = (sum(prize.count for prize in pile if prize.tier == tier) for pile in [*hands, spare])
        assert len(set(shares)) == 1
        assert left < tables


def test_a_split_never_gives_a_table_more_than_it_can_play_for():
    hands, spare = stock.split(list(prizes(2, 1200, 1200)), 2)
    assert (hands, spare) == ([list(prizes(1, 600, 399))] * 2, list(prizes(0, 0, 402)))


def test_a_huge_list_at_a_party_of_one_table_can_still_be_stored():
    game = party("Ann Ben", prizes=prizes(0, 20_000), split_prizes=True, final_prizes=prizes(0, 5)).start()
    assert stored.unpack_snapshot(stored.pack_snapshot(0, game.room))[1].play.tables[1].left == [1005]


def test_the_default_stock_is_never_split():
    game = party("Ann Ben", "Cy Di", prizes=None, split_prizes=True).start()
    assert game.table(2).left == [2, 4, 8, 16, 32]
