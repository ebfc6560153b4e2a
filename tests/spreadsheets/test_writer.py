import codecs
import csv
import io

import pytest

from dicehall.rules.mooncake import DEFAULT_STOCK, RULE_SETS
from dicehall.spreadsheets import handout_csv, template
from dicehall.translations import languages
from dicehall_protocol.api import Handout, HandoutItem, Winnings
from dicehall_protocol.mooncake import Prize
from tests.support.spreadsheets import read


def rows(people, items=(), language="en"):
    data = handout_csv(Handout("ABCD", 1, 1, people, list(items)), language)
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_template_reads_back_as_the_default_stock(language, rules):
    sheet = read(template(language), rules)
    assert template(language).startswith(codecs.BOM_UTF8)
    assert [(prize.tier, prize.count) for prize in sheet.prizes] == list(enumerate(DEFAULT_STOCK, 1))
    assert sheet.warnings == []


def test_the_handout_lists_what_each_person_won_and_what_is_left():
    people = [
        Winnings(1, "阿嬷", 2, [Prize(1, "", 1), Prize(6, 'Tea, "oolong"', 3)], collected=True),
        Winnings(2, "Ben", 1, [Prize(6, 'Tea, "oolong"', 1)], collected=False),
    ]
    items = [
        HandoutItem(1, "", 1, 1, 0),
        HandoutItem(2, "", 2, 0, 2),
        HandoutItem(6, 'Tea, "oolong"', 4, 4, 0),
    ]
    assert rows(people, items) == [
        ["Table", "Person", "Tier", "Item", "Count", "Collected"],
        ["2", "阿嬷", "1", "Grand Prize", "1", "Yes"],
        ["2", "阿嬷", "6", 'Tea, "oolong"', "3", "Yes"],
        ["1", "Ben", "6", 'Tea, "oolong"', "1", "No"],
        ["", "(left over)", "2", "Second Prize", "2", ""],
    ]
    assert rows(people, items, "zh-Hant")[-1] == ["", "（剩餘）", "2", "二等獎", "2", ""]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *((f"{start}A1", f"'{start}A1") for start in [*"=+-@\t\r＝＋－＠﹦", " ="]),
        ("Ana;=A1", "Ana;'=A1"),
        ("Mary-Ann + 1", "Mary-Ann + 1"),
    ],
)
def test_a_name_that_looks_like_a_formula_stays_text(name, written):
    _, won, left = rows([Winnings(1, name, 1, [Prize(2, name, 1)], False)], [HandoutItem(2, name, 2, 1, 1)])
    assert won[1] == won[3] == left[3] == written


def test_a_rehearsals_list_says_so_first():
    data = handout_csv(Handout("ABCD", 1, 1, [], [], rehearsal=True))
    assert data.decode("utf-8-sig").splitlines()[0] == "Rehearsal: no prize is really won."
