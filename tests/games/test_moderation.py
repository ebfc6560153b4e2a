"""What a host does to a guest holds for the guest's device."""

from dicehall.games import notes
from dicehall_protocol.room import Hello, Mute, Remove, Rename, Say
from tests.support.table import HOST, five_dice, mooncake, party

HELLO = Say("1", "Hello")


def test_a_muted_guest_cannot_speak_from_a_new_seat_or_through_a_name():
    game = mooncake("Ann").sit("Ben Cy", on="Tablet")
    game.send(HOST, Mute(game.ids["Ben"], True))
    assert game.player("Cy").muted
    assert game.refusal("Tablet", Rename(game.ids["Cy"], "Rude word")) == "muted"
    assert game.refusal("Tablet", game.request("Rude word")) == "muted"
    for name in ("Cy", "Ben"):
        game.send("Tablet", Remove(game.ids[name]))
    game.send("Tablet", Hello("token", "Rude word"))
    assert game.names(game.room.players) == "Ann Ben"
    assert game.refusal("Tablet", HELLO) == "muted"

    game.send(HOST, Mute(game.room.last_player, False))
    assert game.note("Tablet", HELLO)
    assert game.send("Tablet", game.request("Cy"))


def test_a_name_that_the_host_changed_stays_until_the_host_frees_it():
    game = mooncake("Rude")
    game.send(HOST, Rename(1, "Ann"))
    assert game.refusal("Rude", Rename(1, "Rude")) == "muted"
    game.send("Rude", Remove(1))
    assert game.names(game.sit("Rude").room.players) == "Ann"
    assert game.note("Rude", HELLO)
    game.send(HOST, Rename(2, "Ann", fix=False))
    assert game.send("Rude", Rename(2, "Anne"))


def test_removing_a_guest_removes_every_seat_of_their_device():
    game = five_dice("Ann").sit("Ben Cy", on="Tablet")
    assert (game.welcome(HOST).shared, game.welcome("Ann").shared) == ([[2, 3]], [])
    game.send(HOST, Remove(game.ids["Ben"]))
    assert game.names(game.room.players) == "Ann"
    assert game.refusal("Tablet", game.request("Ben")) == "removed"


def test_a_device_that_lost_one_seat_cannot_add_it_again():
    game = five_dice().sit("Ben Cy", on="Tablet")
    game.send(HOST, Remove(game.ids["Ben"], only=True))
    assert game.refusal("Tablet", game.request("Ben")) == "muted"


def test_a_removed_guests_lines_go_with_them_even_those_from_an_earlier_seat():
    game = mooncake("Ann Ben")
    lines = [game.note("Ann", HELLO), game.note("Ben", HELLO)]
    game.send("Ben", Remove(game.ids["Ben"]))
    screen = game.screens.connect(None)
    game.sit("Ben"), screen.take()
    game.send(HOST, Remove(game.ids["Ben"]))
    assert [line.name for line in notes.current(game.room, lines)] == ["Ann"]
    assert screen.take()[-1]["type"] == "welcome"


def test_a_party_tables_chat_does_not_reach_that_table_in_the_next_game():
    game = party("Ann Ben").start()
    lines = [game.note("Ann", HELLO), game.note(HOST, HELLO)]
    game.throw("444412")
    assert notes.current(game.room, lines) == lines
    assert notes.current(game.start().room, lines) == lines[1:]
