import io
from datetime import date

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from dicehall.spreadsheets.sign_off import sign_off
from dicehall.spreadsheets.xlsx_writer import sign_off_xlsx
from dicehall.translations import languages
from dicehall_protocol.api import Handout, HandoutItem, Winnings
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.mooncake import Prize

TV, TEA = Prize(1, "TV", 1, value=999.9), Prize(4, "", 1, value=0.1)
LIST = Handout(
    "ABCDEF",
    1,
    1,
    [
        Winnings(1, "Walk-in", 1, [TEA], False),
        Winnings(2, "Mei", 1, [TV, replace(TEA, count=2)], True),
        Winnings(3, "Unlucky", 2, [], False),
        Winnings(4, "Ben", 2, [replace(TEA, count=3)], False),
    ],
    [HandoutItem(1, "TV", 1, 1, 0, TV.value), HandoutItem(4, "", 10, 6, 4, TEA.value)],
    title="Acme 2026",
    currency="₱",
    tier_names="hokkien",
)
STAFF = {
    2: GuestEntry("Tan Mei", "007", "Sales"),
    3: GuestEntry("Unlucky", "1", "IT"),
    4: GuestEntry("Ben", "001", "Sales"),
}


def workbook(handout=LIST, staff=STAFF, language="en"):
    return load_workbook(io.BytesIO(sign_off_xlsx(sign_off(handout, staff, date(2026, 9, 25), language))))


def table(sheet):
    """From the headings to the last total, with plain spaces and signs."""
    rows = list(sheet.values)[3:-2]
    plain = str.maketrans("\u00a0\u00d7", " x")
    return [[cell.translate(plain) if isinstance(cell, str) else cell for cell in row] for row in rows]


def test_a_tier_is_named_in_a_script_that_the_reader_knows():
    def grand_prize(names, language):
        _, items, _ = workbook(replace(LIST, tier_names=names), language=language)
        return table(items)[1][0]

    assert grand_prize("chinese", "en") == "Grand Prize 状元"
    assert grand_prize("chinese", "zh-Hant") == "狀元"
    assert grand_prize("hokkien", "zh-Hans") == "状元 Chiong Guan"


def test_each_winner_has_a_row_to_sign_and_every_sheet_adds_up_to_the_stock():
    people, items, departments = workbook()
    assert people["A1"].value == "Acme 2026"
    assert "2026-09-25" in people["A3"].value
    assert table(people) == [
        [
            "No.",
            "Person",
            "Staff number",
            "Department",
            "Items",
            "Count",
            "Value (₱)",
            "Signature",
            "Collected",
        ],
        [1, "Ben", "001", "Sales", "Sam Hong x 3", 3, 0.3, None, "No"],
        [2, "Tan Mei", "007", "Sales", "TV x 1, Sam Hong x 2", 3, 1000.1, None, "Yes"],
        [3, "Walk-in", None, None, "Sam Hong x 1", 1, 0.1, None, "No"],
        [None, "Won", None, None, None, 7, 1000.5, None, None],
        [None, "Left over", None, None, None, 4, 0.4, None, None],
        [None, "In stock", None, None, None, 11, 1000.9, None, None],
    ]
    assert table(items)[1:] == [
        ["Chiong Guan", "TV", 999.9, 1, 1, 0, 999.9, 999.9, 0],
        ["Sam Hong", "Sam Hong", 0.1, 10, 6, 4, 1, 0.6, 0.4],
        ["Total", None, None, 11, 7, 4, 1000.9, 1000.5, 0.4],
    ]
    assert table(departments)[1:] == [
        ["Sales", 2, "TV x 1, Sam Hong x 5", 6, 1000.4],
        ["(no department)", 1, "Sam Hong x 1", 1, 0.1],
        ["Won", 3, None, 7, 1000.5],
        ["Left over", None, None, 4, 0.4],
        ["In stock", None, None, 11, 1000.9],
    ]


def test_what_the_room_does_not_know_has_no_column_and_a_rehearsal_says_so():
    people = [Winnings(1, "Mei", 1, [Prize(6, "Pen", 1)], False)]
    book = workbook(Handout("ABCDEF", 1, 1, people, [HandoutItem(6, "Pen", 1, 1, 0)], rehearsal=True), {})
    assert book.sheetnames == ["Receipt of prizes", "Totals by item"]
    warning, headings = table(book.active)[:2]
    assert warning[0].startswith("Rehearsal")
    assert headings == ["No.", "Person", "Items", "Count", "Signature", "Collected"]


@pytest.mark.parametrize("text", ["=1+1", "+63 917", "@A1", "#N/A", "0012", "1e5", "2026-01-02"])
def test_what_people_typed_stays_text(text):
    sheet = workbook(replace(LIST, title=text), {4: GuestEntry(text, text, text)}).active
    cells = [sheet["A1"], *sheet[5][1:4]]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s")] * 4


def test_a_character_that_a_workbook_cannot_hold_is_dropped():
    assert workbook(replace(LIST, title="A\x00\x0bB\uffff")).active["A1"].value == "AB"


@pytest.mark.parametrize("language", languages())
def test_every_language_can_name_the_sheets(language):
    assert len(workbook(language=language).sheetnames) == 3
