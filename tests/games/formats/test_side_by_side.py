"""Five Dice at the paces "together" and "own", and with same dice."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dicehall import bots
from dicehall.games import history, timers, views
from dicehall.games.dice import draw
from dicehall.games.record import Mismatch, check, check_dice, record_of
from dicehall.rules.five_dice import BOXES
from dicehall_protocol.base import Command
from dicehall_protocol.board import EndWait
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import FiveDiceSettings, Hint, Roll, RollEntry, Score
from dicehall_protocol.messages import Amend
from dicehall_protocol.room import Claim, Nudge, Remove, Start
from tests.support.random_room import seeds
from tests.support.table import HOST, MINUTE, SECOND, SERVER, Sitting, crowd, device, five_dice

PACES = ["together", "own"]


def table_of(game, name):
    return game.table(game.room.play.sat[game.ids[name]][0])


def play_round(game, *names):
    for name in names:
        table = table_of(game, name)
        game.move(Roll(table.turn.step), table.id)
        game.move(Score(table.turn.step, next(iter(table.options))), table.id)


def done(game):
    return {row.player.name: row.done for row in game.welcome(HOST).room.board.rows}


def run_timers(game):
    """Let the server do all that it would, however long that takes."""
    while dues := [due for timer in timers.every(game.room) if (due := (game.due(timer), timer))[0]]:
        due, timer = min(dues, key=lambda each: each[0].at)
        game.now = max(game.now, due.at)
        is_command = isinstance(due.action, Command)
        game.send(SERVER, due.action if is_command else bots.move("easy", game.table(timer), None))


def test_together_the_next_round_begins_when_all_have_filled_a_box():
    game = five_dice("Ann Ben", pace="together").start()
    play_round(game, "Ann")
    board = game.welcome("Ann").room.board
    assert (table_of(game, "Ann").turn, board.round, [each.name for each in board.awaited]) == (
        None,
        1,
        ["Ben"],
    )
    play_round(game, "Ben")
    assert (game.welcome("Ann").room.board.round, len(game.room.play.steps)) == (2, 2)


def test_a_latecomer_catches_up_and_holds_up_no_round_meanwhile():
    game = five_dice("Ann Ben", pace="together").start()
    for _ in range(3):
        play_round(game, "Ann", "Ben")
    game.sit("Cy")
    play_round(game, "Ann", "Ben", "Cy", "Cy", "Cy", "Cy", "Ann", "Ben")
    assert (done(game), table_of(game, "Ann").turn) == ({"Ann": 5, "Ben": 5, "Cy": 4}, None)
    play_round(game, "Cy")
    assert len(game.room.play.steps) == 3


def test_a_rounds_time_runs_from_its_start_and_a_crowd_has_a_timer_by_default():
    game = five_dice("Ann Ben", pace="together", seats=50).start()
    ends_at = game.now + 45 * SECOND
    game.now += 20 * SECOND
    game.move(Roll(game.step()))
    assert game.due().at == game.welcome("Ben").room.board.ends_at == ends_at


def test_together_whoever_is_away_keeps_their_round_while_a_friend_is_still_playing_it():
    game = five_dice("Ann Ben Cy", pace="together", seats=4, fill_bots=True).start()
    game.away("Ben")
    play_round(game, "Ann")
    run_timers(game)
    assert done(game) == {"Ann": 1, "Ben": 0, "Cy": 0, "Pip": 1}
    game.away("Ben", False)
    play_round(game, "Ben", "Cy")
    assert (done(game)["Ben"], table_of(game, "Ben").cards[2].stand_in) == (1, [])


def test_together_a_stand_in_plays_a_held_round_without_delay_once_the_others_are_done():
    game = five_dice("Ann Ben Cy", pace="together").start()
    game.away("Ben Cy")
    game.now += 10 * SECOND
    play_round(game, "Ann")
    finished_at = game.now
    run_timers(game)
    assert (done(game), game.now) == ({"Ann": 1, "Ben": 1, "Cy": 1}, finished_at)


def test_together_a_stand_in_does_not_wait_if_it_was_called_or_has_rounds_to_catch_up_or_in_a_crowd():
    called, late, large = (five_dice("Ann Ben", pace="together", seats=seats).start() for seats in (6, 6, 50))
    called.send(HOST, Nudge(called.step(2)))
    play_round(late, "Ann", "Ben")
    late.sit("Cy").away("Cy")
    large.away("Ben")
    assert {due.action for due in (called.due(2), late.due(3), large.due(2))} == {"normal"}


def test_at_their_own_pace_a_stand_in_plays_only_once_somebody_waits():
    game = five_dice("Ann Ben", pace="own").start()
    game.away("Ben")
    play_round(game, *["Ann"] * 12)
    assert game.due(2) is None
    play_round(game, "Ann")
    run_timers(game)
    assert table_of(game, "Ben").cards[2].stand_in == list(table_of(game, "Ben").cards[2].boxes)
    assert game.room.phase == "finished"


@pytest.mark.parametrize("pace", ["turns", *PACES])
def test_with_stand_ins_off_the_room_waits_and_a_host_calls_one_for_a_single_turn(pace):
    game = five_dice("Ann Ben", pace=pace, stand_ins=False, turn_seconds=10).start()
    game.away("Ann Host")
    game.now += 600 * MINUTE
    assert (game.due(), game.refusal("Ben", Nudge(game.step()))) == (None, "not_host")
    game.send(HOST, Nudge(game.step()))
    run_timers(game)
    assert len(game.table().cards[1].stand_in) == len(game.table().cards[1].boxes) == 1


@pytest.mark.parametrize("pace", PACES)
def test_a_host_who_ends_the_wait_has_stand_ins_finish_the_open_cards(pace):
    game = five_dice("Ann Ben", pace=pace, stand_ins=False).start()
    play_round(game, "Ann")
    assert game.refusal("Ann", EndWait(1)) == "not_host"
    game.send(HOST, EndWait(1))
    assert game.sit("Cy").player("Cy").benched
    run_timers(game)
    marked = {row.player.name: len(row.progress.card.stand_in) for row in game.welcome("Cy").room.board.rows}
    assert (game.room.phase, marked) == ("finished", {"Ann": 12, "Ben": 13})


@settings(max_examples=30)
@given(st.sampled_from(["turns", *PACES]), st.sampled_from([6, 50]), st.booleans(), seeds)
def test_nobody_waits_for_an_absent_player_unless_the_room_was_told_to(pace, seats, stand_ins, seed):
    rng = Random(seed)
    game = five_dice(
        "Ann Ben Cy", pace=pace, seats=6 if pace == "turns" else seats, stand_ins=stand_ins, turn_seconds=0
    )
    game.start()
    leaves_after = {"Ben": rng.randrange(20), "Cy": rng.randrange(20)}
    for moves in range(10_000):
        for name, after in leaves_after.items():
            if moves == after:
                game.away(name)
        run_timers(game)
        tables = [game.table(at) for at in game.room.play.steps.values()]
        if not (present := [table for table in tables if not game.room.players[table.turn.player].away]):
            break
        table = rng.choice(present)
        game.move(bots.move("easy", table, None), table.id)
    assert (game.room.phase == "finished") == stand_ins


def test_a_crowds_board_has_the_leaders_and_your_neighbours():
    game = five_dice(crowd(60), pace="own", seats=60).start()
    play_round(game, *crowd(60).split())
    totals = sorted(
        (table.cards[table.order[0]].total for table in game.room.play.tables.values()), reverse=True
    )
    for name in crowd(60).split():
        rows = game.welcome(name).room.board.rows
        assert name in [row.player.name for row in rows]
        assert [row.total for row in rows[:3]] == totals[:3]
        assert all(row.place == totals.index(row.total) + 1 for row in rows)
        assert len(rows) <= 8


def test_the_pace_can_be_changed_in_the_lobby():
    game = five_dice("Ann Ben")
    screen = game.screens.connect(device("Ann"))
    assert game.refusal(HOST, Amend({"same_dice": True})) == "bad_settings"
    game.send(HOST, Amend({"pace": "own", "same_dice": True, "hints": True, "seats": 1000}))
    assert (screen.take()[-1]["room"]["board"]["players"], game.room.settings.hints) == (2, False)


def test_same_dice_give_everyone_the_same_roll_and_a_held_die_keeps_its_face():
    game = five_dice("Ann Ben", pace="own", same_dice=True).start()
    play_round(game, "Ann")
    for hold in ((), (0, 1), ()):
        game.move(Roll(game.step(2), hold), 2)
    game.move(Score(game.step(2), "chance"), 2)
    first, second = (draw(game.room.key, 0, number).faces[:5] for number in (4, 5))
    for table, hold in (1, (0, 4)), (2, ()):
        assert game.move(Roll(game.step(table)), table)[0].dice == first
        dice = game.move(Roll(game.step(table), hold), table)[0].dice
        assert dice == tuple(first[at] if at in hold else second[at] for at in range(5))


def test_same_dice_are_checked_as_such():
    game = five_dice("Ann Ben", pace="own", same_dice=True).start()
    play_round(game, *["Ann", "Ben"] * 13)
    record = record_of(history.played(game.log, 1))
    check(record)
    last = [entry for entry in record.entries if isinstance(entry, RollEntry)][-1]
    last.dice = draw(game.room.key, last.table, last.number).faces[:5]
    with pytest.raises(Mismatch, match='"dice"'):
        check_dice(record)


def test_with_same_dice_a_device_has_one_seat_and_nobody_joins_once_a_round_is_on_show():
    game = five_dice(pace="own").sit("Ann Ben", on="Tablet")
    game.send(HOST, Amend({"same_dice": True}))
    assert game.refusal(HOST, Start()) == "room_full"
    game.send("Tablet", Remove(2))
    game.start().sit("Cy")
    for who, command in ("Cy", game.request("Di")), (HOST, game.request("Di", hosted=True)), ("Cy", Claim(1)):
        assert game.refusal(who, command) == "room_full"
    play_round(game, "Ann")
    assert not game.sit("Di").player("Di").benched
    play_round(game, "Cy", "Di")
    assert game.sit("Eve").player("Eve").benched
    game.move(Roll(game.step()))
    assert game.refusal("Tablet", Hint(game.step())) == "no_hints"


@settings(max_examples=25)
@given(st.sampled_from(PACES), st.sampled_from([6, 50]), st.integers(0, len(BOXES) - 1), seeds)
def test_with_same_dice_nothing_sent_depends_on_a_round_that_you_have_not_played(pace, seats, known, seed):
    """Two games part after `known` rounds. Ann, who stops there, and spectators cannot tell them apart."""

    def heard(world):
        def dice(key, table, number):
            return draw(key, table, number + 100 * world * (number > 3 * known))

        rules = FiveDiceSettings(seats=seats, pace=pace, same_dice=True, fill_bots=False)
        game = Sitting(rules, dice).sit("Ann Ben Cy")
        screens = [game.screens.connect(device(who), watching=2) for who in ("Ann", HOST, "Spectator")]
        game.start()
        order, shared, own, seen = Random(seed), Random(seed), Random(seed + world), []
        while tables := [
            t for t in game.room.play.tables.values() if t.turn and (t.id > 1 or rounds(t) < known)
        ]:
            table = order.choice(tables)
            choices = shared if rounds(table) < known else own
            hold = tuple(choices.sample(range(5), 3)) if table.rolls_made else ()
            box = choices.choice(list(table.options or "-"))
            game.move(
                Score(table.turn.step, box) if table.rolls_made == 2 else Roll(table.turn.step, hold),
                table.id,
            )
            seen += [(screen.take(), encode(screen.welcome())) for screen in screens]
            seen.append(encode(views.view(game.room, None, views.table_in_sight(game.room, None, None))))
        assert game.room.results() == []
        return seen, game.table(2).cards

    def rounds(table):
        return len(table.cards[table.order[0]].boxes)

    (one, cards), (other, other_cards) = heard(0), heard(1)
    assert one == other
    assume(cards != other_cards)


def test_a_friend_calls_a_stand_in_for_someone_whose_table_they_do_not_hear():
    game = five_dice("Ann Ben", pace="together", same_dice=True).start()
    play_round(game, "Ann")
    assert game.refusal("Ann", Nudge(0, player=2)) == "not_host"
    game.now += MINUTE
    assert game.refusal("Ann", Nudge(0, player=1)) == "stale"
    game.send("Ann", Nudge(0, player=2))
    assert game.due(2).action == "normal"
