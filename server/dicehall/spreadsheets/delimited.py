"""Rows from CSV, TSV, a Markdown table, or cells pasted out of a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import MAX_COLUMNS, Row, clean, clean_cells, nonempty_rows

_DELIMITERS = "\t;,|，；"  # the first wins a tie
_DELIMITER_LINE = re.compile(r'"?sep=([\t;,|])"?[^\S\r\n]*(?:\r\n?|\n)', re.IGNORECASE)  # Excel's first line
_EMPHASIS = re.compile(
    r"(\*\*|__|`)(\S.*?)\1|(?<![\w*])([*_])([^\s\d*_][^*_]*|\d+[^\W\d][^*_]*)(?<!\s)\3(?![\w*])"
)
_SAMPLE_LINES = 100

Recognise = Callable[[str], object]  # whether a cell is one that the list would have, such as a heading


def read_rows(text: str, recognise: Recognise, most: int) -> list[Row]:
    if declared := _DELIMITER_LINE.match(text):
        return nonempty_rows(_rows(text[declared.end() :], declared[1], recognise), most)
    # csv.Sniffer wants even rows, which a title or a total spoils. Count what makes sense instead.
    lines = list(islice(filter(re.compile(r"\w").search, text.splitlines()), _SAMPLE_LINES))

    def fit(delimiter: str) -> tuple[int, int, bool]:
        recognised = sum(_recognised_cells(line, delimiter, recognise) for line in lines)
        return recognised, sum(delimiter in line for line in lines), delimiter in text

    return nonempty_rows(_rows(text, max(_DELIMITERS, key=fit), recognise), most)


def _plain(text: str) -> str:
    """Without the bold and italic marks of Markdown and of chat apps."""
    return _EMPHASIS.sub(lambda at: at[2] or at[4], clean(text))


def _recognised_cells(line: str, delimiter: str, recognise: Recognise) -> int:
    if delimiter not in line:
        return 0
    cells = (_plain(cell).strip('"') for cell in line.split(delimiter, MAX_COLUMNS))
    return min(2, sum(bool(recognise(cell)) for cell in cells))


def _rows(text: str, delimiter: str, recognise: Recognise) -> Iterator[Row]:
    # The blank lines added here come back as an empty row, unless an open quote swallows them.
    lines = io.StringIO(text + "\n\n", newline="").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = 0
    cells: list[str] = []
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            swallowed = (line for cell in cells for line in cell.splitlines()[1:_SAMPLE_LINES])
            if any(_recognised_cells(line, delimiter, recognise) > 1 for line in swallowed):
                raise ReadError("open_quote", row=number)
            line = lines[reader.line_num - 1]
            yield Row(
                number,
                clean_cells((column, _plain(cell)) for column, cell in enumerate(cells) if cell),
                typed="" if delimiter in "\t|" else _plain(", ".join(cells) if '"' in line else line),
                commas=len(cells) - 1 if delimiter == "," else None,
            )
    except csv.Error:  # a cell beyond the module's limit
        error = ReadError("open_quote", row=number + 1) if '"' in text else ReadError("not_a_spreadsheet")
        raise error from None
    if cells:
        raise ReadError("open_quote", row=number)
