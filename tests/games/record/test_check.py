import json
from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from dicehall.games.dice import seal
from dicehall.games.formats.one_table import OneTable
from dicehall.games.formats.playoffs import Playoffs
from dicehall.games.history import played
from dicehall.games.record import Mismatch, Unreadable, check, check_dice, dumps, loads, record_of
from dicehall_protocol.mooncake import Enter, TakeBack, Throw
from dicehall_protocol.party import Retime
from dicehall_protocol.record import AnyEntry, Award, ThrowEntry
from dicehall_protocol.room import Remove
from tests.support.records import FIXTURES, KINDS, Evening, random_evening
from tests.support.table import HOST, party, prizes

MOONCAKES = ["mooncake", "banquet", "heats"]


@cache
def honest(kind, seed):
    return dumps(random_evening(kind, seed).record())


def forgeries(kind, count=40):
    """Honest records to tamper with, each with the places of its rolls and a source of choices."""
    for seed in range(count):
        record = json.loads(honest(kind, seed % 10))
        yield record, [at for at, entry in enumerate(record["entries"]) if "dice" in entry], Random(seed)


def fault(record):
    with pytest.raises(Mismatch) as caught:
        check(loads(json.dumps(record).encode()))
    return str(caught.value)


def fixture(kind):
    return json.loads((FIXTURES / f"{kind}.json").read_bytes())


def honest_records():
    for kind in KINDS:
        for seed in range(15 if kind == "five_dice" else 60):
            evening = random_evening(kind, seed, games=2)
            yield from map(evening.record, (1, 2))
    # Too rare at random: a slip is taken back, and the time is cut.
    game = party(
        "Ann Ben", "Cy Di", prizes=prizes(1, 30), slot_minutes=45, ending="share", real_dice=True
    ).start()
    game.send(HOST, Enter(game.step(), (1, 2, 3, 4, 5, 6)))
    game.send(HOST, TakeBack(game.step()))
    while game.room.phase == "playing":
        game.now += 9000
        game.send(HOST, Retime(5))
        tables = list(game.room.play.steps.values())
        game.move(Throw(game.step(tables[0])), tables[0]) if tables else game.next_round()
    yield record_of(played(game.log, 1))
    # Too rare at random: a finalist is removed while another has a throw that can take the Grand Prize.
    game = party("Ann Ben Cy", prizes=prizes(1, 30)).start()
    while game.room.phase == "playing":
        game.move(Throw(game.step()))
        if len(game.table().latest) > 1:
            game.send(HOST, Remove(game.table().holder))
    yield record_of(played(game.log, 1))


@pytest.mark.slow
def test_every_honest_game_verifies_whatever_happened_in_it():
    seen = set()
    for record in honest_records():
        check(loads(dumps(record)), record.seed_hash, record.salts)
        for entry in record.entries:
            seen |= {type(entry), getattr(entry, "by", None), getattr(entry, "stage", None)}
            seen |= {award.why for award in getattr(entry, "awards", ())}
    assert seen >= {*get_args(AnyEntry), "player", "host", "bot", "stand_in"}
    assert seen >= {"last_lap", "winner_take_all", "throw_off", "steal", "final"}


@pytest.mark.parametrize("kind", [*KINDS, "ultimate", "fell_back"])
def test_a_record_that_was_once_written_verifies_for_good(kind):
    """Never regenerate these files: people hold records like them."""
    assert check(loads((FIXTURES / f"{kind}.json").read_bytes())) is None


@pytest.mark.parametrize("kind", KINDS)
def test_a_changed_die_is_named(kind):
    for record, rolls, rng in forgeries(kind):
        roll = record["entries"][rng.choice(rolls)]
        die = rng.randrange(len(roll["dice"]))
        roll["dice"][die] = roll["dice"][die] % 6 + 1
        said = fault(record)
        assert said.startswith(f"Roll {roll['number']} at table {roll['table']} ")
        assert '"dice"' in said


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tamper", ["drop", "repeat", "swap", "swap dice", "give away", "cut"])
def test_rolls_cannot_be_dropped_added_or_reordered(kind, tamper):
    for record, rolls, rng in forgeries(kind, 20):
        entries, nth = record["entries"], rng.randrange(len(rolls))
        at, other = rolls[nth], rolls[nth - 1]
        match tamper:
            case "drop":
                del entries[at]
            case "repeat":
                entries.insert(at, entries[at])
            case "swap":
                entries[at], entries[other] = entries[other], entries[at]
            case "swap dice":
                other = next(o for o in rolls if entries[o]["dice"] != entries[at]["dice"])
                entries[at]["dice"], entries[other]["dice"] = entries[other]["dice"], entries[at]["dice"]
            case "give away":
                entries[at]["player"] += 1
            case "cut":
                del entries[at:]
        assert fault(record)


def test_throws_at_two_tables_in_one_millisecond_cannot_change_places():
    record = json.loads(honest("banquet", 0))
    entries = record["entries"]
    at = next(
        at
        for at, (one, two) in enumerate(pairwise(entries))
        if "dice" in one and "dice" in two and one["at"] == two["at"] and one["table"] != two["table"]
    )
    entries[at : at + 2] = entries[at + 1], entries[at]
    assert '"seq"' in fault(record)


@pytest.mark.parametrize("kind", MOONCAKES)
@pytest.mark.parametrize("tamper", ["drop", "add", "player", "tier", "count", "prize", "taken_from"])
def test_an_award_cannot_be_changed(kind, tamper):
    for record, _, rng in forgeries(kind, 10):
        awards = rng.choice([entry["awards"] for entry in record["entries"] if "awards" in entry])
        award = rng.choice(awards)
        if tamper == "drop":
            awards.remove(award)
        elif tamper == "add":
            awards.append(award)
        else:
            award[tamper] = "A car" if tamper == "prize" else award.get(tamper, 1) + 1
        assert '"awards"' in fault(record)


@pytest.mark.parametrize("field", ["roll", "player", "points", "total"])
def test_a_score_cannot_be_changed(field):
    for record, _, rng in forgeries("five_dice", 10):
        rng.choice([entry for entry in record["entries"] if entry["type"] == "score"])[field] += 1
        assert f'"{field}"' in fault(record)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("tamper", "said"),
    [
        (lambda r: r["winners"].append(99), "The winners differ"),
        (lambda r: r["winners"].clear(), "The winners differ"),
        (lambda r: r.update(finished_at=r["finished_at"] + 1), "The time of the finish"),
        (lambda r: r.update(started_at=r["finished_at"]), "(entry|Entry)"),
        (lambda r: r.update(seed="00" * 32), "does not have the hash"),
        (lambda r: r.update(seed="00" * 32, seed_hash=seal("00" * 32)), 'Roll 1 .* "dice"'),
        (lambda r: r["salts"].reverse(), 'Roll 1 .* "dice"'),
        (lambda r: r["salts"].pop(), 'Roll 1 .* "dice"'),
        (lambda r: r["entries"].pop(), "is missing|before the game is over"),
        (lambda r: r["entries"].clear(), "Entry 1 .* is missing"),
        (lambda r: r["entries"].append({"type": "pause", "at": 2**53}), "The game is over by then"),
        (lambda r: r["players"].clear(), "cannot have begun"),
        (lambda r: r["players"].reverse(), "numbered in the order"),
        (lambda r: r["settings"].update(turn_seconds=None), "No room has these settings"),
    ],
)
def test_the_beginning_and_the_end_cannot_be_changed(kind, tamper, said):
    record = fixture(kind)
    tamper(record)
    with pytest.raises(Mismatch, match=said):
        check(loads(json.dumps(record).encode()))


@pytest.mark.parametrize("kind", KINDS)
def test_time_cannot_run_backwards(kind):
    for record, rolls, rng in forgeries(kind, 10):
        record["entries"][rng.choice(rolls[:3])]["at"] = record["started_at"] - 1
        assert "ms before what precedes it" in fault(record)


@pytest.mark.parametrize(("was", "claimed"), [("bot", "player"), ("player", "bot"), ("player", "host")])
def test_who_pressed_must_be_able_to(was, claimed):
    record = fixture("banquet")
    next(entry for entry in record["entries"] if entry.get("by") == was)["by"] = claimed
    assert fault(record).startswith("Roll ")


def test_nobody_can_be_written_into_a_bots_seat_at_a_bowl():
    record = fixture("ultimate")
    bot = next(seat for seat in record["players"] if "bot" in seat)
    record["entries"].insert(1, {"type": "change", "seat": {"id": bot["id"], "name": "Mei"}})
    assert "nobody takes over a bot's seat" in fault(record)


def test_a_record_remade_from_another_seed_fails_only_against_what_a_player_kept():
    record = random_evening("mooncake", 0).record()
    remade = Evening(record.settings, Random("another seed"))
    remade.play(unrest=0)
    check(remade.record())
    with pytest.raises(Mismatch, match="not the one that you saw"):
        check(remade.record(), record.seed_hash)
    with pytest.raises(Mismatch, match="was not mixed"):
        check(remade.record(), salts=record.salts[:1])


def test_a_losing_throw_cannot_be_given_a_prize():
    record = loads(honest("mooncake", 0))
    at, throw = next(
        (at, e) for at, e in enumerate(record.entries) if isinstance(e, ThrowEntry) and not e.awards
    )
    record.entries[at] = replace(throw, awards=[Award(throw.player, 1, "throw")])
    with pytest.raises(Mismatch, match=rf"Roll {throw.number} .* the replay gives \[\]"):
        check(record)


def places(node):
    """Every (container, key) in a JSON document."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


HOSTILE = [
    -1,
    0,
    1,
    2,
    24,
    500,
    1000,
    2**32,
    2**53,
    -(10**30),
    10**400,
    1e308,
    None,
    True,
    "",
    "easy",
    [],
    {},
]


@settings(max_examples=400)
@given(st.sampled_from(KINDS), st.integers(0, 2**32))
def test_no_damage_gets_past_a_plain_refusal(kind, seed):
    record, rng = fixture(kind), Random(seed)
    entries = record["entries"]
    orders = [entry for entry in entries if "dice" not in entry and entry["type"] != "score"]
    entries.insert(rng.randrange(len(entries)), dict(rng.choice(orders)))
    node, key = rng.choice(list(places(rng.choice([record, orders, record["settings"], record["players"]]))))
    node[key] = rng.choice(HOSTILE)
    with suppress(Mismatch, Unreadable):
        damaged = loads(json.dumps(record).encode())
        check(damaged)
        # What still holds, such as one more pause or another name, has left the dice alone.
        assert [e.dice for e in damaged.entries if hasattr(e, "dice")] == [
            tuple(e["dice"]) for e in fixture(kind)["entries"] if "dice" in e
        ]


@pytest.mark.parametrize("kind", MOONCAKES)
def test_a_record_holds_after_the_way_of_seating_has_changed(kind, monkeypatch):
    records = [loads(honest(kind, seed)) for seed in range(10)]
    for format in (OneTable, Playoffs):
        for choice in ("seating", "admit", "table_size"):
            monkeypatch.setattr(format, choice, None)
    for record in records:
        check(record)


@pytest.mark.parametrize(
    ("tamper", "said"),
    [
        (lambda one, two: one["players"].pop(), "other players"),
        (lambda one, two: one["players"].append(two["players"][0]), "other players"),
        (
            lambda one, two: one["players"].extend(two["players"].pop() for _ in two["players"][1:]),
            "such tables",
        ),
    ],
)
def test_a_seating_must_still_be_possible(tamper, said):
    record = fixture("banquet")
    tamper(*[entry for entry in record["entries"] if entry["type"] == "table"][:2])
    assert said in fault(record)


def test_a_void_throw_is_a_matter_of_the_dice():
    record = loads(honest("mooncake", 0))
    next(entry for entry in record.entries if isinstance(entry, ThrowEntry) and entry.rank).rank = 0
    with pytest.raises(Mismatch, match='"rank"'):
        check_dice(record)
