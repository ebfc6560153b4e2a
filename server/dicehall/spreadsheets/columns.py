"""A sheet's header, and what each of its columns holds, for any kind of list."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from openpyxl.utils import get_column_letter

from dicehall.spreadsheets.entries import Entry
from dicehall.spreadsheets.problems import ReadError, ReadWarning
from dicehall.spreadsheets.rows import Row
from dicehall_protocol.spreadsheets import Role, SheetAnswers, SheetChoice, SheetColumn, SheetReason

SAMPLE_ROWS = 100

Headings = Callable[[str], dict[Role, int]]  # the roles that a cell may head, each with how vague it is
Test = Callable[[str], object]


def find_header(rows: list[Row], headings: Headings, is_data: Test) -> Row | None:
    """The first row with headings for two roles, or else the last with one heading and no data above it."""
    doubtful, seen_data = None, False
    for row in rows[:SAMPLE_ROWS]:
        cells = row.cells.values()
        if any(map(is_data, cells)):
            seen_data = True
            continue
        found = [roles for text in cells if (roles := headings(text))]
        if len(found) > 1 and len({role for roles in found for role in roles}) > 1:
            return row
        if found and len(cells) > 1 and not seen_data and not any(map(str.isdecimal, cells)):
            doubtful = row
    return doubtful


def split_at_spaces(rows: list[Row], headings: Headings) -> list[Row]:
    """Makes a table of lines that have one word for each word of a header."""
    words = [row.line.split() for row in rows]
    for at, header in enumerate(words[:SAMPLE_ROWS]):
        if len(header) > 1 and len(rows[at].cells) == 1 and all(map(headings, header)):
            if any(len(each) != len(header) for each in words[at:]):
                break
            return rows[:at] + [Row(row.number, dict(enumerate(row.line.split()))) for row in rows[at:]]
    return rows


def stack(rows: list[Row], starts: list[int]) -> list[Row]:
    """Lists that stand side by side, from these columns, one below the other in the first one's columns."""

    def moved(cells: dict[int, str], start: int, end: int) -> dict[int, str]:
        return {column - start + starts[0]: text for column, text in cells.items() if start <= column < end}

    ends = [*starts[1:], max(max(row.cells) for row in rows) + 1]
    return [
        replace(row, cells=cells, merged=moved(row.merged, start, end), typed="", commas=None)
        for start, end in zip(starts, ends, strict=True)
        for row in rows
        if (cells := moved(row.cells, start, end))
    ]


def stack_under(rows: list[Row], header: Row) -> list[Row]:
    """The same, for a header whose headings all come round again."""
    texts = list(header.cells.values())
    starts = [column for column, text in header.cells.items() if text == texts[0]]
    if len(starts) == 1 or texts != texts[: len(texts) // len(starts)] * len(starts):
        return rows
    at = rows.index(header)
    return rows[:at] + stack(rows[at:], starts)


class Table:
    """Gives each role to one column. Where two would do it keeps a question, and takes neither."""

    def __init__(
        self, rows: list[Row], header: Row | None, headings: Headings, is_usual: Callable[[Row], bool]
    ) -> None:
        self.rows, self.header, self.headings = rows, header, headings
        self.body = rows[rows.index(header) + 1 :] if header else rows
        # Titles, totals and footnotes would blur what a column holds.
        usual = [row for row in self.body if is_usual(row) and not self.is_header(row)] or self.body
        self.sample = usual[:SAMPLE_ROWS]
        self.filled = sorted({column for row in usual for column in row.cells})
        self.roles: dict[int, Role | None] = {}
        self.question: ReadError | None = None

    def answer(self, answers: SheetAnswers) -> None:
        self.roles = {column: role for column, role in answers.columns.items() if column in self.filled}

    def is_header(self, row: Row) -> bool:
        return self.header is not None and row.cells == self.header.cells

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "") if self.header else ""

    def label(self, column: int) -> str:
        letter = get_column_letter(column + 1) if column < 16_384 else str(column + 1)
        return f"{letter} ({self.heading(column)})" if self.heading(column) else letter

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.sample if column in row.cells]

    def mostly(self, column: int, test: Test) -> bool:
        values = self.values(column)
        return bool(values) and 2 * sum(bool(test(text)) for text in values) >= len(values)

    def is_row_numbers(self, column: int) -> bool:
        """The first column, counting 1, 2, 3."""
        values = [text.rstrip(".)、") for text in self.values(column)]
        counting = [*map(str, range(1, len(values) + 1))]
        return self.filled[:1] == [column] and len(values) > 2 and values == counting

    def free(self) -> list[int]:
        return [column for column in self.filled if column not in self.roles]

    def column_of(self, role: Role) -> int | None:
        return next((column for column, each in self.roles.items() if each == role), None)

    def headed(self, role: Role, fits: Test) -> list[int]:
        """The free columns with the best heading for a role. A vague heading needs contents that fit."""
        ranks = {
            column: (not self.mostly(column, fits), vagueness)
            for column in (self.header.cells if self.header else ())
            if column not in self.roles
            and (vagueness := self.headings(self.heading(column)).get(role)) is not None
            and (vagueness == 0 or self.mostly(column, fits))
            and (vagueness == 0 or role == "tier" or not self.is_row_numbers(column))
        }
        return [column for column, rank in ranks.items() if rank == min(ranks.values())]

    def assign(self, role: Role, columns: list[int]) -> bool:
        """To the first of these, unless the role is taken. Returns whether that one now has it."""
        if not columns or self.column_of(role) is not None:
            return False
        self.roles[columns[0]] = role
        return True

    def ask(self, reason: SheetReason, readings: Iterable[tuple[int, Role | None]], **params: object) -> None:
        choices = [
            SheetChoice(
                "column",
                {"column": self.label(column), "role": role or "unused"},
                SheetAnswers(columns={column: role}),
            )
            for column, role in readings
        ]
        self.question = self.question or ReadError(reason, choices, **params)

    def columns(self) -> list[SheetColumn]:
        return [
            SheetColumn(column, self.label(column), self.values(column)[:3], self.roles.get(column))
            for column in self.filled
        ]

    def unused(self) -> list[ReadWarning]:
        return [ReadWarning("unused_column", column=self.label(column)) for column in self.free()]

    def entries(self) -> Iterator[Entry]:
        for at, row in enumerate(self.rows):
            entry = Entry(row, str(row))
            if self.is_header(row):
                entry.is_heading = True
                if self.header and row.number != self.header.number:
                    entry.skip = "skipped_row"
            elif at < len(self.rows) - len(self.body) or re.fullmatch(r"[-=_:| ]+", entry.text):
                entry.skip = "skipped_row"  # a title, or a ruled line
            else:
                entry.fields = {role: text for at, text in row.cells.items() if (role := self.roles.get(at))}
            yield entry
