"""Throws entered from a real bowl, and taken back."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dicehall.games import history, views
from dicehall.games.dice import draw, mix
from dicehall.games.mooncake.real_dice import MOST_TAKEN_BACK
from dicehall.games.record import Mismatch, check, check_dice, record_of
from dicehall_protocol.mooncake import Call, Captain, Enter, TakeBack, TakenBack, Thrown
from dicehall_protocol.record import TakeBackEntry, ThrowEntry
from dicehall_protocol.room import Nudge, Pause, Remove
from tests.games.test_properties import check_bowls, check_result
from tests.support.dice import faces
from tests.support.random_room import SETTINGS, RandomRoom, seeds
from tests.support.records import real_dice_record
from tests.support.table import HOST, MINUTE, NOTHING, device, mooncake, of, party, prizes

ONE_FOUR, GRAND, BETTER = "412235", "444412", "444422"


def family(**more):
    return mooncake("Mei Ben", real_dice=True, **more).sit("Lola", hosted=True).start()


def banquet():
    """Ana is the captain of table 1, and table 2 has no bowl."""
    sitting = party("Ana Bo Cy", "Di Ed Flo", real_dice=True, prizes=prizes(1, 1))
    sitting.send(HOST, Captain(sitting.ids["Ana"], True))
    return sitting.start()


def enter(sitting, *throws, by=HOST, table=1):
    return [event for dice in throws for event in sitting.send(by, Enter(sitting.step(table), faces(dice)))]


def take_back(sitting, by=HOST, table=1):
    return sitting.send(by, TakeBack(sitting.step(table)))


def position(bowl):
    """All of a bowl but its step, and how far back it can go."""
    return replace(deepcopy(bowl), turn=None, can_take_back=False), bowl.turn.player


def test_an_entered_throw_is_an_ordinary_one_and_phones_throw_in_the_same_lap():
    real, phones = family(), family()
    entered = enter(real, GRAND)
    assert entered == [
        replace(event, by="host", entered=True) if isinstance(event, Thrown) else event
        for event in phones.throw(GRAND)
    ]
    real.throw(BETTER)
    enter(real, ONE_FOUR)
    assert real.won() == {"Ben": [1], "Lola": [6]}


def test_only_a_real_die_leaves_a_real_bowl():
    sitting = family(out_of_bowl=20)
    assert all(thrown.rank for thrown in of(Thrown, enter(sitting, *[NOTHING] * 30)))
    [thrown] = of(Thrown, sitting.send(HOST, Enter(sitting.step(), out=True)))
    assert (thrown.rank, thrown.dice, sitting.at_turn()) == (0, (), "Ben")


@pytest.mark.parametrize(
    ("dice", "out"), [("", False), ("44441", False), ("4444111", False), ("444407", False), (GRAND, True)]
)
def test_an_entry_is_six_faces_or_out_of_the_bowl(dice, out):
    sitting = family()
    assert sitting.refusal(HOST, Enter(sitting.step(), faces(dice), out)) == "bad_message"


def test_an_entry_needs_real_dice_an_open_step_and_a_game_that_is_not_paused():
    plain = mooncake("Mei Ben").start()
    assert plain.refusal(HOST, Enter(plain.step(), faces(GRAND))) == "illegal"
    sitting = family()
    sitting.send(HOST, first := Enter(sitting.step(), faces(GRAND)))
    assert sitting.refusal(HOST, first) == "stale"
    sitting.send(HOST, Pause(True))
    assert sitting.refusal(HOST, Enter(sitting.step(), faces(GRAND))) == "paused"


def test_a_captain_keeps_score_at_their_own_table_alone():
    sitting = banquet()
    enter(sitting, NOTHING, NOTHING, by="Ana")
    for who, table in ("Bo", 1), ("Cy", 1), ("Ana", 2):
        step = sitting.step(table)
        for command in Enter(step, faces(GRAND)), TakeBack(step), Nudge(step):
            assert sitting.refusal(who, command) == "not_host"
    take_back(sitting, by="Ana")
    sitting.send(HOST, Captain(sitting.ids["Ana"], False))
    assert sitting.refusal("Ana", Enter(sitting.step(), faces(GRAND))) == "not_host"


def test_a_host_appoints_a_captain_who_has_a_device():
    sitting = family()
    assert sitting.refusal("Mei", Captain(sitting.ids["Mei"], True)) == "not_host"
    assert sitting.refusal(HOST, Captain(sitting.ids["Lola"], True)) == "illegal"


def test_a_real_bowl_waits_for_a_slow_player_and_for_one_whose_phone_sleeps():
    sitting = family(turn_seconds=10)
    assert sitting.due() is None
    sitting.away("Mei")
    assert sitting.due() is None
    sitting.now += MINUTE
    assert sitting.refusal("Ben", Nudge(sitting.step())) == "not_host"


def test_at_a_party_only_tables_without_a_real_bowl_are_timed():
    sitting = banquet()
    assert (sitting.due(1), type(sitting.due(2).action)) == (None, Nudge)
    enter(sitting, NOTHING, table=2)
    assert sitting.due(2) is None


def test_a_captain_has_the_server_throw_once_for_an_absent_player():
    sitting = banquet()
    enter(sitting, NOTHING, by="Ana")
    sitting.dice.script("123456")
    [thrown] = of(Thrown, sitting.send("Ana", Nudge(sitting.step())))
    assert (thrown.by, thrown.entered, sitting.won()) == ("stand_in", False, {"Bo": [2]})
    enter(sitting, NOTHING, NOTHING, by="Ana")
    assert (sitting.at_turn(), sitting.due()) == ("Bo", None)


def test_taking_back_returns_a_stolen_grand_prize_and_the_turn():
    sitting = family()
    enter(sitting, GRAND, BETTER)
    [taken] = of(TakenBack, sitting.send(HOST, command := TakeBack(sitting.step())))
    assert taken.thrown.dice == faces(BETTER)
    assert (sitting.holder(), sitting.table().leader.dice, sitting.at_turn()) == ("Mei", faces(GRAND), "Ben")
    assert sitting.refusal(HOST, command) == "stale"


def test_the_servers_throw_stands_and_so_does_all_before_it():
    sitting = family()
    assert sitting.refusal(HOST, TakeBack(sitting.step())) == "illegal"
    enter(sitting, GRAND)
    sitting.throw(NOTHING)
    enter(sitting, ONE_FOUR)
    take_back(sitting)
    assert not sitting.table().can_take_back
    assert sitting.refusal(HOST, TakeBack(sitting.step())) == "illegal"


def test_a_few_throws_in_a_row_can_be_taken_back():
    sitting = family()
    enter(sitting, *[ONE_FOUR] * (MOST_TAKEN_BACK + 1))
    for _ in range(MOST_TAKEN_BACK):
        take_back(sitting)
    assert sitting.won() == {"Mei": [6]}
    assert sitting.refusal(HOST, TakeBack(sitting.step())) == "illegal"


def test_taking_back_keeps_a_latecomer_a_call_and_the_time_of_a_pause():
    sitting = family(limit_minutes=5)
    ends_at = sitting.table().ends_at
    enter(sitting, NOTHING, NOTHING, ONE_FOUR)
    sitting.sit("Late").send(HOST, Call())
    sitting.send(HOST, Pause(True))
    sitting.now += MINUTE
    sitting.send(HOST, Pause(False))
    take_back(sitting)
    assert (sitting.table().stage, sitting.table().ends_at) == ("play", ends_at + MINUTE)
    enter(sitting, NOTHING)
    assert sitting.table().stage == "winner_take_all"
    assert sitting.names(sitting.table().queue) == "Mei Ben Lola Late"


def test_a_throw_stands_once_someone_has_left_the_table():
    sitting = family()
    enter(sitting, ONE_FOUR)
    sitting.send(HOST, Remove(sitting.ids["Mei"]))
    assert sitting.refusal(HOST, TakeBack(sitting.step())) == "illegal"


def test_a_device_at_two_tables_is_shown_the_other_when_its_turn_is_taken_away():
    sitting = (
        party("Ana", real_dice=True).sit("Bo", card=1).sit("Cy", on="Bo", card=2).sit("Di", card=2).start()
    )
    screen = sitting.screens.connect(device("Bo"))
    enter(sitting, NOTHING)
    assert screen.table == 1
    take_back(sitting)
    assert screen.table == 2


def test_a_slip_is_not_left_as_the_partys_best_throw():
    sitting = banquet()
    enter(sitting, GRAND, table=2)
    enter(sitting, "444444")
    slip = views.digest(sitting.room, overview=True).summary.best
    take_back(sitting)
    digest = views.digest(sitting.room, overview=True)
    assert [feat.name for feat in (slip, digest.summary.best, *digest.overview.feats)] == ["Ana", "Di", "Di"]
    enter(sitting, BETTER)
    assert views.digest(sitting.room, overview=True).summary.best.id > slip.id
    take_back(sitting), take_back(sitting, table=2)
    assert views.digest(sitting.room, overview=True).summary.best is None


def test_a_throw_that_ends_the_game_is_refused_only_to_someone_who_asks_and_then_stands():
    sitting = family(prizes=prizes(1, 1))
    sitting.send(HOST, Enter(sitting.step(), faces(GRAND), ask=True))
    step = sitting.step()
    assert sitting.refusal(HOST, Enter(step, faces("123456"), ask=True)) == "illegal"
    enter(sitting, "123456")
    assert sitting.winners == "Mei"
    assert sitting.refusal(HOST, TakeBack(step)) == "stale"


@pytest.fixture
def record():
    return real_dice_record()


def test_the_record_keeps_a_slip_and_its_correction_and_counts_what_was_checked(record):
    throws = [(entry.number, entry.entered) for entry in of(ThrowEntry, record.entries)]
    assert throws == [(1, True), (1, True), (2, False), (3, True)]
    assert type(record.entries[2]) is TakeBackEntry
    assert record.entries[4].dice == draw(mix(record.seed, record.salts), 1, 2).faces
    assert check_dice(record) == (1, 2, 1)
    check(record)


def test_a_record_cannot_take_back_the_servers_throw(record):
    record.entries.insert(5, TakeBackEntry(1, 2, record.entries[4].player, record.entries[4].at))
    with pytest.raises(Mismatch, match=r"Entry 6 .* takes back"):
        check_dice(record)


def test_a_record_has_entered_throws_only_where_real_dice_were_allowed(record):
    record.settings = replace(record.settings, real_dice=False)
    with pytest.raises(Mismatch, match="Roll 1 at table 1"):
        check_dice(record)


def test_an_entered_throw_must_still_win_what_the_rules_give_it(record):
    record.entries[3].dice = faces(BETTER)
    with pytest.raises(Mismatch, match="Roll 1 at table 1"):
        check(record)


real_rooms = (SETTINGS["mooncake"] | SETTINGS["party"]).map(lambda each: replace(each, real_dice=True))
throws = st.sampled_from([GRAND, BETTER, "444411", "444444", "123456", "444123", "441235", ONE_FOUR, NOTHING])


@settings(max_examples=12)
@given(real_rooms, seeds, st.lists(throws, min_size=1, max_size=MOST_TAKEN_BACK))
def test_at_any_point_of_any_game_taking_back_leaves_the_bowl_as_it_was(rules, seed, slips):
    def slip(events):
        check_bowls(room)
        if not room.play.steps or room.play.paused_at is not None or sitting.rng.random() < 0.8:
            return
        table, host = sitting.rng.choice(list(room.play.steps.values())), sitting.host()
        positions = []
        for dice in slips:
            before, step = position(sitting.table(table)), sitting.step(table)
            sitting.try_to(host, Enter(step, faces(dice), ask=True))
            if sitting.step(table) != step:
                positions.append(before)
        for before in reversed(positions):
            take_back(sitting, host, table)
            assert position(sitting.table(table)) == before

    sitting = RandomRoom(rules, seed, slip)
    room = sitting.room
    sitting.play()
    check_result(room)


@settings(max_examples=12)
@given(real_rooms, seeds)
def test_whatever_happens_around_it_no_taking_back_makes_or_loses_a_prize_or_changes_a_die(rules, seed):
    sitting = RandomRoom(rules, seed, lambda events: check_bowls(sitting.room), dice=None)
    sitting.play()
    check_result(sitting.room)
    check(record_of(history.played(sitting.log, sitting.room.games)))
