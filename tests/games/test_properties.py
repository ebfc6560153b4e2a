"""What holds whoever sends what, under any settings."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dicehall import bots
from dicehall.games import apply, history, members, season, timers
from dicehall.games.mooncake.handout import handout
from dicehall.games.mooncake.plan import plan
from dicehall.games.record import record_of
from dicehall.games.record.check import check
from dicehall.games.roster import Roster
from dicehall.games.story import story_of
from dicehall.rooms import stored
from dicehall.rules.five_dice import BOXES
from dicehall_protocol.codec import encode
from dicehall_protocol.five_dice import Rolled
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Finished, Start, TurnBegan
from tests.support.random_room import GUESTS, SETTINGS, RandomRoom, loaded_dice, parties, seeds
from tests.support.table import HOST, SERVER, Sitting, crowd, device, of

kinds = pytest.mark.parametrize("kind", SETTINGS)


def check_seats(room):
    hosts = [known for known in room.devices.values() if known.host]
    assert hosts
    assert room.host_away == all(known.away for known in hosts)
    assert room.owners == {player: name for name, known in room.devices.items() for player in known.players}
    assert not room.banned & {*room.devices, *room.claims.values()}
    assert vars(room.roster) == vars(Roster(room.players.values()))
    people = room.people()
    if room.settings.keep:
        assert len({members.member_of(player) for player in people}) == len(people)
        people = [player for player in people if not player.benched and room.phase == "playing"]
    assert len(people) <= room.settings.seats
    assert not all(known.acting for known in hosts)
    present = [player for player in room.players.values() if player.bot or not player.gone]
    assert len({player.name.casefold() for player in present}) == len(present)
    for player in present:
        owner = room.owners.get(player.id)
        assert (player.host, player.away) == (room.is_host(owner), room.is_away(owner))
        assert [owner is not None, player.bot is not None, player.hosted].count(True) == 1


def check_bowls(room):
    playing = Counter()
    for bowl in room.play.tables.values():
        taken = Counter(line for lines in bowl.won.values() for line in lines)
        assert [left + taken[line] for line, left in enumerate(bowl.left)] == [p.count for p in bowl.stock]
        assert min(bowl.left, default=0) >= 0
        if bowl.stage != "over":
            assert bowl.turn.player == bowl.queue[0]
            playing.update(bowl.order + bowl.waiting)
            continue
        assert bowl.through
        assert bowl.contest == "heat" or bowl.holder == bowl.ranking[0]
        assert not any(bowl.left) or (bowl.contest, room.settings.ending) == ("prizes", "leave")
        if not bowl.last:
            assert len(bowl.through) < len(bowl.ranking)
        if not bowl.last and bowl.id in room.play.rounds[-1]:
            bots_ahead = any(room.players[player].bot for player in bowl.through)
            assert not bots_ahead or all(room.players[player].bot for player in bowl.ranking)
    assert set(playing.values()) <= {1}


def check_result(room):
    placings = season.result_of(room, {}).placings
    assert sum(placing.won for placing in placings) == len(room.play.winners)
    people = [placing.member for placing in placings if not placing.bot]
    assert len(set(people)) == len(people)
    last = list(room.play.tables.values())[-1]
    if isinstance(room.settings, MooncakeSettings):
        assert room.play.winners == (last.holder,)
        assert not (room.play.rounds and room.players[last.holder].gone and len(last.ranking) > 1)
        listed = handout(room)
        assert all(item.stocked == item.won + item.left_over for item in listed.items)
        owed = sum(prize.count for person in listed.people for prize in person.prizes)
        assert owed == sum(item.won for item in listed.items)
    else:
        cards = {player: card for table in room.play.tables.values() for player, card in table.cards.items()}
        best = max(card.total for card in cards.values())
        assert all(set(card.boxes) == set(BOXES) for card in cards.values())
        assert set(room.play.winners) == {player for player, card in cards.items() if card.total == best}


@kinds
@pytest.mark.slow
@settings(max_examples=30)
@given(st.data(), seeds)
def test_every_game_ends_with_its_books_in_order(kind, data, seed):
    def after(events):
        check_seats(room)
        if isinstance(room.settings, MooncakeSettings):
            check_bowls(room)
        if of(Finished, events):
            check_result(room)

    sitting = RandomRoom(data.draw(SETTINGS[kind]), seed, after)
    room = sitting.room
    sitting.play()
    sitting.play()

    assert len(of(Finished, sitting.log)) == 2
    steps = [event.step for event in of(TurnBegan | Rolled, sitting.log)]
    assert len(set(steps)) == len(steps)


@kinds
@settings(max_examples=10)
@given(st.data(), seeds)
def test_the_stored_log_folds_to_the_live_room_from_the_start_and_from_any_snapshot(kind, data, seed):
    commits, snapshots = [], []

    def after(events):
        commits.append(encode(stored.commit_envelope(0, map(encode, events))))
        snapshots.append(stored.pack_snapshot(0, sitting.room))

    sitting = RandomRoom(data.draw(SETTINGS[kind]), seed, after)
    after(sitting.log)
    sitting.play()
    sitting.attempt(sitting.host(), Start())

    room = history.opened(sitting.log[0])
    for event in stored.events_of(commits):
        apply(room, event)
    assert room == sitting.room
    # By induction, every snapshot then leads to the end. JSON keeps the order of a dict; `==` does not.
    for (before, then), commit in zip(pairwise(snapshots), commits[1:], strict=True):
        room, expected = stored.unpack_snapshot(before)[1], stored.unpack_snapshot(then)[1]
        for event in stored.events_of([commit]):
            apply(room, event)
        assert room == expected
        assert (list(room.players), list(room.salts)) == (list(expected.players), list(expected.salts))


@kinds
@settings(max_examples=10)
@given(st.data(), seeds)
def test_the_record_of_any_game_holds_and_its_story_can_be_told(kind, data, seed):
    sitting = RandomRoom(data.draw(SETTINGS[kind]), seed, dice=None)
    sitting.play()
    played = history.played(sitting.log, sitting.room.games)
    check(record_of(played))
    assert {person.id for person in story_of(played).people} <= played.end.play.sat.keys()


@kinds
@settings(max_examples=10)
@given(st.data(), seeds)
def test_a_timer_changes_only_when_an_event_says_that_it_may_have(kind, data, seed):
    armed = {}

    def after(events):
        for timer in {timer for event in events for timer in timers.affected(room, event)}:
            armed[timer] = sitting.due(timer)
        for timer in timers.every(room):
            assert armed.get(timer) == sitting.due(timer)

    sitting = RandomRoom(data.draw(SETTINGS[kind]), seed, after)
    room = sitting.room
    sitting.play()


@kinds
@settings(max_examples=8)
@given(st.data(), seeds)
def test_nothing_sent_holds_a_device_a_key_or_an_unrevealed_seed(kind, data, seed):
    def after(events):
        sent = b"".join(message for screen in screens for message in screen.messages).decode()
        secrets = {room.seed, room.key, *room.devices, *room.banned, *room.claims.values()} - {""}
        assert not [secret for secret in secrets if secret in sent]
        for screen in screens:
            screen.messages.clear()
            screen.refresh()

    sitting = RandomRoom(data.draw(SETTINGS[kind]), seed, after)
    room = sitting.room
    screens = [sitting.screens.connect(device(who)) for who in (HOST, GUESTS[0], "Spectator")]
    sitting.play()


def _party(size, **more):
    return MooncakeSettings(seats=1000, table_size=size, fill_bots=False, prizes=(), **more)


@pytest.mark.slow
@settings(max_examples=30)
@given(
    st.integers(2, 60) | st.integers(2, 1000),
    parties(st.just(1000), st.integers(3, 24), fill_bots=st.just(False), limit_laps=st.integers(1, 2)),
)
@example(2, _party(3))
@example(4, _party(3, playoffs="heats"))
@example(1000, _party(3))
@example(1000, _party(24, playoffs="heats", advance=23, heat_throws=1))
def test_any_head_count_narrows_to_one_champion_as_planned(guests, settings):
    sitting = Sitting(settings, loaded_dice).sit(crowd(guests)).start()
    room = sitting.room
    while room.phase == "playing":
        for table in list(room.play.steps.values()):
            sitting.send(SERVER, bots.move("easy", sitting.table(table), None))
        if due := sitting.due(timers.ROOM):
            sitting.send(SERVER, due.action)

    rounds = [[len(sitting.table(table).order) for table in tables] for tables in room.play.rounds]
    assert (sum(rounds[0]), len(rounds[-1])) == (guests, 1)
    assert all(sum(later) < sum(earlier) for earlier, later in pairwise(rounds))
    assert all(2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, settings.table_size) for sizes in rounds)
    assert rounds == plan(room.settings, guests).rounds
    check_bowls(room)
    check_result(room)
