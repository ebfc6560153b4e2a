import random
from datetime import date

import pytest

from dicehall.spreadsheets.workbook import MAX_UNPACKED_BYTES
from tests.support.spreadsheets import HEADER, PRIZES, edited, prizes, read, refusal, unzipped, xlsx, zipped


def merge(*ranges):
    return lambda sheet: [sheet.merge_cells(cells) for cells in ranges]


def test_a_clean_workbook_has_no_warnings():
    assert (prizes(xlsx()), read(xlsx()).warnings) == (PRIZES, [])


def test_a_merged_tier_or_item_holds_for_each_of_its_rows():
    assert prizes(xlsx(change=merge("A3:A4"))) == PRIZES
    assert prizes(xlsx(change=merge("B4:B5")))[-1] == (6, "Fan", 32)


def test_a_merged_count_could_be_each_or_both():
    assert refusal(xlsx(change=merge("C3:C4"))).startswith("Row 4: the count is merged")


def test_a_formula_is_its_saved_result():
    book = xlsx([HEADER, (1, "TV", 1), (2, "Tea", "=C2*2")])
    assert refusal(book).startswith("Row 3: a formula has no result")
    assert prizes(edited(book, "</f><v />", "</f><v>2.0000000000000004</v>"))[-1] == (2, "Tea", 2)


def test_a_count_that_became_a_date_is_refused():
    assert "Row 2: “2026-01-02” is not a clear count" in refusal(xlsx([HEADER, (1, "TV", date(2026, 1, 2))]))


def test_the_prizes_are_found_among_several_sheets_and_the_others_are_named():
    def surround(sheet):
        sheet.parent.create_sheet("Guests", 0).append(["Ana", 2])
        old = sheet.parent.create_sheet("Last year", 0)
        old.append(HEADER)
        old.append((1, "Radio", 1))
        old.sheet_state = "hidden"
        sheet.parent.create_sheet("Empty")
        sheet.parent.active = sheet

    book = xlsx(change=surround)
    assert prizes(book) == PRIZES
    assert read(book).warnings == [
        f"Sheet “{name}” was not read. The prizes are from “Sheet”." for name in ("Last year", "Guests")
    ]
    book = xlsx([HEADER, (1, "TV", "some")], surround)
    assert refusal(book).startswith("Sheet “Sheet”. Row 2: “some”")


def test_a_hidden_row_is_kept_with_a_warning():
    book = xlsx(change=lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    assert read(book).warnings == ["Row 3: “Tea” is hidden in the sheet, but was kept."]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('ref="A1:C5"', 'ref="A1:XFD1048576"'),
        ('ref="A1:C5"', 'ref="A1:A1"'),
        ("</sheetData>", '<row r="99999999999"><c r="XFD1048576"/></row></sheetData>'),
        ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>'),
        ("</worksheet>", '<extLst><ext uri="{05C60535-1F16-4fd2-B633-F4F36F0B64E0}"/></extLst></worksheet>'),
    ],
)
def test_declared_sizes_and_unknown_features_change_nothing(old, new):
    assert prizes(edited(xlsx(), old, new)) == PRIZES


def test_a_workbook_is_limited_unpacked_and_by_rows():
    padding = {"xl/worksheets/sheet2.xml": bytes(MAX_UNPACKED_BYTES)}
    assert "unpacks" in refusal(zipped(unzipped(xlsx()) | padding), "too_large")
    assert "rows" in refusal(xlsx(change=lambda sheet: sheet.cell(6000, 16_000, "far")), "too_large")
    assert "2000 rows" in refusal(xlsx([[1]] * 2001), "too_large")


def test_a_damaged_workbook_is_called_so():
    assert "damaged" in refusal(xlsx()[:-40])
    assert "damaged" in refusal(edited(xlsx(), "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'))


def test_an_empty_fill_is_no_damage():
    assert prizes(edited(xlsx(), "<fill><patternFill /></fill>", "<fill/>", "xl/styles.xml")) == PRIZES


def test_strict_open_xml_is_read():
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    parts = {
        name: part.replace(usual + b"spreadsheetml/2006/", strict + b"spreadsheetml/").replace(
            usual + b"officeDocument/2006/", strict + b"officeDocument/"
        )
        for name, part in unzipped(xlsx()).items()
    }
    assert strict in parts["xl/workbook.xml"]
    assert prizes(zipped(parts)) == PRIZES


def test_an_escaped_line_break_is_a_space():
    assert prizes(xlsx([HEADER, (1, "Rice_x000D_\ncooker", 1)])) == PRIZES[:1]


def test_a_large_empty_grid_and_a_photo_cost_nothing():
    cells = "".join(f'<c r="{letter}{{0}}" s="0"/>' for letter in "ABCDEFGHIJKL")
    grid = "".join(f'<row r="{row}">{cells.format(row)}</row>' for row in range(6, 6000))
    parts = unzipped(edited(xlsx(), "</sheetData>", grid + "</sheetData>"))
    assert prizes(zipped(parts | {"xl/media/image1.jpeg": random.Random(1).randbytes(2_000_000)})) == PRIZES


def test_the_sheet_that_excel_opens_at_is_the_one_read():
    def add_last_year(sheet):
        old = sheet.parent.create_sheet("Last year", 0)
        for row in (HEADER, (1, "Radio", 1)):
            old.append(row)
        sheet.parent.active = sheet

    assert prizes(xlsx(change=add_last_year)) == PRIZES


def test_a_huge_sheet_beside_the_list_is_not_in_its_way():
    def add_staff(sheet):
        staff = sheet.parent.create_sheet("Staff", 0)
        for number in range(2100):
            staff.append([number])

    assert prizes(xlsx(change=add_staff)) == PRIZES


@pytest.mark.parametrize(
    ("number_format", "name"),
    [
        ('"₱"#,##0', "₱2,500"),
        ("[$₱-3409]#,##0.00;[Red]-#", "₱2,500"),
        ('0"元"', "2500元"),
        ('_("$"* #,##0_)', "$2,500"),
        ("#,##0.000", "2500"),
    ],
)
def test_cash_keeps_the_sign_that_its_format_shows(number_format, name):
    book = xlsx([HEADER, (1, 2500, 1)], lambda sheet: setattr(sheet["B2"], "number_format", number_format))
    assert [(prize.name, prize.value) for prize in read(book).prizes] == [(name, 2500)]


def test_an_error_in_a_cell_is_not_an_empty_cell():
    assert "Row 2: a formula has no result (#REF!)" in refusal(xlsx([HEADER, (1, "TV", "#REF!")]))
