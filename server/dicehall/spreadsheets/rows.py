"""A sheet as rows of clean text, whatever file it came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from dicehall.spreadsheets.problems import ReadError

MAX_COLUMNS = 100
_MAX_CELL = 20_000  # beyond any name or line, so cutting a cell here changes nothing that is read

# Controls, direction marks and zero-width spaces. Joiners stay, since emoji need them.
_INVISIBLE = re.compile(
    r"(?!\s)[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


@dataclass(frozen=True)
class Row:
    number: int  # as the spreadsheet shows it
    cells: dict[int, str]  # by column, from 0; empty cells are left out
    merged: dict[int, str] = field(default_factory=dict)  # cells merged down from a row above
    hidden: bool = False
    typed: str = ""  # the whole line, if it was divided at commas or semicolons, which may be punctuation
    commas: int | None = None  # how many divide it, in a comma-separated file

    def __str__(self) -> str:
        return " | ".join(self.cells.values())

    @property
    def line(self) -> str:
        return self.typed or str(self)

    def check_length(self, most: int) -> None:
        if len(self.line) > most:
            raise ReadError("long_item_name", row=self.number, text=self.line, most=most)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text[:_MAX_CELL]).split()))


def clean_cells(cells: Iterable[tuple[int, str]]) -> dict[int, str]:
    return {column: text for column, raw in cells if raw and (text := clean(raw))}


def nonempty_rows(rows: Iterable[Row], most: int) -> list[Row]:
    """The rows that hold anything, giving up as soon as there are too many."""
    kept: list[Row] = []
    columns: set[int] = set()
    for row in rows:
        if row.cells:
            kept.append(row)
            columns.update(row.cells)
        if len(kept) > most:
            raise ReadError("too_many_rows", most=most)
        if len(columns) > MAX_COLUMNS:
            raise ReadError("too_many_columns", most=MAX_COLUMNS)
    return kept
