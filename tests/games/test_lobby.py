import hashlib

import pytest
from msgspec.structs import replace

from dicehall.games import views
from dicehall.games.dice import mix
from dicehall.games.private import Wake
from dicehall_protocol import Refused
from dicehall_protocol.five_dice import Roll
from dicehall_protocol.messages import Configure
from dicehall_protocol.mooncake import Prize, Throw
from dicehall_protocol.room import Delete, Finished, Lock, Pause, Ready, Reopen, Salt, Start
from tests.support.table import HOST, MINUTE, NOTHING, SERVER, five_dice, mooncake, of, party, prizes


def quick(names="Ann Ben", **settings):
    """A game that one throw of four 4s ends."""
    return mooncake(names, prizes=prizes(1), **settings)


@pytest.mark.parametrize(
    ("room", "settings", "reason"),
    [
        (five_dice, {"seats": 7}, "at most 6"),
        (five_dice, {"local": True, "listed": True}, "cannot be listed"),
        (mooncake, {"seats": 61}, "table_size"),
        (mooncake, {"prizes": prizes(1, 1000)}, "1,001"),
        (party, {"seats": 1}, "two seats"),
        (party, {"table_size": 3, "advance": 3}, "Fewer must advance"),
        (party, {"prizes": prizes(1, 1000)}, "1,001"),
        (party, {"prizes": prizes(1, 20_000), "split_prizes": True}, "20,001"),
        (party, {"final_prizes": prizes(1, 1000)}, "The final"),
    ],
)
def test_settings_that_cannot_be_played_are_refused_with_the_reason(room, settings, reason):
    with pytest.raises(Refused, match=reason) as refused:
        room(**settings)
    assert refused.value.code == "bad_settings"


def test_house_rules_begin_at_their_defaults():
    rules = mooncake().room.settings
    assert (rules.steals, rules.out_of_bowl, rules.ultimate, rules.last_lap) == (True, 0, "off", False)
    assert (rules.limit_laps, rules.limit_minutes, rules.turn_seconds) == (0, 0, 0)


def test_xiamen_always_has_steals_and_by_default_a_last_lap():
    rules = mooncake(rules="xiamen", steals=False).room.settings
    assert (rules.steals, rules.last_lap) == (True, True)
    assert not mooncake(rules="xiamen", last_lap=False).room.settings.last_lap


def test_a_party_has_a_turn_timer_and_a_time_limit_unless_they_are_turned_off():
    default, off = party().room.settings, party(turn_seconds=0, limit_minutes=0).room.settings
    assert (default.turn_seconds, default.limit_minutes) == (20, 20)
    assert (off.turn_seconds, off.limit_minutes) == (0, 0)


def test_settings_are_frozen_from_the_start_until_the_lobby_reopens():
    game = quick().start()
    change = Configure(replace(game.room.settings, prizes=(Prize(1, "Fan", 1),)))
    assert game.refusal(HOST, change) == "wrong_phase"
    assert game.refusal(HOST, Reopen()) == "wrong_phase"
    game.throw("444412")
    assert game.refusal(HOST, change) == "wrong_phase"
    game.send(HOST, Reopen())
    game.send(HOST, change)
    assert game.room.settings == change.settings


@pytest.mark.parametrize("change", [{"seats": 1}, {"table_size": 4}, {"local": True}])
def test_new_settings_neither_unseat_people_nor_change_the_kind_of_room(change):
    game = quick()
    assert game.refusal(HOST, Configure(replace(game.room.settings, **change))) == "bad_settings"
    assert game.refusal(HOST, Configure(five_dice().room.settings)) == "bad_settings"


@pytest.mark.parametrize("who", ["Ann", "Stranger"])
@pytest.mark.parametrize("command", [Start(), Reopen(), Pause(True), Lock(True), Delete()])
def test_only_the_host_runs_the_room(who, command):
    assert quick().refusal(who, command) == "not_host"


def test_bots_fill_the_empty_seats_after_the_people_at_the_levels_chosen():
    game = five_dice("Ann", seats=4, fill_bots=True, levels=("easy", "perfect", "hard")).start()
    assert [game.room.players[seat].bot for seat in game.table().order] == [None, "perfect", "hard", "easy"]


def test_an_empty_room_without_bots_cannot_start():
    assert five_dice().refusal(HOST, Start()) == "too_few_players"


def test_being_ready_does_not_gate_the_start():
    game = quick()
    game.send("Ann", Ready(True))
    assert (game.player("Ann").ready, game.player("Ben").ready) == (True, False)
    assert game.start().room.phase == "playing"


def test_a_start_that_names_its_game_never_starts_another():
    game = quick().start(game=1)
    assert game.refusal(HOST, Start()) == "stale"
    game.throw("444412")
    assert game.send(HOST, Start(game=1)) == []
    assert game.refusal(HOST, Start(game=3)) == "illegal"
    assert game.start(game=2).room.games == 2


def test_a_rematch_restocks_deals_new_bots_and_forgets_old_steps():
    game = quick("Ann", seats=3, fill_bots=True)
    game.send("Ann", Ready(True))
    old_step = game.start().step()
    game.throw("444412")
    game.sit("Ben").start()
    assert game.names(game.table().order) == "Ann Ben Pip"
    assert (game.holder(), game.winners, game.player("Ann").ready) == (None, "", False)
    assert game.refusal("Ann", Throw(old_step)) == "stale"


def test_the_limit_on_games_stops_a_rematch_and_not_the_game_in_play():
    game = quick()
    game.max_games = 1
    game.start().throw("444412")
    assert game.refusal(HOST, Start()) == "too_many_games"


def test_a_pause_holds_every_move():
    game = five_dice("Ann").start()
    game.send(HOST, Pause(True))
    assert game.refusal("Ann", Roll(game.step())) == "paused"
    game.send(HOST, Pause(False))
    assert game.roll("12345").dice == (1, 2, 3, 4, 5)


def test_the_seed_revealed_at_the_end_is_the_one_sealed_in_the_lobby():
    game = quick()
    sealed = views.view(game.room).seed_hash
    (finished,) = of(Finished, game.start().throw(NOTHING, "444412"))
    assert hashlib.sha256(bytes.fromhex(finished.seed)).hexdigest() == sealed
    assert views.view(game.room).seed_hash != sealed


def test_each_devices_first_salt_is_mixed_in_at_the_start():
    game = quick()
    sealed = game.room.seed_hash
    for who, salt in [("Ben", "b"), (HOST, "h"), ("Ben", "again")]:
        game.send(who, Salt(sealed, salt))
    assert game.refusal("Stranger", Salt(sealed, "s")) == "not_seated"
    assert game.refusal("Ann", Salt("another game's", "a")) == "stale"
    game.start()
    assert game.refusal("Ann", Salt(sealed, "a")) == "stale"
    assert game.room.key == mix(game.room.seed, ["b", "h"])


def test_a_visit_after_a_while_counts_as_a_use_of_the_room():
    game = quick()
    assert game.send(SERVER, Wake(game.now - 1)) == []
    assert game.send(SERVER, Wake(game.now - 5 * MINUTE))


def test_a_listed_room_is_offered_only_while_a_stranger_could_sit():
    assert views.open_table(quick().room) is None
    game = quick("Host", seats=2, listed=True)
    offer = views.open_table(game.room)
    assert (offer.host, offer.players, offer.seats) == ("Host", 1, 2)
    game.send(HOST, Lock(True))
    assert views.open_table(game.room) is None
    assert views.open_table(quick(seats=2, listed=True).room) is None
    assert views.open_table(quick(listed=True).start().room) is None
