import pytest

from dicehall.games import fold, views
from dicehall.games.claims import pin
from dicehall.rules.five_dice import BOXES
from dicehall_protocol import Refused
from dicehall_protocol.five_dice import Roll
from dicehall_protocol.mooncake import Call, Throw
from dicehall_protocol.room import (
    Appoint,
    Approve,
    Claim,
    Hello,
    Lock,
    Ready,
    Remove,
    Rename,
    Sit,
    TakeOver,
)
from tests.support.table import HOST, NOTHING, crowd, device, five_dice, mooncake, party, prizes


def test_a_hello_with_a_name_sits_down_once_and_one_without_only_watches():
    game = five_dice()
    for who, name in [("Ann", "Ann"), ("Ann", "Anne"), ("Ben", None)]:
        game.send(who, Hello("token", name))
    assert game.names(game.room.players) == "Ann"


def test_the_last_seat_goes_to_one_person_and_the_rest_are_told():
    game = five_dice("Ann Ben", seats=2)
    assert game.refusal("Cy", game.request("Cy")) == "room_full"


def test_two_people_of_one_name_are_told_apart():
    game = five_dice("Mei").sit("Mei", on="Another")
    assert game.names(game.room.players) == "Mei Mei (2)"
    assert game.refusal("Cy", game.request("\u200b")) == "blank_name"


def test_a_resent_sit_seats_nobody_twice_however_many_came_between():
    game = party()
    game.send("Ann", Sit("Ann", "request"))
    game.sit(crowd(300))
    assert game.send("Ann", Sit("Ann", "request")) == []


def test_only_the_latest_sits_are_remembered(monkeypatch):
    monkeypatch.setattr(fold, "_REQUESTS_KEPT", 2)
    game = party()
    for request in "abc":
        game.send("Ann", Sit("Ann", request))
    assert game.send("Ann", Sit("Ann", "b")) == []
    assert game.send("Ann", Sit("Ann", "a")) != []
    assert game.room.known_requests == set(game.room.requests)


def test_devices_that_choose_the_same_request_id_are_all_seated():
    game = party()
    for name in crowd(300).split():
        game.send(name, Sit(name, "1"))
    assert len(game.room.players) == 300


def test_a_shared_device_moves_for_each_of_its_seats_and_no_other():
    game = mooncake().sit("Ann Ben", on="Tablet").sit("Cy").start()
    assert game.names(game.welcome("Tablet").you) == "Ann Ben"
    for _ in range(2):
        game.dice.script(NOTHING)
        assert game.send("Tablet", Throw(game.step()))[0].by == "player"
    assert game.refusal("Tablet", Throw(game.step())) == "not_your_turn"


def test_one_device_cannot_fill_a_party():
    game = party().sit(crowd(24), on="Tablet")
    assert game.refusal("Tablet", game.request("More")) == "room_full"


def test_the_host_throws_for_a_seat_with_no_device_and_for_no_other():
    game = mooncake().sit("Gran", hosted=True).sit("Ann")
    assert game.refusal("Ann", game.request("Gramps", hosted=True)) == "not_host"
    game.start()
    assert game.refusal("Ann", Throw(game.step())) == "not_your_turn"
    assert game.throw(NOTHING)[0].by == "host"
    assert game.refusal(HOST, Throw(game.step())) == "not_your_turn"


def test_a_locked_room_seats_only_those_whom_the_host_adds():
    game = five_dice()
    game.send(HOST, Lock(True))
    assert game.refusal("Ann", game.request("Ann")) == "locked"
    game.sit("Gran", hosted=True)
    game.send(HOST, Lock(False))
    assert game.names(game.sit("Ann").room.players) == "Gran Ann"


def test_a_local_game_admits_no_other_browser():
    game = five_dice(local=True).sit("Ann Ben", on=HOST)
    assert game.refusal("Cy", game.request("Cy")) == "locked"
    assert game.refusal("Cy", Claim(game.ids["Ann"])) == "illegal"


def test_ready_speaks_for_all_of_a_devices_seats():
    game = five_dice().sit("Ann Ben", on="Tablet")
    game.send("Tablet", Ready(True))
    assert all(player.ready for player in game.room.players.values())
    assert game.refusal("Stranger", Ready(True)) == "not_seated"


def test_a_name_is_changed_by_its_owner_or_the_host():
    game = five_dice("Ann Ben")
    game.send("Ann", Rename(game.ids["Ann"], "ANN"))
    game.send(HOST, Rename(game.ids["Ben"], "Ann"))
    assert game.names(game.room.players) == "ANN Ann (2)"
    assert game.refusal("Ben", Rename(game.ids["Ann"], "Fool")) == "not_host"
    assert game.refusal(HOST, Rename(99, "Nobody")) == "no_player"


def test_someone_who_leaves_may_return_but_someone_removed_stays_out():
    game = five_dice("Ann Ben")
    assert game.refusal("Ann", Remove(game.ids["Ben"])) == "not_host"
    game.send("Ann", Remove(game.ids["Ann"]))
    game.send(HOST, Remove(game.ids["Ben"]))
    assert game.refusal("Ben", Hello("token")) == "removed"
    assert game.names(game.sit("Ann").room.players) == "Ann"


def test_removing_one_seat_of_a_shared_device_leaves_the_others_in():
    game = five_dice().sit("Ann Ben", on="Tablet")
    game.send(HOST, Remove(game.ids["Ann"], only=True))
    game.send("Tablet", Ready(True))
    assert game.player("Ben").ready


def test_a_host_who_is_removed_loses_the_role_too():
    game = five_dice("Ann")
    game.send(HOST, Appoint(game.ids["Ann"]))
    game.send(HOST, Remove(game.ids["Ann"]))
    assert not game.room.is_host(device("Ann"))
    assert game.refusal("Ann", Lock(True)) == "removed"


def test_a_host_who_gives_up_a_seat_is_still_the_host():
    game = five_dice("Host")
    game.send(HOST, Remove(game.ids[HOST]))
    assert game.welcome(HOST).host


def test_a_bot_plays_on_with_the_card_of_someone_removed():
    game = five_dice("Ann Ben").start()
    game.fill(chance="66665")
    game.send(HOST, Remove(game.ids["Ann"]))
    assert (game.player("Ann").name, game.player("Ann").bot) == ("Pip", "easy")
    assert game.table().cards[game.ids["Ann"]].total == 29


def test_a_latecomer_to_five_dice_watches_and_is_seated_at_the_rematch():
    game = five_dice("Ann").start().sit("Ben")
    seen = game.welcome("Ben")
    assert (seen.you, seen.benched) == ([], [game.ids["Ben"]])
    assert [player.name for player in views.view(game.room).bench] == ["Ben"]
    game.fill(**dict.fromkeys(BOXES, "12346"))
    assert game.names(game.start().table().order) == "Ann Ben"


def test_a_latecomer_takes_over_a_bots_card_in_the_middle_of_its_turn():
    game = five_dice("Ann", seats=3, fill_bots=True).start().sit("Ben Cy")
    game.fill(chance="12346")
    game.roll("66612")
    seat = game.ids["Pip"]
    assert game.refusal("Ann", TakeOver(seat)) == "illegal"
    game.send("Ben", TakeOver(seat))
    assert game.refusal("Cy", TakeOver(seat)) == "seat_taken"
    assert game.names(game.table().order) == "Ann Ben Tumble"
    assert game.send("Ben", Roll(game.step(), (0, 1, 2)))[0].dice[:3] == (6, 6, 6)


def test_nobody_takes_over_the_prizes_of_a_bot():
    game = mooncake("Ann", seats=2, fill_bots=True, prizes=prizes(1, 1)).start()
    game.throw(NOTHING, "444412")
    game.send(HOST, Call())
    game.sit("Ben")
    assert game.player("Ben").benched
    assert game.refusal("Ben", TakeOver(game.ids["Pip"])) == "illegal"


def test_the_host_lets_a_lost_seat_move_to_the_browser_that_shows_the_pin():
    game = five_dice("Ann Ben").start()
    ann = game.ids["Ann"]
    game.away("Ann")
    game.send("New phone", Claim(ann))
    (claim,) = game.welcome("New phone").claims
    assert (game.welcome(HOST).claims, game.welcome("Ben").claims) == ([claim], [])
    assert game.refusal("New phone", Approve(ann, claim.pin)) == "not_host"
    game.send(HOST, Approve(ann, claim.pin))
    assert (game.welcome("New phone").you, game.player("Ann").away) == ([ann], False)
    assert game.refusal("Ann", Roll(game.step())) == "not_your_turn"


def test_an_approval_never_goes_to_a_later_claimant():
    game = five_dice("Ann")
    game.send("New phone", Claim(1))
    game.send("Impostor", Claim(1))
    assert game.refusal(HOST, Approve(1, pin(device("New phone")))) == "stale"
    game.send(HOST, Approve(1, pin(device("Impostor")), approved=False))
    assert (game.welcome("Ann").you, game.welcome(HOST).claims) == ([1], [])


def test_a_locked_room_takes_a_claim_and_its_maker_can_withdraw_it():
    game = five_dice("Ann")
    game.send(HOST, Lock(True))
    game.send("Phone", Claim(1))
    assert [claim.player for claim in game.welcome(HOST).claims] == [1]
    game.send("Phone", Claim(1, withdraw=True))
    assert game.welcome(HOST).claims == []


def test_someone_who_gives_the_name_of_an_absent_seat_can_be_asked_whether_it_is_theirs():
    game = party("Ann Mei")
    assert game.send("Another", game.request("ann", ask=True))
    game.away("Mei")
    with pytest.raises(Refused) as refused:
        game.send("Phone", game.request(" MEI", ask=True))
    assert (refused.value.reason, refused.value.params) == ("namesake", {"player": 2, "name": "Mei"})
    assert game.sit("Mei", on="Phone").player("Mei").name == "Mei (2)"


def test_a_co_hosts_role_moves_with_their_last_seat():
    game = five_dice("Ann")
    game.send(HOST, Appoint(1))
    game.send("New phone", Claim(1))
    game.send(HOST, Approve(1, pin(device("New phone"))))
    assert [game.welcome(who).host for who in (HOST, "Ann", "New phone")] == [True, False, True]


def test_coming_and_going_cannot_grow_a_game_without_bound():
    game = mooncake(seats=4).sit("Ann Ben").start()
    while len(game.room.players) < 2 * 4 + 24:
        game.sit("Cy").send("Cy", Remove(game.ids["Cy"]))
    assert game.refusal("Cy", game.request("Cy")) == "room_full"


def test_a_seat_with_no_device_can_be_claimed_and_a_bots_cannot():
    game = mooncake(seats=2, fill_bots=True).sit("Gran", hosted=True).start()
    assert game.refusal("Phone", Claim(game.ids["Pip"])) == "illegal"
    game.send("Phone", Claim(1))
    game.send(HOST, Approve(1, pin(device("Phone"))))
    assert (game.welcome("Phone").you, game.welcome(HOST).you) == ([1], [])


def test_a_seat_given_to_an_absent_device_is_played_by_a_stand_in():
    game = five_dice("Ann Ben Cy").start()
    game.send("Ben", Claim(1))
    game.away("Ben")
    game.send(HOST, Approve(1, pin(device("Ben"))))
    assert game.due().action == "normal"


def test_the_claims_of_someone_removed_go_with_them():
    game = five_dice("Ann Ben")
    game.send("Ben", Claim(game.ids["Ann"]))
    game.send(HOST, Remove(game.ids["Ben"]))
    assert game.welcome(HOST).claims == []
