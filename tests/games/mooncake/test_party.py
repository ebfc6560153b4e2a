"""Playoffs. Unless a test says otherwise, a banquet table's stock is the Grand Prize alone."""

import pytest
from msgspec.structs import replace

from dicehall.games import history, lobby, views
from dicehall.games.record import Mismatch, check_rules, record_of
from dicehall.games.registry import format_of
from dicehall_protocol.mooncake import Call, Throw
from dicehall_protocol.party import NextRound, Reseat
from dicehall_protocol.room import Finished, Pause, Remove, Rename, Start
from tests.support.dice import VOID
from tests.support.table import HOST, NOTHING, crowd, of, party, prizes

TWO_TABLES = "Ann Ben Cy Di", "Eve Flo Gus"


def heats(*tables, **settings):
    return party(*tables or TWO_TABLES, **{"playoffs": "heats", "heat_throws": 1} | settings).start()


def banquet_final(**settings):
    """Ann and Eve are at table 3."""
    game = party(*TWO_TABLES, **settings).start()
    for table in 1, 2:
        game.throw("444412", table=table)
    game.next_round()
    return game


def through(game, table=1):
    assert game.table(table).stage == "over"
    return game.names(game.table(table).through)


def statuses(game, names):
    return [
        standing.status
        for standing in format_of(game.room.settings).standings(
            game.room, list(map(game.player, names.split()))
        )
    ]


def test_a_party_needs_two_players():
    assert party("Ann").refusal(HOST, Start()) == "too_few_players"


def test_tables_play_at_once_each_for_its_own_stock():
    game = party(*TWO_TABLES, prizes=prizes(1, 1)).start()
    game.throw("123456", table=2)
    game.throw("123456", table=1)
    assert (game.won(1), game.won(2)) == ({"Ann": [2]}, {"Eve": [2]})
    assert game.refusal("Ben", Throw(game.step(2))) == "not_your_turn"


def test_an_ultimate_ends_one_table_and_takes_nothing_from_another():
    game = party(*TWO_TABLES, prizes=prizes(1, 2), ultimate="everything").start()
    game.throw("123456", table=2)
    game.throw("444444", table=1)
    assert (game.won(1), game.won(2), game.table(2).stage) == ({"Ann": [1, 2, 2]}, {"Eve": [2]}, "play")
    assert statuses(game, "Ann Ben Eve") == ["through", "out", "playing"]


def test_a_banquets_final_goes_to_the_best_throw_in_three_full_laps():
    game = banquet_final(ultimate="everything", rules="xiamen", last_lap=False, limit_laps=1)
    game.send(HOST, Call())
    game.throw("444444", "555552", "444412", NOTHING, NOTHING, table=3)
    assert (game.holder(3), of(Finished, game.log)) == (None, [])
    game.throw(NOTHING, table=3)
    assert (game.winners, statuses(game, "Ann Eve")) == ("Ann", ["champion", "out"])
    assert [named.name for named in format_of(game.room.settings).summary(game.room).podium] == ["Ann", "Eve"]


@pytest.mark.parametrize("laps", [["123456", "654321", *[NOTHING] * 4], [VOID] * 6])
def test_a_tied_final_is_thrown_off(laps):
    game = banquet_final(out_of_bowl=10)
    game.throw(*laps, table=3)
    assert game.table(3).stage == "throw_off"
    game.throw(VOID, NOTHING, table=3)
    assert game.winners == "Eve"


def test_a_finals_lesser_prizes_are_won_by_rank_and_the_rest_go_to_the_champion():
    game = banquet_final(final_prizes=prizes(1, 1, 0, 0, 0, 2))
    game.throw("412233", "444412", *[NOTHING] * 4, table=3)
    assert game.won(3) == {"Ann": [6], "Eve": [1, 2, 6]}


def test_a_banquet_of_one_table_is_its_own_final():
    game = party("Ann Ben", final_prizes=prizes(0, 1)).start()
    game.throw("123456", "444412")
    assert (game.won(), game.winners) == ({"Ann": [2], "Ben": [1]}, "Ben")


def test_champions_too_many_for_one_table_play_heats():
    game = party(table_size=3).sit(crowd(15)).start()
    for table in range(1, 6):
        game.throw("444412", table=table)
    game.next_round()
    second = [game.table(table) for table in game.room.play.rounds[1]]
    assert [(bowl.contest, len(bowl.order), bowl.places) for bowl in second] == [
        ("heat", 3, 2),
        ("heat", 2, 1),
    ]


def test_the_best_throws_of_a_heat_advance_and_win_nothing():
    game = heats(heat_throws=2, prizes=None, ultimate="everything")
    game.throw("412233", "444444", NOTHING, "441122", NOTHING, NOTHING, "123456", NOTHING)
    assert (through(game), game.won()) == ("Ben Cy", {})


def test_the_final_of_heats_plays_for_the_rooms_stock():
    game = heats(prizes=prizes(1, 1), advance=1)
    game.throw(NOTHING, "444412", NOTHING, NOTHING)
    game.throw(NOTHING, NOTHING, "412233", table=2)
    game.next_round()
    game.throw("123456", "444412", table=3)
    assert (game.won(3), game.winners) == ({"Ben": [2], "Gus": [1]}, "Gus")


def test_only_a_tie_at_the_cut_is_thrown_off():
    above = heats()
    above.throw("123456", NOTHING, "654321", NOTHING)
    assert through(above) == "Ann Cy"
    at = heats()
    at.throw("123456", "444412", NOTHING, "654321")
    assert (at.table().stage, at.names(at.table().queue)) == ("throw_off", "Ann Di")
    at.throw(NOTHING, "555552")
    assert through(at) == "Ben Di"


def test_a_throw_off_for_two_places_may_settle_one_at_a_time():
    game = heats()
    game.throw(*[NOTHING] * 4, "123456", "123456", "444412", NOTHING)
    assert game.names(game.table().queue) == "Ann Ben"
    game.throw(NOTHING, "412233")
    assert through(game) == "Cy Ben"


def test_fewer_always_advance_than_sit_at_a_table():
    game = heats("Ann Ben", "Cy Di Eve", advance=3)
    game.throw(NOTHING, "123456")
    assert through(game) == "Ben"


def test_a_bot_never_advances_from_a_heat_ahead_of_a_person():
    game = heats("Ann Ben", "Cy Di", fill_bots=True, advance=1)
    game.throw(NOTHING, "412233", "444444", "555552")
    assert through(game) == "Ben"


def test_when_a_bot_is_a_tables_champion_the_person_with_the_best_throw_advances():
    game = party("Ann Ben", "Cy Di", fill_bots=True).start()
    game.throw(NOTHING, "412233", "444412")
    assert (game.holder(), through(game)) == ("Pip", "Ben")


def test_a_person_who_has_yet_to_throw_still_goes_ahead_of_bots():
    game = party(table_size=3).start(bots=6).sit("Late")
    game.throw("444412")
    assert through(game) == "Late"


def test_the_place_of_someone_removed_in_a_throw_off_goes_to_a_person():
    game = heats(advance=1)
    game.throw("123456", "123456", "123456", NOTHING)
    game.send(HOST, Remove(game.ids["Ann"]))
    game.throw("444412", NOTHING, "412233")
    assert through(game) == "Cy"


def test_the_place_of_someone_removed_during_the_break_goes_to_the_next_person():
    game = party(*TWO_TABLES).start()
    game.throw(NOTHING, "412233", "444412")
    game.throw("444412", table=2)
    game.send(HOST, Remove(game.ids["Cy"]))
    assert statuses(game, "Ben") == ["through"]
    game.next_round()
    assert game.names(game.table(3).order) == "Ben Eve"


def test_the_host_skips_a_break_even_one_on_hold_and_nobody_else_can():
    game = party(*TWO_TABLES).start()
    game.throw("444412")
    assert game.refusal(HOST, NextRound(2)) == "stale"
    game.throw("444412", table=2)
    assert game.refusal("Ann", NextRound(2)) == "not_host"
    game.send(HOST, Pause(True))
    game.next_round()
    assert game.throw(NOTHING, table=3)


def test_winner_take_all_is_called_at_one_table_or_at_all():
    game = party("Ann Ben", "Cy Di", "Eve Flo").start()
    game.send(HOST, Call(2))
    assert [game.table(table).called for table in (1, 2, 3)] == [False, True, False]
    game.send(HOST, Call())
    assert {game.table(table).stage for table in (1, 2, 3)} == {"winner_take_all"}


def test_a_latecomer_joins_their_cards_table_or_else_the_smallest_still_in_play():
    game = party("Ann Ben Cy Di", "Eve Flo Gus", "Hal Ida").start()
    game.throw("444412", table=3)
    game.sit("Jo").sit("Kit", card=1).sit("Lee", card=3)
    assert [game.names(game.table(table).waiting) for table in (1, 2, 3)] == ["Kit", "Jo Lee", ""]


def test_after_the_first_round_or_in_a_heats_last_lap_a_latecomer_watches():
    assert banquet_final().sit("Late").player("Late").benched
    assert heats().sit("Late").player("Late").benched


def test_a_guest_who_is_moved_keeps_their_prizes_and_throws_from_the_next_lap():
    game = party(*TWO_TABLES, prizes=prizes(1, 1)).start()
    game.throw("123456")
    assert game.refusal("Ann", Reseat(game.ids["Ann"], 2)) == "not_host"
    game.send(HOST, Reseat(game.ids["Ann"], 2))
    game.throw(*[NOTHING] * 3, table=2)
    assert [game.names(game.table(table).order) for table in (1, 2)] == ["Ben Cy Di", "Eve Flo Gus Ann"]
    assert format_of(game.room.settings).standings(game.room, [game.player("Ann")])[0].prizes == list(
        prizes(0, 1)
    )


def test_a_move_never_takes_a_leader_leaves_one_player_or_gives_a_second_chance():
    game = party("Ann Ben Cy", "Di Eve", "Flo Gus Hal", prizes=prizes(1, 1)).start()
    game.throw("444412")
    game.throw("123456", "444412", table=3)
    for name, table in ("Ann", 2), ("Di", 1), ("Ben", 3), ("Hal", 1):
        assert game.refusal(HOST, Reseat(game.ids[name], table)) == "cannot_move"
    assert game.refusal(HOST, Reseat(game.ids["Ben"], 4)) == "no_table"


def test_the_big_screen_is_told_of_steals_under_the_names_that_people_have_now():
    game = party(*TWO_TABLES, prizes=prizes(1, 1)).start()
    game.throw("444412", "555552")
    game.throw("444422", table=2)
    game.send(HOST, Rename(game.ids["Ann"], "Anne"))
    game.send(HOST, Rename(game.ids["Ben"], "Benny"))
    overview = format_of(game.room.settings).overview(game.room)
    feats = [(feat.name, feat.table, feat.stolen_from) for feat in overview.feats]
    assert feats == [("Eve", 2, None), ("Benny", 1, "Anne"), ("Anne", 1, None)]
    assert format_of(game.room.settings).summary(game.room).best.name == "Benny"
    assert [(table.progress, table.left) for table in overview.tables] == [(0.5, 1), (0.5, 1)]


def test_a_digest_counts_the_tables_that_have_ended_and_lists_them_only_if_asked():
    game = heats()
    game.throw(NOTHING, "123456", "412233", NOTHING)
    game.throw(NOTHING, table=2)
    brief, full = (views.digest(game.room, overview=overview) for overview in (False, True))
    assert (brief.summary.tables, brief.summary.ended, brief.overview) == (2, 1, None)
    assert [table.progress for table in full.overview.tables] == [1, 0.33]
    assert [named.name for named in full.overview.tables[0].through] == ["Ben", "Cy"]


def test_the_host_seats_someone_from_the_bench_once_a_table_has_room():
    game = party(crowd(24), table_size=24).start().sit("Late")
    assert game.refusal(HOST, Reseat(game.ids["Late"], 1)) == "cannot_move"
    game.send(HOST, Remove(game.ids["Guest5"]))
    game.send(HOST, Reseat(game.ids["Late"], 1))
    assert (game.player("Late").benched, game.names(game.table().waiting)) == (False, "Late")


@pytest.mark.parametrize("laps_thrown", [0, 1, 2])
def test_a_removed_finalist_does_not_win_as_a_bot(laps_thrown):
    game = banquet_final()
    game.throw(*["444412", VOID] * laps_thrown, table=3)
    game.send(HOST, Remove(game.ids["Ann"]))
    while game.room.phase == "playing":
        game.throw(VOID, table=3)
    assert game.winners == "Eve"


def test_a_removed_holder_of_the_last_grand_prize_passes_it_to_the_next_best_throw():
    game = party("Ann Ben Cy", prizes=prizes(1, 1)).start()
    game.throw("444412", "444455")
    game.send(HOST, Remove(game.ids["Ben"]))
    assert (game.holder(), game.table().leader.player) == ("Ann", game.ids["Ann"])
    game.send(HOST, Remove(game.ids["Ann"]))
    assert (game.holder(), game.table().leader) == (None, None)


def test_someone_removed_who_goes_through_for_want_of_another_person_leaves_the_final():
    game = party("Ann Ben", "Cy Di").start()
    for table in 1, 2:
        game.throw("444412", table=table)
    for name in ("Ben", "Ann"):
        game.send(HOST, Remove(game.ids[name]))
    game.next_round()
    assert game.names(game.table(3).order) == "Cy"


def test_a_final_begun_under_version_1_of_the_rules_keeps_its_removed_leader(monkeypatch):
    monkeypatch.setattr(lobby, "RULES_VERSION", 1)
    game = party("Ann Ben", prizes=prizes(1, 99), limit_laps=400).start()
    while game.table().holder is None:
        game.move(Throw(game.step()))
    leader = game.table().holder
    game.send(HOST, Remove(leader))
    assert game.table().holder == leader
    while game.room.phase == "playing":
        game.move(Throw(game.step()))
    record = record_of(history.played(game.log, 1))
    check_rules(record)
    with pytest.raises(Mismatch):
        check_rules(replace(record, rules_version=2))


def test_a_finalists_standing_tells_what_they_won_at_other_tables():
    (standing,) = banquet_final().welcome("Ann").standings
    assert standing.elsewhere == standing.prizes == list(prizes(1))
