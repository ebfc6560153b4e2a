import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall_protocol.party import Reseat
from tests.support.table import HOST, crowd, party


def tables(game):
    return {bowl.number: game.names(bowl.order) for bowl in game.room.play.tables.values()}


def sizes(game):
    return [len(bowl.order) for bowl in game.room.play.tables.values()]


@pytest.mark.parametrize(
    ("guests", "size", "dealt"), [(2, 8, [2]), (4, 3, [2, 2]), (9, 8, [5, 4]), (23, 8, [8, 8, 7])]
)
def test_guests_are_dealt_to_even_tables_no_larger_than_asked(guests, size, dealt):
    assert sizes(party(table_size=size).sit(crowd(guests)).start()) == dealt


def test_people_who_share_a_device_sit_together():
    game = party(table_size=3).sit("Ann Ben").sit("Cy Di Eve", on="Tablet").sit("Flo").start()
    assert tables(game) == {1: "Cy Di Eve", 2: "Ann Ben Flo"}


def test_bots_top_up_short_tables_and_people_are_spread_among_them():
    game = party(fill_bots=True).sit("Ann Ben Cy Di Eve").start()
    assert tables(game) == {1: "Ann Cy Eve Tumble", 2: "Ben Di Pip Clover"}


def test_bots_never_take_a_party_past_its_cap():
    assert sizes(party(fill_bots=True, seats=6).sit(crowd(5)).start(bots=50)) == [3, 3]


def test_a_party_of_bots_alone_is_a_rehearsal():
    assert sizes(party(fill_bots=True, seats=12).start()) == [4, 4, 4]
    assert sizes(party().start(bots=7)) == [4, 3]


def test_a_card_seats_its_holders_together_under_its_number_even_beyond_the_size_asked():
    game = party().sit("Ann Ben Cy Di Eve", card=7).sit("Flo Gus", card=3).start()
    assert tables(game) == {3: "Flo Gus", 7: "Ann Ben Cy Di Eve"}


def test_guests_with_no_card_or_alone_on_one_fill_the_smallest_tables():
    game = party("Ann Ben Cy", "Di Eve", "Flo").sit("Gus").start()
    assert tables(game) == {1: "Ann Ben Cy Gus", 2: "Di Eve Flo"}


@pytest.mark.parametrize(("loose", "dealt"), [(1, [5]), (2, [4, 2]), (5, [4, 3, 2])])
def test_guests_beyond_the_cards_tables_get_new_ones_but_never_a_table_of_one(loose, dealt):
    assert sizes(party("Ann Ben Cy Di").sit(crowd(loose)).start()) == dealt


def test_a_card_that_everyone_scanned_still_makes_playable_tables():
    assert sizes(party(crowd(40), table_size=8).start()) == [24, 8, 8]


def test_the_host_moves_a_guest_before_the_start():
    game = party("Ann Ben Cy", "Di Eve")
    game.send(HOST, Reseat(game.ids["Ben"], 2))
    assert tables(game.start()) == {1: "Ann Cy", 2: "Ben Di Eve"}


def test_a_lone_card_is_kept_when_a_table_is_needed_anyway():
    game = party().sit("Ann Ben Cy Di").sit("Eve", card=7).sit("Flo")
    game.send(HOST, Reseat(game.ids["Ben"], 2))
    assert game.welcome("Eve").room.party.unkept_cards == ()
    assert tables(game.start()) == {2: "Ben Ann Di", 7: "Eve Cy Flo"}


def test_a_guest_scans_a_card_after_joining_and_is_told_if_it_makes_no_table():
    game = party("Ann Ben Cy").sit("Di")
    game.send("Di", Reseat(game.ids["Di"], 2))
    assert game.welcome("Di").room.party.unkept_cards == (2,)
    assert game.refusal("Di", Reseat(game.ids["Ann"], 2)) == "not_host"
    assert game.sit("Eve", card=2).welcome("Di").room.party.unkept_cards == ()


@given(st.lists(st.sampled_from([None, None, 1, 2, 3, 9]), min_size=2, max_size=60), st.booleans())
def test_a_promise_of_a_table_is_kept_or_not_made(cards, fill_bots):
    game = party(fill_bots=fill_bots)
    for number, card in enumerate(cards):
        game.sit(f"Guest{number}", card=card)
    unkept = game.welcome(HOST).room.party.unkept_cards
    for player in game.start().room.people():
        if player.card:
            assert (game.room.play.sat[player.id] == [player.card]) == (player.card not in unkept)
    assert 2 <= min(sizes(game)) <= max(sizes(game)) <= 24
