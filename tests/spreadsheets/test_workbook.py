from datetime import date

import pytest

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
    assert "unpacks" in refusal(zipped(unzipped(xlsx()) | {"padding": bytes(1_000_000)}), "too_large")
    assert "2000 rows" in refusal(xlsx([[1]] * 2001), "too_large")


def test_a_damaged_workbook_is_called_so():
    assert "damaged" in refusal(xlsx()[:-40])
    assert "damaged" in refusal(edited(xlsx(), "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'))
