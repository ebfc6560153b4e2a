"""Rows from CSV, TSV or cells pasted out of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import MAX_COLUMNS, Row, clean, clean_cells, nonempty_rows
from dicehall.spreadsheets.vocabulary import headings, parse_count, parse_tier

_DELIMITERS = "\t;,|，；"  # the first wins a tie
_DELIMITER_LINE = re.compile(
    r'"?sep=([\t;,|])"?[^\S\r\n]*(?:\r\n?|\n)', re.IGNORECASE
)  # Excel's own first line
_SAMPLE_LINES = 100


def read_rows(text: str) -> list[Row]:
    if declared := _DELIMITER_LINE.match(text):
        return nonempty_rows(_rows(text[declared.end() :], declared[1]))
    # csv.Sniffer wants even rows, which a title or a total spoils. Count what makes sense instead.
    lines = list(islice(filter(re.compile(r"\w").search, text.splitlines()), _SAMPLE_LINES))

    def fit(delimiter: str) -> tuple[int, bool]:
        return sum(_recognised_cells(line, delimiter) for line in lines), delimiter in text

    return nonempty_rows(_rows(text, max(_DELIMITERS, key=fit)))


def _recognised_cells(line: str, delimiter: str) -> int:
    """How many cells, up to two, would be a tier, a count or a heading."""
    if delimiter not in line:
        return 0
    cells = (clean(cell).strip('"') for cell in line.split(delimiter, MAX_COLUMNS))
    return min(2, sum(bool(parse_tier(cell) or parse_count(cell) or headings(cell)) for cell in cells))


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    # The blank lines added here come back as an empty row, unless an open quote swallows them.
    reader = csv.reader(io.StringIO(text + "\n\n", newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    cells: list[str] = []
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells):
                if any(_swallowed_rows(cell, delimiter) for cell in cells):
                    raise ReadError("open_quote", row=number)
                yield Row(
                    number, clean_cells(enumerate(cells)), commas=len(cells) - 1 if delimiter == "," else None
                )
    except csv.Error:  # a cell beyond the module's limit
        error = ReadError("open_quote", row=number + 1) if '"' in text else ReadError("not_a_spreadsheet")
        raise error from None
    if cells:
        raise ReadError("open_quote", row=number)


def _swallowed_rows(cell: str, delimiter: str) -> bool:
    """Whether a stray quote has run on through the rows below it."""
    return any(_recognised_cells(line, delimiter) > 1 for line in cell.splitlines()[1:_SAMPLE_LINES])
