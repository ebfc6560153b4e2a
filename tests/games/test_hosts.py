"""Nobody in a small room is stuck without its host, and no guest takes over a party."""

import pytest

from dicehall.games import timers
from dicehall.games.claims import pin
from dicehall.games.hosts import ANSWER_MS
from dicehall.games.permissions import NUDGE_AFTER_MS
from dicehall_protocol.room import Appoint, Approve, Back, Claim, Delete, Inherit, Lock, Nudge, Remove, Start
from tests.support.table import HOST, NOTHING, SERVER, device, five_dice, mooncake, party


def hosts(game):
    return [who for who in (HOST, "Ann", "Ben", "Phone") if game.room.is_host(device(who))]


def test_a_player_inherits_a_room_whose_host_is_away_until_the_host_is_back():
    game = five_dice("Host Ann Ben")
    game.send(HOST, Lock(True))
    game.away(HOST)
    game.send("Ann", Inherit())
    game.send("Ann", Lock(False))
    assert hosts(game) == [HOST, "Ann"]
    game.send(HOST, Back())
    assert hosts(game) == [HOST]


def test_an_heir_can_free_the_hosts_seat_but_cannot_keep_the_room():
    game = five_dice("Host Ann Ben")
    game.away(HOST)
    game.send("Ann", Inherit())
    for command in (Appoint(1, host=False), Appoint(3), Delete()):
        assert game.refusal("Ann", command) == "not_host"
    game.send("Ann", Remove(game.ids[HOST]))
    game.send("Ann", Start())
    assert game.names(game.table().order) == "Ann Ben"
    game.send(HOST, Back())
    assert hosts(game) == [HOST]


@pytest.mark.parametrize(("answers", "after"), [(True, [HOST]), (False, [HOST, "Ann"])])
def test_a_host_who_is_connected_is_asked_first(answers, after):
    game = five_dice("Host Ann").start()
    game.send("Ann", Inherit())
    due = game.due(timers.ROOM)
    assert (due.at, game.send(SERVER, due.action)) == (game.now + ANSWER_MS, [])
    if answers:
        game.send(HOST, Back())
    game.now = due.at
    game.send(SERVER, due.action)
    assert (hosts(game), game.player(HOST).idle, game.due(timers.ROOM)) == (after, not answers, None)


def test_players_can_call_a_stand_in_for_a_host_who_has_walked_away():
    game = five_dice("Host Ann").start()
    assert game.refusal("Ann", Nudge(game.step())) == "not_host"
    game.now += NUDGE_AFTER_MS
    assert game.refusal("Spectator", Nudge(game.step())) == "not_host"
    game.send("Ann", Nudge(game.step()))
    assert game.due().action == "normal"


def test_when_the_lost_phone_is_the_hosts_another_player_is_asked():
    game = five_dice("Host Ann").start()
    screen, approval = game.screens.connect(device("Ann")), Approve(1, pin(device("Phone")))
    game.send("Phone", Claim(1))
    assert game.refusal("Ann", approval) == "not_host"
    game.away(HOST)
    assert [claim["player"] for claim in screen.take()[-1]["claims"]] == [1]
    game.send("Ann", approval)
    assert (game.welcome("Phone").you, hosts(game)) == ([1], [HOST, "Phone"])
    game.send(HOST, Back())
    assert hosts(game) == [HOST]


def test_a_player_cannot_approve_their_own_claim():
    game = five_dice("Host Ann")
    game.away(HOST)
    game.send("Ann", Claim(1))
    assert game.refusal("Ann", Approve(1, pin(device("Ann")))) == "not_host"


def test_at_a_party_no_guest_can_do_any_of_it():
    game = party("Ann Ben").start()
    game.away(HOST)
    game.send("Phone", Claim(2))
    game.now += ANSWER_MS
    for command in (Inherit(), Nudge(game.step()), Approve(2, pin(device("Phone")))):
        assert game.refusal("Ann", command) == "not_host"
    assert game.welcome("Ann").claims == []


def test_someone_absent_can_sit_a_game_out_and_joins_the_bowl_on_returning():
    game = mooncake("Host Ann Ben", seats=3, fill_bots=True)
    game.away(HOST)
    game.send("Ann", Start(sit_out=(1, 3)))
    assert game.names(game.table().order) == "Ann Ben Pip"
    game.send(HOST, Back())
    game.throw(NOTHING, NOTHING)
    assert game.names(game.table().order) == "Ann Ben Host"
