from dicehall.games import audience, notes
from dicehall_protocol.five_dice import Hold
from dicehall_protocol.room import Mute, Say
from tests.support.table import HOST, device, five_dice, party

HELLO = Say("id", " 你好\n<b>\u202e ")


def readers(game, note, names):
    screens = {name: game.screens.connect(device(name)) for name in names.split()}
    return " ".join(
        name for name, screen in screens.items() if screen.among(audience.readers(game.room, note))
    )


def test_chat_is_tidied_signed_and_read_by_the_whole_of_a_small_room():
    game = five_dice("Ann Ben")
    said = game.note("Ann", HELLO)
    assert (said.name, said.text) == ("Ann", "你好 <b>")
    assert readers(game, said, "Ben Spectator") == "Ben Spectator"
    assert game.refusal("Ann", Say("id", "\u200b")) == "bad_message"


def test_the_host_needs_no_seat_to_chat_and_a_spectator_does():
    game = five_dice("Ann")
    assert game.note(HOST, HELLO).player is None
    assert game.refusal("Spectator", HELLO) == "not_seated"


def test_muting_a_seat_silences_its_whole_device():
    game = five_dice().sit("Ann Ben", on="Tablet")
    game.send(HOST, Mute(game.ids["Ben"], True))
    assert game.refusal("Tablet", HELLO) == "muted"
    game.send(HOST, Mute(game.ids["Ben"], False))
    assert game.note("Tablet", HELLO).name == "Ann"


def test_a_guest_speaks_to_one_table_and_a_partys_host_to_all():
    game = party("Ann Ben", "Cy Di")
    assert game.refusal("Ann", HELLO) == "no_table"
    game.start()
    assert readers(game, game.note("Ann", HELLO), "Ben Cy") == "Ben"
    assert readers(game, game.note(HOST, HELLO), "Ben Cy") == "Ben Cy"


def test_only_finalists_chat_at_the_final():
    game = party("Ann Ben", "Cy Di").start()
    game.throw("444412", table=1)
    game.throw("444412", table=2)
    game.next_round()
    assert game.note("Ann", HELLO).table == 3
    assert game.refusal("Ben", HELLO) == "no_table"


def test_only_the_player_at_turn_shows_holds_and_they_bind_nobody():
    game = five_dice("Ann Ben").start()
    assert game.refusal("Ann", Hold(game.step(), (0,))) == "illegal"
    step = game.roll("66123").step
    assert game.refusal("Ben", Hold(step, (0,))) == "not_your_turn"
    assert game.note("Ann", Hold(step, (1, 0, 1))).hold == (0, 1)
    assert game.roll("11111").dice == (1, 1, 1, 1, 1)
    assert game.refusal("Ann", Hold(step, (0,))) == "stale"


def test_holds_never_push_chat_off_its_shelf():
    game = five_dice("Ann").start()
    held = game.note("Ann", Hold(game.roll("66123").step, ()))
    (chat, lines), (holds, one) = notes.topic(game.note("Ann", HELLO)), notes.topic(held)
    assert (chat != holds, lines, one) == (True, 50, 1)
