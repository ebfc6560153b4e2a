"""No resent command undoes a later one."""

import pytest
from msgspec.structs import replace

from dicehall.games.private import MakeKeys
from dicehall_protocol import room as r
from dicehall_protocol.messages import Amend
from dicehall_protocol.mooncake import Call
from dicehall_protocol.party import Reseat
from tests.support.table import HOST, SECOND, mooncake, party


def given(game, command):
    """A command as a page first sends it, and its later copy."""
    game.now += SECOND
    return replace(command, at=game.now), replace(command, at=game.now, resent=True)


@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.parametrize(
    ("playing", "earlier", "later"),
    [
        (True, r.Pause(True), [r.Pause(True), r.Pause(False)]),
        (False, r.Lock(True), [r.Lock(True), r.Lock(False)]),
        (False, r.Mute(1, True), [r.Mute(1, True), r.Mute(1, False)]),
        (False, r.Rename(1, "Anne"), [r.Rename(1, "Annie")]),
        (False, r.Appoint(1), [r.Appoint(1), r.Appoint(1, host=False)]),
        (False, Amend({"steals": False}), [Amend({"steals": False}), Amend({"steals": True})]),
        (False, Reseat(1, 2), [Reseat(1, 3)]),
        (True, Reseat(1, 2), [Reseat(1, 2), Reseat(1, 1)]),
    ],
)
def test_a_copy_is_refused_once_its_subject_was_set_again(playing, earlier, later, arrived):
    game = party("Ann Ben Cy", "Di Eve")
    if playing:
        game.start()
    original, copy = given(game, earlier)
    if arrived:
        game.send(HOST, original)
    game.now += SECOND
    for command in later:
        game.send(HOST, command)  # by a program that gives no times
    assert game.refusal(HOST, copy) == "stale"


def test_a_command_that_changed_nothing_at_first_cannot_strike_later():
    game = mooncake("Ann Ben").start()
    game.send(HOST, r.Pause(True))
    original, copy = given(game, r.Pause(True))
    assert game.send(HOST, original) == []
    game.now += SECOND
    game.send(HOST, r.Pause(False))
    assert game.refusal(HOST, copy) == "stale"


def test_lost_commands_apply_in_their_order_whatever_else_was_set_meanwhile():
    game = mooncake("Ann Ben")
    first, second, third = (given(game, Amend({"seats": seats})) for seats in (3, 4, 5))
    game.now += 5 * SECOND
    game.send(HOST, first[0])  # only this one arrives, and late
    game.send(HOST, Amend({"steals": False}))
    assert game.refusal(HOST, first[1]) == "stale"
    game.send(HOST, second[1]), game.send(HOST, third[1])
    assert (game.room.settings.seats, game.room.settings.steals) == (5, False)


def test_a_command_meant_for_one_game_does_not_reach_the_next():
    game = party("Ann Ben").start()
    _, copy = given(game, Call())
    game.throw("444412")
    game.now += SECOND
    assert game.start().refusal(HOST, copy) == "stale"


def test_a_helper_whose_command_was_lost_is_not_outdated_by_another_helper():
    game = party("Ann Ben")
    game.send(HOST, MakeKeys())
    _, copy = given(game, r.Assist(game.room.helper_key))
    game.send("Ivy", given(game, r.Assist(game.room.helper_key))[0])
    game.send("Hal", copy)
    assert game.welcome("Hal").may.collect


def test_a_fresh_command_is_never_refused_for_its_time():
    game = mooncake("Ann Ben")
    game.send(HOST, r.Lock(True, at=2**53))
    assert game.send(HOST, r.Lock(False, at=0))
    assert game.send(HOST, given(game, r.Lock(True))[1])
