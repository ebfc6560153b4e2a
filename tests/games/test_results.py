"""A result is a fact, and a game that is abandoned or only rehearsed has none."""

import pytest

from dicehall.games import history
from dicehall.games.dice import seal
from dicehall.games.record import check, record_of
from dicehall_protocol import Refused
from dicehall_protocol.mooncake import Collect, Throw
from dicehall_protocol.room import Abandon, Abandoned, Pause, Remove, Reopen, Sealed
from tests.support.table import HOST, five_dice, mooncake, of, party, prizes


@pytest.mark.parametrize("by", ["Ann", HOST])
def test_a_champion_who_leaves_is_still_the_champion(by):
    game = party("Ann Ben").start()
    game.throw("444412")
    game.send(by, Remove(game.ids["Ann"]))
    view = game.welcome("Ben").room
    assert (game.winners, view.party.podium[0].name, view.players[0].bot) == ("Ann", "Ann", None)
    game.sit("Ann", on="Phone").start()
    assert game.names(game.table().order) == "Ben Ann"


def test_the_partys_best_throw_is_not_credited_to_the_bot_of_someone_removed():
    game = party("Ann Ben Cy", prizes=prizes(1, 1)).start()
    game.throw("444412")
    game.throw("444442")
    game.send(HOST, Remove(game.ids["Ben"]))
    best = game.welcome("Ann").room.party.best
    assert (best.name, best.mark.dice) == ("Ann", (4, 4, 4, 4, 1, 2))


def test_an_abandoned_game_reveals_its_seed_and_seals_another():
    game = five_dice("Ann", seats=2, fill_bots=True).start()
    sealed = game.room.seed_hash
    game.send(HOST, Pause(True))
    assert (game.refusal("Ann", Abandon(1)), game.refusal(HOST, Abandon(2))) == ("not_host", "stale")
    events = game.send(HOST, Abandon(1))
    assert seal(of(Abandoned, events)[0].seed) == sealed != of(Sealed, events)[0].seed_hash
    assert (game.room.phase, game.names(game.room.players), game.room.results()) == ("lobby", "Ann", [])
    assert game.start().send(HOST, Abandon(1)) == []
    assert game.room.phase == "playing"


def test_the_game_after_an_abandoned_one_has_a_record_of_its_own():
    game = mooncake("Ann Ben", prizes=prizes(1)).start()
    game.send(HOST, Abandon(1))
    game.start()
    while game.room.phase == "playing":
        game.move(Throw(game.step()))
    check(record_of(history.played(game.log, 2)))
    assert game.room.results() == [2]
    with pytest.raises(Refused, match="no finished game 1"):
        history.played(game.log, 1)


def test_a_rehearsal_is_marked_while_it_is_on_show_and_then_leaves_no_result():
    game = party("Ann Ben").start(rehearsal=True)
    assert game.welcome("Ann").room.rehearsal
    game.throw("444412")
    assert (game.room.results(), record_of(history.played(game.log, 1)).rehearsal) == ([1], True)
    game.send(HOST, Reopen())
    assert game.room.results() == []
    assert not game.start().welcome("Ann").room.rehearsal
    assert game.refusal(HOST, Collect(1, 1, True)) == "no_game"
