"""A standing room's people, from week to week."""

import pytest
from msgspec import Raw

from dicehall.games import history, members, season, timers
from dicehall.games.private import Wake
from dicehall.games.record import check, record_of
from dicehall.games.state import GAMES_REMEMBERED, MOST_ABSENT
from dicehall_protocol import Refused
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import Roll, Score
from dicehall_protocol.messages import Amend
from dicehall_protocol.mooncake import Collect, Throw
from dicehall_protocol.room import Abandon, Back, NewSeason, Remove, Rename, Reopen, Start, TakeOver
from tests.support.table import HOST, MINUTE, five_dice, mooncake, party, prizes

DAY = 24 * 60 * MINUTE
FORMATS = {
    "one table": lambda: five_dice("Ann Ben Cy Di", keep=True),
    "a table each": lambda: five_dice("Ann Ben Cy Di", keep=True, pace="together"),
    "a crowd": lambda: five_dice("Ann Ben Cy Di", keep=True, pace="own", seats=100),
    "a bowl": lambda: mooncake("Ann Ben Cy Di", keep=True, prizes=prizes(1)),
    "playoffs": lambda: party("Ann Ben", "Cy Di", keep=True),
}


def finish(game):
    """Play to the end, check the record, and return the result."""
    while game.room.phase == "playing":
        if not game.room.play.steps:
            game.next_round()
        step, table = next(iter(game.room.play.steps.items()))
        options = getattr(game.table(table), "options", None)
        move = Throw(step) if options is None else Score(step, min(options)) if options else Roll(step)
        game.move(move, table)
    played = history.played(game.log, game.room.games)
    check(record_of(played))
    return season.result_of(played.end, {})


def names(result):
    return sorted(placing.name for placing in result.placings if not placing.bot)


def amend(**changes):
    return Amend({name: Raw(encode(value)) for name, value in changes.items()})


@pytest.mark.parametrize("format", FORMATS)
def test_whoever_misses_a_week_is_not_dealt_in_and_keeps_their_history(format):
    game, tally = FORMATS[format](), season.Tally()
    season.add(tally, finish(game.start()))
    game.away("Di")
    season.add(tally, missed := finish(game.start()))
    game.away("Di", False)
    game.send("Di", Rename(game.ids["Di"], "Diana"))
    season.add(tally, finish(game.start()))

    assert names(missed) == ["Ann", "Ben", "Cy"]
    rows = season.table(tally, members.names(game.room))
    assert {row.name: row.games for row in rows} == {"Ann": 3, "Ben": 3, "Cy": 3, "Diana": 2}
    assert sum(row.wins for row in rows) >= tally.games == 3


def test_after_a_sleep_everyone_is_away_until_they_are_seen():
    game = five_dice("Ann Ben", keep=True, seats=2, fill_bots=True)
    game.now += 7 * DAY
    game.send(None, Wake(game.now - 7 * DAY))
    game.send("Ann", Back())
    game.start()
    assert game.names(game.table().order) == "Ann Pip"


def test_a_room_that_waits_for_people_deals_in_those_who_are_away():
    game = five_dice("Ann Ben Cy", keep=True, stand_ins=False)
    game.away("Ben Cy")
    game.start(sit_out=(game.ids["Cy"],))
    assert game.names(game.table().order) == "Ann Ben"


@pytest.mark.parametrize("keep", [False, True])
def test_an_absent_members_seat_goes_to_a_friend_who_is_here(keep):
    game = five_dice("Ann Ben", keep=keep, seats=2)
    game.away("Ben")
    if keep:
        assert names(finish(game.sit("Cy").start())) == ["Ann", "Cy"]
    assert game.refusal("Di", game.request("Di")) == "room_full"


def test_with_more_members_here_than_seats_those_who_watched_play_next():
    game = five_dice("Ann Ben", keep=True, seats=2)
    game.away("Ben")
    game.sit("Cy").away("Ben", False)
    game.send(HOST, amend(hints=True))
    assert game.refusal(HOST, amend(seats=1)) == game.refusal(HOST, amend(keep=False)) == "bad_settings"
    assert [names(finish(game.start())) for _ in range(2)] == [["Ann", "Ben"], ["Ann", "Cy"]]


@pytest.mark.parametrize(
    "lobby",
    [
        lambda: mooncake("Ann Ben Cy", keep=True, seats=3, prizes=prizes(1, 2)),
        lambda: five_dice("Ann Ben Cy", keep=True, seats=3, pace="together"),
    ],
)
def test_latecomers_get_in_while_there_is_a_seat(lobby):
    game = lobby()
    game.away("Ben Cy")
    game.start().sit("Di").away("Ben Cy", False)
    assert names(finish(game)) == ["Ann", "Ben", "Di"]


def test_absent_members_are_bounded():
    game = five_dice(keep=True, seats=1)
    for number in range(MOST_ABSENT + 1):
        game.sit(f"Guest{number}").away(f"Guest{number}")
    assert game.refusal("Ann", game.request("Ann")) == "room_full"


def test_taking_over_a_bots_seat_keeps_ones_history():
    game, tally = five_dice("Ann Ben", keep=True, seats=2, fill_bots=True), season.Tally()
    for _ in range(2):
        game.away("Ben")
        game.start().away("Ben", False)
        game.send("Ben", TakeOver(game.table().order[1]))
        season.add(tally, finish(game))
    assert {sums.name: sums.games for sums in tally.people.values()} == {"Ann": 2, "Ben": 2}


@pytest.mark.parametrize("phase", ["lobby", "playing", "finished"])
def test_whoever_leaves_and_comes_back_under_their_name_is_the_same_member(phase):
    game = five_dice("Ann Ben", keep=True)
    first = game.ids["Ben"]
    if phase != "lobby":
        game.start()
    if phase == "finished":
        finish(game)
    game.send("Ben", Remove(first))
    game.sit("BEN", on="New phone")
    game.send("New phone", Rename(game.ids["BEN"], "Benny"))
    game.sit("Ben")
    assert [members.member_of(game.player(name)) for name in ("BEN", "Ben")] == [first, game.ids["Ben"]]


def test_a_room_can_be_kept_after_its_first_game_and_then_has_no_last_game():
    game = mooncake("Ann", prizes=prizes(1))
    game.max_games = 1
    finish(game.start())
    assert game.refusal(HOST, Start()) == "too_many_games"
    assert game.refusal("Ann", amend(keep=True)) == "not_host"
    assert game.refusal(HOST, amend(keep=True, seats=3)) == "wrong_phase"
    game.send(HOST, amend(keep=True))
    assert finish(game.start()).game == 2
    assert timers.lifetime(game.room, game.now) == 400 * DAY


def test_a_local_game_cannot_be_kept():
    with pytest.raises(Refused, match="cannot be kept"):
        five_dice(local=True, keep=True)
    game = five_dice(local=True)
    assert game.refusal(HOST, amend(keep=True)) == "bad_settings"


def test_only_a_host_begins_the_next_season_and_only_once():
    game = five_dice("Ann", keep=True)
    assert game.refusal("Ann", NewSeason(2)) == "not_host"
    assert game.refusal(HOST, NewSeason(3)) == "illegal"
    assert [len(game.send(HOST, NewSeason(2))) for _ in range(2)] == [1, 0]
    assert game.welcome("Ann").room.season == 2


def test_the_snapshot_stops_growing():
    game, sizes = mooncake("Ann", keep=True, prizes=prizes(1)), []
    for _ in range(2):
        for _ in range(GAMES_REMEMBERED + 50):
            game.start().send(HOST, Abandon(game.room.games))
            game.start().throw("444412")
            game.send(HOST, Collect(game.room.games, game.ids["Ann"], True))
            game.send(HOST, Reopen())
        sizes.append(len(encode(game.room)))
    assert sizes[1] < 1.02 * sizes[0]


def avatars(game):
    return {player.name: player.avatar or members.member_of(player) for player in game.room.people()}


def test_a_newcomer_takes_the_first_free_avatar_and_everyone_keeps_theirs_from_game_to_game():
    game = five_dice("Mei Max Mo", keep=True, fill_bots=True).start()
    finish(game)
    game.send(HOST, Reopen())
    game.send(HOST, Remove(game.ids["Max"]))
    game.sit("Mia Min")
    assert game.ids["Min"] == 8  # three bots have come and gone
    assert avatars(game) == {"Mei": 1, "Mo": 3, "Mia": 2, "Min": 4}
    finish(game.start())
    assert avatars(game) == {"Mei": 1, "Mo": 3, "Mia": 2, "Min": 4}


def test_a_returning_member_who_leaves_after_a_game_keeps_their_avatar_in_its_result():
    game = five_dice("Mei Max", keep=True)
    game.send("Max", Remove(game.ids["Max"]))
    finish(game.sit("Max").start())
    before = avatars(game)["Max"]
    game.send("Max", Remove(game.ids["Max"]))
    assert game.player("Max").avatar == before != game.ids["Max"]


def test_when_a_table_becomes_a_crowd_avatars_go_by_id():
    game = five_dice("Mei Max", pace="own")
    game.send(HOST, Remove(game.ids["Mei"]))
    assert avatars(game.sit("Mo")) == {"Max": 2, "Mo": 1}
    game.send(HOST, Amend({"seats": Raw(b"100")}))
    assert avatars(game.sit("Mia")) == {"Max": 2, "Mo": 3, "Mia": 4}
