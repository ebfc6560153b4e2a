"""A double tap or a resend applies once."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from dicehall.games import history
from dicehall.games.claims import pin
from dicehall.games.private import Attend
from dicehall_protocol import Refused
from dicehall_protocol import room as r
from dicehall_protocol.five_dice import Hint, Roll, Score
from dicehall_protocol.messages import Configure
from dicehall_protocol.mooncake import Call, Collect, Throw
from dicehall_protocol.party import NextRound, Reseat
from tests.support.table import HOST, device, five_dice, mooncake, party


def twice(game, who, command):
    assert game.send(who, command), f"{command} did nothing the first time"
    done = len(game.log)
    with suppress(Refused):
        game.send(who, command)
    assert game.log[done:] == []


def test_repeating_a_command_of_the_room_or_of_five_dice_is_harmless():
    game = five_dice("Ann Ben Cy", fill_bots=True)
    for who, command in [
        ("Di", r.Hello("token", "Di")),
        ("Di", r.Sit("Di", "request")),
        ("Di", r.Remove(5)),
        (HOST, r.Remove(4)),
        ("Ben", r.Rename(2, "Ann")),
        ("Ann", r.Ready(True)),
        ("Ann", r.Salt(game.room.seed_hash, "salt")),
        (HOST, Configure(replace(game.room.settings, hints=True))),
        (HOST, r.Mute(1, True)),
        ("Phone", r.Claim(3)),
        (HOST, r.Approve(3, pin(device("Phone")))),
        (HOST, r.Start(1)),
        ("Late", r.Sit("Late", "request")),
        ("Late", r.TakeOver(6)),
        (HOST, r.Lock(True)),
        (HOST, r.Pause(True)),
        (HOST, r.Pause(False)),
        (HOST, r.Nudge(1)),
        ("Ann", Attend(True)),
        ("Ann", r.Back()),
        ("Ann", Roll(1)),
        ("Ann", Hint(2)),
        ("Ann", Score(2, "chance")),
        (HOST, r.Remove(2)),
        (HOST, r.Appoint(3)),
        (HOST, r.Appoint(1, resign=True)),
    ]:
        twice(game, who, command)


def test_repeating_a_command_of_a_party_is_harmless():
    game = party("Ann Ben Cy Di", "Eve Flo")
    twice(game, HOST, Reseat(4, 2))
    game.start()
    twice(game, HOST, Reseat(3, 2))
    game.dice.script("444412")
    twice(game, "Ann", Throw(game.step()))
    twice(game, HOST, Call())
    game.throw("444412", *["123456"] * 3, table=2)
    twice(game, HOST, NextRound(2))
    game.throw("444412", *["123456"] * 5, table=3)
    twice(game, HOST, Collect(1, 1, True))
    twice(game, HOST, Collect(1, 1, False))
    twice(game, HOST, r.Reopen())


def test_a_command_of_another_game_is_refused_by_name():
    assert five_dice("Ann").start().refusal("Ann", Throw(1)) == "illegal"
    assert mooncake("Ann").start().refusal("Ann", Roll(1)) == "illegal"
    assert mooncake("Ann").start().refusal(HOST, NextRound(2)) == "illegal"


def test_a_finished_game_is_found_as_it_was_after_a_rematch():
    game = party("Ann Ben").start()
    game.throw("444412")
    game.send(HOST, r.Remove(1))
    game.sit("Cy").start()
    played = history.played(game.log, 1)
    assert [played.end.players[player].name for player in played.end.play.winners] == ["Ann"]
    with pytest.raises(Refused, match="no finished game 2"):
        history.played(game.log, 2)
