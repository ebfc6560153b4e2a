"""Guests' codes, helpers, and ticks that cannot be made twice."""

import pytest

from dicehall.games.mooncake.tickets import code_of, holder_of
from dicehall.games.private import MakeKeys
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import Collect
from dicehall_protocol.room import Assist, Delete, Lock, Remove, Reopen, Start, Tick
from tests.games.mooncake.test_handout import PEN, banquet
from tests.support.table import HOST, SERVER, device


@pytest.fixture
def game():
    game = banquet(prizes=(PEN,))
    game.send(SERVER, MakeKeys())
    for helper in "Hal", "Ivy":
        game.send(helper, Assist(game.room.helper_key))
    return game


def test_a_code_names_its_game_and_player_however_it_is_spaced(game):
    code = code_of(game.room, 1, 3)
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for typed in code, f" {code[0]}-{code[1:]}", wide:
        assert holder_of(game.room, typed, device("Hal")) == (1, 3)


def test_no_other_code_is_taken_for_it(game):
    code = code_of(game.room, 1, 3)
    slips = [f"{code[:at]}{(int(code[at]) + 1) % 10}{code[at + 1 :]}" for at in range(len(code))]
    for typed in [*slips, code_of(game.room, 2, 3), "", "x", "9" * 5000]:
        with pytest.raises(Refused, match="Nobody here"):
            holder_of(game.room, typed, device(HOST))


def test_a_guest_cannot_try_codes(game):
    with pytest.raises(Refused, match="Only the host"):
        holder_of(game.room, code_of(game.room, 1, 3), device("Cy"))


def test_a_helper_can_tick_and_do_nothing_else(game):
    assert game.welcome("Hal").may.collect
    assert (game.welcome("Hal").you, game.welcome("Hal").host) == ([], False)
    for command in Start(), Reopen(), Lock(True), Remove(1), Delete(), MakeKeys(renew=True):
        assert game.refusal("Hal", command) == "not_host"


def test_the_first_tick_stands_and_an_undo_with_another_id_leaves_it(game):
    game.send("Hal", Collect(1, 3, True, "hal"))
    assert game.send("Ivy", Collect(1, 3, True, "ivy")) == []
    assert game.send("Ivy", Collect(1, 3, False, "ivy")) == []
    assert game.room.ticks == {1: {3: Tick(game.now, "hal")}}
    game.send("Hal", Collect(1, 3, False, "hal"))
    assert (game.room.ticks, game.room.collected) == ({1: {}}, {1: set()})


def test_a_tick_is_heard_by_its_guest_the_helpers_and_the_hosts_alone(game):
    screens = {who: game.screens.connect(device(who)) for who in ("Cy", "Ann", "Ivy", HOST)}
    game.send("Hal", Collect(1, game.ids["Cy"], True))
    assert [who for who, screen in screens.items() if len(screen.take()) > 1] == ["Cy", "Ivy", HOST]


def test_a_new_link_dismisses_the_helpers_and_keeps_the_codes(game):
    old_key, code = game.room.helper_key, code_of(game.room, 1, 3)
    assert game.send(HOST, MakeKeys()) == []
    game.send(HOST, MakeKeys(renew=True))
    assert game.refusal("Hal", Collect(1, 3, True)) == game.refusal("Hal", Assist(old_key)) == "not_host"
    assert holder_of(game.room, code, device(HOST)) == (1, 3)
