from itertools import permutations

import pytest

from dicehall_protocol.spreadsheets import MAX_LIST_BYTES
from tests.support.spreadsheets import HEADER, PRIZES, prizes, read, refusal, text, zipped

CLEAN = text([HEADER, *PRIZES])


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", ", "，", " | "])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("header", [[HEADER], []])
def test_a_clean_sheet_has_no_warnings(delimiter, newline, header):
    sheet = text([*header, *PRIZES], delimiter, newline)
    assert (prizes(sheet), read(sheet).warnings) == (PRIZES, [])


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize(
    "header",
    [
        HEADER,
        ("Prize", "Item", "Qty"),
        ("Level", "Prize", "No."),
        ("獎項", "名稱", "數量"),
        ("Nivel", "Cosa", "Uds"),
        (),
    ],
)
def test_columns_come_in_any_order_under_any_headings(order, header):
    assert prizes(text([row[i] for i in order] for row in [header, *PRIZES] if row)) == PRIZES


@pytest.mark.parametrize(
    "sheet",
    [
        "sep=;\n" + text([HEADER, *PRIZES], ";"),
        "Mooncake, 2026\nHost:,Ana\nTables,4\n\n" + CLEAN,
        "Prizes,2026\n" + text(PRIZES) + "Total,,38\n",
        text([HEADER, *PRIZES[:2], HEADER, *PRIZES[2:]]),
        text([HEADER, *PRIZES[:3], ("2 Total", "", 5), PRIZES[3], ("", "", 38)]),
        text([HEADER, *PRIZES[:3], (2, "Subtotal", 5), PRIZES[3], ("", "合計", 38)]),
        text(("", *row, "") for row in [HEADER, *PRIZES]),
        text([("No.", *HEADER, "Price"), *((i, *row, 5) for i, row in enumerate(PRIZES, 1))]),
        text([("Item", "Tier", "Description", "Qty"), *((i, *row) for i, row in enumerate(PRIZES, 1))]),
        text((i, *row) for i, row in enumerate(PRIZES, 1)),
        CLEAN.replace("2,Fan", ",Fan"),
        CLEAN.replace("2,Fan", "同上,Fan"),
        CLEAN.replace("2,Tea", "Second Prize\n,Tea").replace("2,Fan", ",Fan"),
        CLEAN.replace("Rice cooker", '" Rice\u00a0\n cooker\u200b"'),
        text((("", *row, "") for row in [HEADER, ["---"] * 3, *PRIZES]), "|"),
        CLEAN + "\n,Thanks to all who gave\n",
    ],
)
def test_an_untidy_sheet_gives_the_same_prizes(sheet):
    assert prizes(sheet) == PRIZES


@pytest.mark.parametrize(
    "name", ["Rice, 5 kg, white", 'TV 32"', "Total", "Gift", "=1+1", "<b>茶</b>", "👨‍👩‍👧", "$50"]
)
def test_a_name_stays_as_it_was_written(name):
    rows = [(1, "TV", 1), (2, name, 2), (3, "Mug", 8)]
    assert prizes(text([HEADER, *rows], ";")) == prizes(text(rows, "\t")) == rows


def test_the_rule_set_places_traditional_names():
    assert prizes("三红,茶,8\n四进,米,4", "philippine") == [(4, "茶", 8), (3, "米", 4)]
    assert prizes("三红,茶,8\n四进,米,4", "xiamen") == [(3, "茶", 8), (4, "米", 4)]


def test_every_row_and_column_left_out_has_a_warning():
    sheet = "Party\n\nTier,Item,Count,Shop\n1,TV,1,Mall\n2,Tea,0\n3\nTotal,,1\nSee Ana\n"
    assert prizes(sheet) == [(1, "TV", 1)]
    assert read(sheet).warnings == [
        "Column D (Shop) was not used.",
        "Row 1: skipped “Party”, which is not a prize.",
        "Row 5: skipped “Tea”, whose count is 0.",
        "Row 6: skipped “3”, which is not a prize.",
        "Row 7: skipped the total “Total | 1”.",
        "Row 8: skipped “See Ana”, which is not a prize.",
    ]


@pytest.mark.parametrize(
    ("sheet", "last", "warning"),
    [
        (CLEAN + "6,Pen,", (6, "Pen", 1), "Row 6: “6 | Pen” has no count"),
        (CLEAN + '6,Pen,"1,000"', (6, "Pen", 1000), "Row 6: the count “1,000” was read as 1000"),
        (CLEAN + "5,,4", (5, "", 4), "Row 6: the item has no name"),
        (CLEAN + "2,Tea,1", (2, "Tea", 1), "Row 6: “Tea” is also in row 3"),
        (CLEAN + "1,Rice,2", (1, "Rice", 2), "takes all 3 things"),
        ("2,Tea,9", (2, "Tea", 9), "only a title"),
        ("Tier,Item,Price\n1,TV,300", (1, "TV", 1), "no column of counts"),
        ("Tier,Count\n1,1\n2,5", (2, "", 5), "no column of items"),
        ("1,TV,1\n2,Tea,2\n3,Mug,4", (3, "Mug", 4), "Column A was taken as the tier"),
        ("Tier,Item,No.\n1,TV,1\n2,Tea,2\n3,Mug,3", (3, "Mug", 3), "Column C (No.) was taken as the count"),
        ("Tier,Item,Wanted\n1,TV,1\n2,Tea,5", (2, "Tea", 5), "Column C (Wanted) was taken as the count"),
    ],
)
def test_every_assumption_has_a_warning(sheet, last, warning):
    assert prizes(sheet)[-1] == last
    assert warning in "\n".join(read(sheet).warnings)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (CLEAN + "7,Pen,4", "Row 6: “7” is not a tier"),
        (CLEAN + "Consolation,Pen,4", "Row 6: “Consolation” is not a tier"),
        (CLEAN + "7th Prize\n,Pen,4", "Row 6: “7th Prize” is not a tier"),
        (CLEAN + "三等奖（三红）,Pen,4", "Row 6: “三等奖（三红）” names both tier 3 and tier 4"),
        (
            "Grand Prize,TV,1\nFirst Prize,Tea,2",
            "Row 2: “First Prize” and “Grand Prize” would both be tier 1",
        ),
        ("特等奖,电视,1\n一等奖,茶,2", "Row 2: “一等奖” and “特等奖” would both be tier 1"),
        ("Tier,Item,Count\n,TV,1\n2,Tea,2", "Row 2: “TV | 1” has no tier"),
        (CLEAN + "6,Pen,2.5", "Row 6: “2.5” is not a clear count"),
        (CLEAN + "6,Pen,99999", "Row 6: the count 99999 is over the limit"),
        (CLEAN + f"6,{'x' * 300},1", "is longer than"),
        (CLEAN + "6,Pen,20000", "add up to more than 20000"),
        (CLEAN + "6,Pen,1\n" * 250, "more than 250 different prizes"),
        (CLEAN + "6,#REF!,1", "Row 6: a formula has no result"),
        (CLEAN + "6,Cash 1,500,2", "Row 6: there are more cells than headings"),
        (CLEAN + '6,"Pen,2', "Row 6: a quotation mark"),
        (CLEAN + '5,"Pen,2\n6,Mug,3\n6,TV 32",1', "Row 6: a quotation mark"),
        ("Tier,Item,Qty,Count\n1,TV,1,2", "Row 1: columns C (Qty) and D (Count) could both be the count"),
        ("1st,TV,1,300\n2nd,Tea,2,15", "Row 1: columns C and D could both be the count"),
        ("TV,1,1\nTea,2,4", "Row 1: columns B and C could both be the tier"),
        (text(PRIZES) + "6,Rice, 5kg,4", "Row 5: columns C and D could both be the count"),
        ("Item,Count\nTV,1\nTea,2", "No column of tiers"),
        ("Dear all,\nsee you on Friday.", "No column of tiers"),
        ("Tier,Item,Count\n", "No prizes"),
        (" \n,,\n", "No prizes"),
        ("", "No prizes"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_is_ambiguous_is_refused_with_its_row_and_cause(sheet, cause):
    assert cause in refusal(sheet)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), ".ods"),
        (b"%PDF-1.7\n", "PDF"),
        (b"<html><table>", "web page"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03", "not a spreadsheet"),
    ],
    ids=range(8),
)
def test_another_kind_of_file_is_named(data, cause):
    assert cause in refusal(data)


def test_size_is_limited_but_blank_rows_are_free():
    assert "10 MB" in refusal(CLEAN.ljust(MAX_LIST_BYTES + 1), "too_large")
    assert "2000 rows" in refusal("6,Pen,1\n" * 2001, "too_large")
    assert "100 columns" in refusal("a," * 101, "too_large")
    assert prizes(CLEAN + ",,\n" * 3000) == PRIZES


def test_refusals_and_warnings_are_in_the_language_asked_for():
    assert refusal(CLEAN + "7,Pen,4", language="zh-Hans").startswith("第 6 行：“7”不是奖项")
    assert read(CLEAN + "Total,,38", language="zh-Hant").warnings == ["第 6 列：已略過合計「Total | 38」。"]


def test_a_terminals_colour_codes_are_no_part_of_a_cell():
    assert prizes("\x1b[1;32m状元\x1b[0m,\x1b[32mRice cooker with a timer\x1b[0m,1\n" + text(PRIZES[1:])) == [
        (1, "Rice cooker with a timer", 1),
        *PRIZES[1:],
    ]


def test_a_stray_nul_is_refused_by_its_row():
    assert refusal(CLEAN.replace("Fan", "F\0an")).startswith("Row 4: some characters are damaged")


def test_counts_are_not_taken_for_tiers_because_the_first_tier_is_missing():
    assert "Row 1: columns A and C could both be the tier" in refusal(text(PRIZES)[1:])


@pytest.mark.parametrize(("rules", "tiers"), [("philippine", [4, 4, 3, 3]), ("xiamen", [3, 3, 4, 3])])
def test_a_prize_named_by_its_throw_keeps_that_throw(rules, tiers):
    sheet = read("Tier,Item,Count\n三紅,Tea,2\n,Fan,1\nSi Chin,Soap,3\n3rd,Pen,4\n", rules)
    assert [prize.rank for prize in sheet.prizes] == [10, 10, 9, None]
    assert [prize.tier for prize in sheet.prizes] == tiers
