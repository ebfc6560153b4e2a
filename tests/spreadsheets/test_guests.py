from itertools import permutations

import pytest
from msgspec.structs import astuple

from dicehall.spreadsheets import guest_template, read_guests
from dicehall.translations import languages
from dicehall_protocol import Refused
from tests.support.spreadsheets import text, xlsx

HEADER = ("Name", "Staff number", "Department", "Table")
GUESTS = [("Ana Cruz", "0012", "Sales", 1), ("陈美玲", "0340", "财务部", 1), ("Ben Sy", "1207", "Sales", 2)]


def read(sheet):
    return read_guests(sheet.encode() if isinstance(sheet, str) else sheet)


def guests(sheet):
    return [astuple(guest) for guest in read(sheet).guests]


def refusal(sheet):
    with pytest.raises(Refused) as caught:
        read(sheet)
    return caught.value.message


@pytest.mark.parametrize(
    "header", [HEADER, ("員工姓名", "工號", "部門", "桌次"), ("FullName", "Emp. ID", "Dept", "Table #"), ()]
)
def test_columns_come_in_any_order_under_any_headings(header):
    for order in permutations(range(4)):
        assert guests(text([row[at] for at in order] for row in [header, *GUESTS] if row)) == GUESTS, order


@pytest.mark.parametrize("language", languages())
def test_the_template_reads_back_once_it_is_filled_in(language):
    sheet = guest_template(language) + text(GUESTS).encode()
    assert (guests(sheet), read(sheet).warnings) == (GUESTS, [])


@pytest.mark.parametrize(
    "sheet",
    [
        "Staff party 2026\n\n" + text([HEADER, *GUESTS], ";") + "Total;3\n",
        text([("No.", *HEADER, "Email"), *((at, *row, "a@example.com") for at, row in enumerate(GUESTS, 1))]),
        text([HEADER, GUESTS[0], HEADER, *GUESTS[1:], GUESTS[0]], "\t"),
        text([HEADER * 2, GUESTS[0] + GUESTS[2], GUESTS[1]], "\t"),
        text([HEADER[:3], ["Table 1"], GUESTS[0][:3], GUESTS[1][:3], ["第二桌"], GUESTS[2][:3]], "\t"),
        text([HEADER, *((name, f"'{number}", of, f"Table {table}") for name, number, of, table in GUESTS)]),
        "Last name,First name,ID,Team,Table\nCruz,Ana,0012,Sales,1\n"
        "陈,美玲,0340,财务部,1\nSy,Ben,1207,Sales,2",
        "Who is coming:\n1. Ana Cruz 0012 - Sales - table 1\n"
        "2. 陈美玲0340 财务部 1桌\n3. 1207 Ben Sy (Sales), Table 2",
    ],
    ids=range(8),
)
def test_an_untidy_list_gives_the_same_guests(sheet):
    assert guests(sheet) == GUESTS


@pytest.mark.parametrize(
    "sheet",
    [
        "Ana Cruz\n陈美玲\nBen Sy, Jr.",
        "Name\nAna Cruz\n陈 美 玲\nBen Sy, Jr.\nTotal: 3",
        "#接龙\n中秋博饼\n1. Ana Cruz\n2. 陈美玲\n3. Ben Sy, Jr.",
        "1 Ana Cruz\n2 陈美玲\n3 Ben Sy, Jr.",
        "Ana Cruz、陈美玲、Ben Sy, Jr.",
        "Ana Cruz, 陈美玲, Ben Sy, Jr.",
    ],
)
def test_names_are_enough(sheet):
    assert guests(sheet) == [(name, "", "", None) for name in ("Ana Cruz", "陈美玲", "Ben Sy, Jr.")]


@pytest.mark.parametrize(
    "sheet",
    [
        "Table 1: 张三, 李四\nTable 2: 王五",
        "第1桌\n张三 李四\n第2桌（1人）\n- 王五",
        "1桌\t2桌\n张三\t王五\n李四",
    ],
)
def test_a_table_may_head_its_guests(sheet):
    assert guests(sheet) == [("张三", "", "", 1), ("李四", "", "", 1), ("王五", "", "", 2)]


def test_a_workbook_keeps_leading_zeros_and_merged_cells_and_is_searched_for_its_list():
    def change(sheet):
        sheet["B2"] = 12
        sheet["B2"].number_format = "0000"
        sheet.merge_cells("D2:D3")
        sheet.parent.create_sheet("Notes", 0).append(["Bring a bowl"])

    assert guests(xlsx([HEADER, *GUESTS], change)) == GUESTS


def test_a_column_that_only_numbers_the_rows_holds_no_staff_numbers():
    assert guests("No.,Name,Surname\n1,Mary Ann,Cruz\n3,Ben Sy,Sy") == [
        ("Mary Ann Cruz", "", "", None),
        ("Ben Sy", "", "", None),
    ]


def test_ditto_repeats_a_department_or_a_table_but_never_a_name():
    listed = guests("Name,Department,Table\nAna,Sales,3\nDitto,same,〃")
    assert listed == [("Ana", "", "Sales", 3), ("Ditto", "", "Sales", 3)]


def test_two_people_may_share_a_name():
    assert read("Name,ID\nAna,01\nAna,02").warnings == []
    assert read("Name\nAna\nAna").warnings == ["Row 3: “Ana” is also in row 2. Both were kept."]


def test_a_guest_whose_number_lost_its_zeros_is_still_one_guest():
    listed = guests("Name,ID\nAna,0012\nAna,12\nBen,012")
    assert listed == [("Ana", "0012", "", None), ("Ben", "012", "", None)]
    with pytest.raises(Refused, match="Row 3: the number 12 is also in row 2"):
        read("Name,ID,Table\nAna,0012,1\nAna,12,2")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (text([HEADER, *GUESTS, ("Cy", "0012", "", "")]), "Row 5: the number 0012 is also in row 2"),
        (text([HEADER, ("", "0012", "Sales", 1)]), "Row 2: “0012 | Sales | 1” has no name"),
        (text([HEADER, ("Cy", "1.23457E+11", "", "")]), "Row 2: a spreadsheet has shortened the number"),
        (text([HEADER, ("Cy", "", "", "VIP")]), "Row 2: “VIP” is not a table"),
        (text([HEADER, ("#N/A", "0012", "", "")]), "Row 2: a formula has no result"),
        (text([HEADER, ("x" * 81, "", "", "")]), "longer than 80"),
        ("Cruz,Ana\nSy,Ben", "More than one column could hold the names"),
        ("Ana\t7\nBen\t12", "Nothing says what the numbers in column B are"),
        ("Ana 7\nBen 12", "Row 1: “7” could be a staff number or a table"),
        ("张三 李四\n王五", "Row 1: “张三 李四” can be read in more than one way"),
        ("Table,Name\n1,Ana\n,Ben\n2,Cy\n,Di", "Row 3: the blanks in column A (Table) could mean"),
        ("ID,Table\n0012,1", "No column of names"),
        (text([HEADER]), "No guests"),
    ],
    ids=range(13),
)
def test_what_is_unclear_is_refused_with_its_cause(sheet, cause):
    assert cause in refusal(sheet)


def test_five_thousand_guests_are_the_most():
    rows = [(f"Guest {at}", f"{at:05}", "Sales", at // 10 + 1) for at in range(5001)]
    assert guests(text([HEADER, *rows[:-1]])) == rows[:-1]
    assert "more than 5000 guests" in refusal(text([HEADER, *rows]))


def test_a_line_of_names_is_read_whole_or_refused():
    assert len(guests("、".join(["陈美玲"] * 1000))) == 1000
    assert "longer than 10000 characters" in refusal("、".join(["陈美玲"] * 6000))
