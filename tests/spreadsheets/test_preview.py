"""The preview shows every line, asks what the route would refuse, and takes the host's answers."""

import pytest
from msgspec.structs import astuple

from dicehall.spreadsheets import preview_guests, preview_prizes
from dicehall_protocol.spreadsheets import SheetAnswers
from tests.support.spreadsheets import HEADER, xlsx


def rows(found):
    return [(prize.tier, prize.name, prize.count, prize.value) for prize in found.prizes]


def choices(found):
    problems = [found.preview.problem, *(line.problem for line in found.preview.lines)]
    return next(filter(None, problems)).choices


def test_each_line_stands_beside_what_was_made_of_it():
    found = preview_prizes(
        "Our prizes\n状元\n- Oven\n2nd: Cap x2, Pen x3\n9th: Tea x4\n6th: Soap x0", SheetAnswers()
    )
    assert [(line.row, line.text, line.state) for line in found.preview.lines] == [
        (1, "Our prizes", "skipped"),
        (2, "状元", "heading"),
        (3, "- Oven", "read"),
        (4, "2nd: Cap x2", "read"),
        (4, "Pen x3", "read"),
        (5, "9th: Tea x4", "problem"),
        (6, "6th: Soap x0", "skipped"),
    ]
    assert found.preview.lines[4].fields == {"tier": "2", "item": "Pen", "count": "3"}
    assert found.prizes is None


@pytest.mark.parametrize(
    ("sheet", "readings"),
    [
        (
            "1st: Oven 90\n2nd 40",
            [
                [(1, "Oven", 90, None), (2, "", 40, None)],
                [(1, "Oven", 1, 90), (2, "40", 1, 40)],
                [(1, "Oven 90", 1, None), (2, "40", 1, 40)],
            ],
        ),
        (
            "特等奖：甲\n头奖：乙\n二奖：丙",
            [
                [(1, "甲", 1, None), (2, "乙", 1, None), (3, "丙", 1, None)],
                [(1, "甲", 1, None), (1, "乙", 1, None), (2, "丙", 1, None)],
            ],
        ),
        ("Tier,Item,Amount,Qty\n2,Cash,900,2", [[(2, "Cash", 2, 900)], [(2, "Cash", 2, 450)]]),
        (
            "1st\t800\t1\n2nd\t300\t2",
            [[(1, "1", 800, 1), (2, "2", 300, 2)], [(1, "800", 1, 800), (2, "300", 2, 300)]],
        ),
        ("🥇 Oven\n🥈 Cap x2", [[(1, "Oven", 1, None), (2, "Cap", 2, None)]]),
        ("三等奖（三红）：茶", [[(3, "茶", 1, None)], [(4, "茶", 1, None)]]),
        ("6th (9 pcs)\nPen\nCap", [[(6, "Pen", 9, None), (6, "Cap", 9, None)]]),
    ],
    ids=range(7),
)
def test_each_choice_gives_its_reading(sheet, readings):
    asked = preview_prizes(sheet, SheetAnswers())
    assert [rows(preview_prizes(sheet, choice.answers)) for choice in choices(asked)] == readings


def test_the_host_says_what_a_column_is():
    found = preview_prizes("Tier,Item,Bought,Qty\n1,Oven,3,1", SheetAnswers(columns={2: "count", 3: None}))
    assert [column.role for column in found.preview.columns] == ["tier", "item", "count", None]
    assert rows(found) == [(1, "Oven", 3, None)]


def test_corrections_stay_with_their_lines_when_one_is_added_above():
    sheet = "Surprise\n三红: Tea x2\nConsolation\nCandy x50\n6th: Pen x9"
    surprise, tea, heading, _, pen = (line.id for line in preview_prizes(sheet, SheetAnswers()).preview.lines)
    lines = {surprise: {"tier": "2", "item": "Box"}, tea: {"value": "8"}, heading: {"tier": "6"}, pen: None}
    found = preview_prizes(f"Our list\n{sheet}", SheetAnswers(lines=lines))
    assert rows(found) == [(2, "Box", 1, None), (4, "Tea", 2, 8), (6, "Candy", 50, None)]
    assert found.prizes[1].rank == 10


def test_a_correction_is_checked_like_the_line_itself():
    (line,) = preview_prizes("1st: Oven", SheetAnswers()).preview.lines
    found = preview_prizes("1st: Oven", SheetAnswers(lines={line.id: {"count": "lots"}}))
    assert (found.prizes, found.preview.lines[0].problem.reason) == (None, "bad_count")


def test_the_host_chooses_another_sheet():
    book = xlsx(
        [HEADER, (1, "Oven", 1)], lambda sheet: sheet.parent.create_sheet("Final").append(["1st: Car"])
    )
    found = preview_prizes(book, SheetAnswers(sheet="Final"))
    assert (found.preview.sheets, rows(found)) == (["Sheet", "Final"], [(1, "Car", 1, None)])


def test_a_file_that_cannot_be_read_is_the_previews_problem():
    assert preview_prizes(b"%PDF-1.7", SheetAnswers()).preview.problem.reason == "is_document"


def test_guests_are_asked_about_in_the_same_way():
    def readings(sheet):
        answers = [choice.answers for choice in choices(preview_guests(sheet, SheetAnswers()))]
        return [[astuple(guest) for guest in preview_guests(sheet, each).guests] for each in answers]

    assert [[guest[0] for guest in each] for each in readings("Cruz,Ana\nSy,Ben")] == [
        ["Cruz", "Sy"],
        ["Ana", "Ben"],
        ["Cruz", "Ana", "Sy", "Ben"],
        ["Ana Cruz", "Ben Sy"],
    ]
    expected = [[("Ana", "7", "", None)], [("Ana", "", "", 7)], [("Ana", "", "", None)]]
    assert readings("Ana 7") == readings("Ana\t7") == expected
    merged = readings("Table,Name\n1,Ana\n,Ben\n,Cy\n2,Di")
    assert [[guest[3] for guest in each] for each in merged] == [[1, 1, 1, 2], [1, None, None, 2]]
