"""Whatever comes in, the reader gives prizes that the protocol accepts, or a refusal."""

import re
from contextlib import suppress

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.spreadsheets import preview_guests, preview_prizes
from dicehall.translations import languages
from dicehall_protocol import Refused
from dicehall_protocol.spreadsheets import SheetAnswers
from tests.support.spreadsheets import HEADER, PRIZES, read, text, unzipped, xlsx, zipped

WORDS = [
    *HEADER,
    "Prize",
    "No.",
    "Total",
    "",
    "",
    "0",
    "1",
    "2",
    "7",
    "x4",
    "2nd",
    "三红",
    "Tea",
    "同上",
    '"',
    "²",
    "{0}",
]
cells = st.sampled_from(WORDS) | st.text(max_size=4)
tables = st.lists(st.sampled_from([HEADER, *PRIZES]) | st.lists(cells, max_size=5), max_size=8)
CSV = text([HEADER, *PRIZES, ("一秀", "糖果", "4个")])
BOOK = xlsx(change=lambda sheet: sheet.merge_cells("A3:A4"))
PARTS = unzipped(BOOK)


@st.composite
def mutated(draw, original):
    data = bytearray(original)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 3))] = draw(st.binary(max_size=3) | cells.map(str.encode))
    return bytes(data)


def survives(data, language="en"):
    with suppress(Refused):
        sheet = read(data, language=language)
        assert sheet.prizes
        assert msgspec.json.decode(msgspec.json.encode(sheet), type=type(sheet)) == sheet


@given(st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"\xef\xbb\xbf", b"1,"]), st.binary())
def test_any_bytes(start, rest):
    survives(start + rest)


@given(tables, st.sampled_from(",;\t"), st.sampled_from(languages()))
def test_any_table(rows, delimiter, language):
    survives(text(rows, delimiter), language)


@given(st.sampled_from(["utf-8", "utf-16", "gb18030"]).flatmap(lambda codec: mutated(CSV.encode(codec))))
def test_a_mutated_csv(data):
    survives(data)


@given(mutated(BOOK))
def test_a_mutated_archive(data):
    survives(data)


@given(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"]), st.data())
def test_a_workbook_with_a_value_changed(part, data):
    xml = PARTS[part].decode()
    start, end = data.draw(
        st.sampled_from([at.span() for at in re.finditer(r'(?<=[">])[\w:]+(?=["<])', xml)])
    )
    value = data.draw(
        cells | st.sampled_from(["-1", "1e999", "9" * 20, "A0", "A:A", "3:4", "ZZZ9", "b", "d"])
    )
    survives(zipped(PARTS | {part: xml[:start] + value + xml[end:]}))


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PRIZES) | st.lists(st.sampled_from(WORDS[3:-3]), max_size=4), max_size=6))
def test_no_row_is_dropped_in_silence(rows):
    rows = [*PRIZES, *rows]
    with suppress(Refused):
        sheet = read(text([HEADER, *rows], "\t"))
        skipped = [warning for warning in sheet.warnings if re.match(r"Row \d+: skipped", warning)]
        assert len(sheet.prizes) + len(skipped) == sum(map(any, rows))


PIECES = (
    "状元|1st|7th|三红|Tea|x|2|500|名|个|₱|元|(|)|:|,|、|\t|\n|\n| | |-|1.|"
    "Name|Table|Qty|Price|Sales|0012|Total|🥇"
)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=25).map("".join), st.data())
def test_any_message_under_any_answers(message, data):
    for preview in (preview_prizes, preview_guests):
        found = preview(message, SheetAnswers())
        problems = filter(None, [found.preview.problem, *(line.problem for line in found.preview.lines)])
        roles = st.sampled_from([None, "tier", "item", "count", "value", "name", "table"])
        fields = st.none() | st.dictionaries(roles.filter(bool), cells, max_size=3)
        lines = {line.id: data.draw(fields) for line in found.preview.lines[::2]}
        own = SheetAnswers(columns=data.draw(st.dictionaries(st.integers(-1, 3), roles)), lines=lines)
        for answers in (own, *(choice.answers for problem in problems for choice in problem.choices)):
            again = preview(message, answers)
            assert msgspec.json.decode(msgspec.json.encode(again), type=type(again)) == again
