"""The view says what a device may do, and the server then agrees."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.games import Context, engine, permissions
from dicehall.rooms.effects import CommitEffects
from dicehall_protocol import Refused
from dicehall_protocol import room as r
from dicehall_protocol.mooncake import Call
from tests.support.random_room import GUESTS, SETTINGS, RandomRoom, seeds
from tests.support.table import HOST, device, five_dice, party


def may(game, who):
    return permissions.may(game.room, permissions.role_of(game.room, device(who)))


def outcome(game, who, command):
    """The refusal's code, or whether it would change anything."""
    try:
        return any(engine.decide(game.room, command, Context(device(who), game.now, str)))
    except Refused as refusal:
        return refusal.code


@pytest.mark.parametrize("kind", SETTINGS)
@settings(max_examples=6)
@given(st.data(), seeds)
def test_permissions_foretell_the_answer_and_never_change_untold(kind, data, seed):
    def after(events):
        effects = CommitEffects()
        for event in events:
            effects.add(room, event, b"")
        for who, screen in screens.items():
            if device(who) in room.banned:
                continue
            now, role = may(game, who), permissions.role_of(room, device(who))
            assert now.start == (outcome(game, who, r.Start()) in (True, "too_few_players", "room_full"))
            assert now.pause == (outcome(game, who, r.Pause(True)) in (True, False))
            assert (now.no_seat or True) == outcome(game, who, r.Sit("New", "new"))
            callable = [table for table in room.play.tables if outcome(game, who, Call(table)) is True]
            assert now.at_tables.get("call", []) == callable
            welcomed = any(message["type"] == "welcome" for message in screen.take())
            if not welcomed:
                assert role == told[who][0]
                assert now == told[who][1] or effects.permissions or (role.host and effects.table_commands)
            told[who] = role, now

    game = RandomRoom(data.draw(SETTINGS[kind]), seed, after)
    room, told = game.room, {}
    screens = {who: game.screens.connect(device(who)) for who in (HOST, *GUESTS[:2])}
    game.play()


def test_a_benched_player_deputises_in_a_small_room_and_no_guest_does_at_a_party():
    small, large = five_dice("Ann").start().sit("Late"), party("Ann Ben").start()
    for game in (small, large):
        game.away(HOST)
    assert (may(small, "Late").pause, may(small, "Late").take_over) == (True, True)
    assert not may(large, "Ann").pause
