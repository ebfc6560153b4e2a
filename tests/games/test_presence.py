import pytest

from dicehall_protocol.messages import Configure
from dicehall_protocol.mooncake import Call
from dicehall_protocol.room import (
    Abandon,
    Appoint,
    Back,
    Delete,
    Lock,
    Mute,
    Nudge,
    Pause,
    Remove,
    Reopen,
    Start,
)
from tests.support.table import HOST, NOTHING, device, five_dice, mooncake, party, prizes


def hosts(game, names="Host Ann Ben"):
    return " ".join(name for name in names.split() if game.room.is_host(device(name)))


def test_all_of_a_devices_seats_are_away_together_and_none_is_lost():
    game = five_dice("Cy").sit("Ann Ben", on="Tablet")
    game.away("Tablet")
    assert [player.away for player in game.room.players.values()] == [False, True, True]
    game.send("Tablet", Back())
    assert [player.away for player in game.room.players.values()] == [False, False, False]


def test_while_the_host_is_away_a_player_can_start_pause_and_rematch():
    game = mooncake("Ann Ben", prizes=prizes(1))
    game.away(HOST)
    assert game.refusal("Spectator", Start()) == "not_host"
    for command in Start(), Pause(True), Pause(False):
        assert game.send("Ann", command)
    game.throw("444412")
    game.send("Ben", Start(game=2))
    game.send(HOST, Back())
    assert (game.room.games, game.refusal("Ann", Pause(True))) == (2, "not_host")


@pytest.mark.parametrize(
    "command",
    [
        *(Lock(True), Delete(), Reopen(), Remove(2), Appoint(1), Mute(2, True), Abandon(1), Call()),
        Configure(mooncake().room.settings),
    ],
)
def test_while_the_host_is_away_a_player_can_do_no_more(command):
    game = mooncake("Ann Ben").start()
    game.away(HOST)
    assert game.refusal("Ann", command) == "not_host"


def test_a_party_waits_for_its_host():
    game = party("Ann Ben")
    game.away(HOST)
    assert game.refusal("Ann", Start()) == "not_host"


def test_the_host_is_away_only_when_every_host_is():
    game = five_dice("Ann Ben")
    game.away(HOST)
    game.send(HOST, Appoint(game.ids["Ann"]))
    assert (hosts(game), game.player("Ann").host, game.room.host_away) == ("Host Ann", True, False)
    game.away("Ann")
    assert game.room.host_away


def test_the_role_can_be_passed_on_and_taken_back():
    game = five_dice("Ann Ben")
    game.send(HOST, Appoint(game.ids["Ann"], resign=True))
    game.send("Ann", Appoint(game.ids["Ben"]))
    assert hosts(game) == "Ann Ben"
    game.send("Ann", Appoint(game.ids["Ben"], host=False))
    assert hosts(game) == "Ann"


def test_a_room_always_has_a_host_with_a_device():
    game = five_dice("Host").sit("Gran", hosted=True)
    assert game.refusal(HOST, Appoint(game.ids[HOST], host=False)) == "last_host"
    assert game.refusal(HOST, Appoint(game.ids["Gran"], resign=True)) == "no_player"


def test_a_nudge_hands_the_turn_to_a_stand_in_until_the_player_is_back():
    game = mooncake("Ann Ben").start()
    game.send(HOST, Nudge(game.step()))
    assert game.due().action == "normal"
    game.send("Ann", Back())
    assert game.due() is None


def test_a_move_of_their_own_brings_a_player_back():
    game = mooncake("Ann Ben").start()
    step = game.step()
    game.send(HOST, Nudge(step))
    game.throw(NOTHING)
    assert not game.player("Ann").idle
    assert game.refusal(HOST, Nudge(step)) == "stale"
