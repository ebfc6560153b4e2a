"""With `extra_seats` off, a guest's device has one seat."""

import pytest

from dicehall_protocol.room import Claim, Remove
from tests.support.table import HOST, mooncake, party


@pytest.mark.parametrize("room", [party, mooncake])
def test_a_second_seat_is_refused_and_the_view_says_so(room):
    game = room("Ann Ben", extra_seats=False)
    assert game.refusal("Ann", game.request("Cy")) == game.welcome("Ann").may.no_seat == "room_full"


def test_the_first_seat_may_be_asked_for_twice():
    game = party(extra_seats=False)
    request = game.request("Ann")
    game.send("Ann", request)
    assert game.send("Ann", request) == []


def test_a_host_who_plays_still_seats_those_with_no_phone():
    game = party("Host", extra_seats=False).sit("Ann Ben", hosted=True)
    assert game.names(game.welcome(HOST).you) == "Host Ann Ben"


def test_a_second_seat_cannot_be_claimed():
    game = party("Ann Ben", extra_seats=False)
    assert game.refusal("Ann", Claim(game.ids["Ben"])) == "room_full"


def test_leaving_a_game_gives_no_second_chance_in_it():
    game = party("Ann Ben Cy", "Di Eve", extra_seats=False)
    game.send("Ann", Remove(game.ids["Ann"]))
    game.sit("Ann").start().send("Ann", Remove(game.ids["Ann"]))
    assert game.refusal("Ann", game.request("Ann")) == "room_full"
