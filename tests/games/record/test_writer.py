import json
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from dicehall.games.history import played
from dicehall.games.record import dumps
from dicehall_protocol.five_dice import Rolled
from dicehall_protocol.mooncake import Awarded, Thrown
from dicehall_protocol.record import AnyEntry, Record, ScoreEntry
from tests.support.records import KINDS, random_evening


@pytest.mark.parametrize("kind", KINDS)
def test_a_record_holds_every_roll_and_nothing_else_is_called_dice(kind):
    evening = random_evening(kind, 1)
    rolls = [event for event in evening.log if isinstance(event, Rolled | Thrown)]
    text = dumps(evening.record())
    entries = [entry for entry in json.loads(text)["entries"] if "dice" in entry]
    assert [(e["table"], e["player"], tuple(e["dice"]), e["by"], e["at"]) for e in entries] == [
        (roll.table, roll.player, roll.dice, roll.by, roll.at) for roll in rolls
    ]
    assert text.count(b'"dice"') == len(rolls)


@pytest.mark.parametrize("kind", ["mooncake", "banquet", "heats"])
def test_a_record_holds_every_prize_that_changed_hands(kind):
    for seed in range(10):
        evening, recorded = random_evening(kind, seed), Counter()
        for entry in evening.record().entries:
            for award in getattr(entry, "awards", ()):
                recorded[entry.table, award.player, award.tier, award.taken_from, award.why] += award.count
        awarded = (event for event in evening.log if isinstance(event, Awarded))
        assert recorded == Counter((a.table, a.player, a.tier, a.taken_from, a.why) for a in awarded)


def test_a_record_holds_every_box_of_every_card():
    evening, cards = random_evening("five_dice", 2), {}
    for entry in evening.record().entries:
        if isinstance(entry, ScoreEntry):
            cards.setdefault(entry.player, {})[entry.box] = entry.points
    assert cards == {player: card.boxes for player, card in evening.room.play.tables[1].cards.items()}


@pytest.mark.parametrize("kind", KINDS)
def test_a_record_holds_no_device_and_no_other_seed(kind):
    evening = random_evening(kind, 3, games=2)
    text, start = dumps(evening.record(1)).decode(), played(evening.log, 1).start
    assert set(re.findall("[0-9a-f]{64}", text)) == {start.seed, start.seed_hash}
    assert not any(device[:12] in text for device in evening.devices)


def test_the_manual_lists_every_field_of_a_record_and_its_entries():
    page = (Path(__file__).parents[3] / "docs" / "fair-dice.md").read_text(encoding="utf-8")
    rows = [[re.findall(r"`(\w+)`", cell) for cell in row.split("|")[1:3]] for row in page.split("\n")]
    rows = [row for row in rows if row]
    assert set(Record.__struct_fields__) <= {name for names, _ in rows for name in names}
    for entry in get_args(AnyEntry):
        assert [[entry.__struct_config__.tag], list(entry.__struct_fields__)] in rows
