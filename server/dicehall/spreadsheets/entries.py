"""A list on its way from rows to prizes or guests, and the host's corrections to it."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from dicehall.spreadsheets.problems import ReadError, ReadWarning
from dicehall.spreadsheets.rows import Row, clean
from dicehall_protocol.spreadsheets import (
    ChoiceCode,
    Fields,
    LineState,
    SheetAnswers,
    SheetChoice,
    SheetColumn,
    SheetReason,
    WarningCode,
)

T = TypeVar("T")


@dataclass
class Entry:
    """A row, or a part of one, that may be one prize or one guest."""

    row: Row
    text: str  # as the host wrote it
    fields: Fields = field(default_factory=dict)  # by role; once it is read, what was made of them
    id: str = ""
    is_heading: bool = False  # it names the columns, or the tier or table of what is below it
    unlabelled: bool = False  # nothing says that its number is a count
    skip: WarningCode | None = None
    corrected: bool = False
    is_read: bool = False
    warnings: list[ReadWarning] = field(default_factory=list)
    problem: ReadError | None = None

    def __getitem__(self, role: str) -> str:
        return self.fields.get(role, "")

    @property
    def state(self) -> LineState:
        if self.is_read:
            return "read"
        if self.problem:
            return "problem"
        return "skipped" if self.skip or self.warnings else "heading" if self.is_heading else "waiting"

    def warn(self, code: WarningCode, **params: object) -> None:
        self.warnings.append(ReadWarning(code, row=self.row.number, **params))

    def error(self, reason: SheetReason, choices: Iterable[SheetChoice] = (), **params: object) -> ReadError:
        return ReadError(reason, choices, row=self.row.number, **params)


@dataclass
class Reading(Generic[T]):
    """What was made of a sheet. It can be used if neither it nor any entry has a problem."""

    entries: list[Entry] = field(default_factory=list)
    columns: list[SheetColumn] = field(default_factory=list)
    found: list[T] = field(default_factory=list)
    currency: str = ""
    is_plain: bool = True  # that it is such a list; any column of words could be names
    warnings: list[ReadWarning] = field(default_factory=list)  # about its columns
    last_warnings: list[ReadWarning] = field(default_factory=list)  # about what they add up to
    problem: ReadError | None = None

    @property
    def first_problem(self) -> ReadError | None:
        return self.problem or next((entry.problem for entry in self.entries if entry.problem), None)

    def read_each(self, read: Callable[[Entry], T | None]) -> None:
        """A problem with one entry does not stop the others, so that the host sees them all at once."""
        for entry in self.entries:
            if entry.problem:
                continue
            try:
                if not entry.skip and (found := read(entry)) is not None:
                    self.found.append(found)
                    entry.is_read = True
            except ReadError as error:
                entry.problem = error
            if entry.skip:
                entry.warn(entry.skip, text=entry.text)


def is_formula_error(text: str) -> bool:
    """Whether a spreadsheet put this in place of a formula's result."""
    return bool(re.fullmatch(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)", text))


def correct(entries: list[Entry], answers: SheetAnswers) -> None:
    """An entry's id is made from its text, so a correction stays with it when lines are added above."""
    seen: Counter[str] = Counter()
    for entry in entries:
        seen[entry.text] += 1
        entry.id = f"{zlib.crc32(entry.text.encode()):x}-{seen[entry.text]}"
        if entry.id not in answers.lines:
            continue
        entry.corrected = True
        if (fields := answers.lines[entry.id]) is None:
            entry.skip, entry.problem, entry.unlabelled = "left_out", None, False
            continue
        entry.fields |= {role: clean(text) for role, text in fields.items()}
        if "name" in fields:  # the preview shows it whole
            entry.fields.pop("surname", None)
        entry.skip = None
        if fields.keys() != {"tier"}:  # a new tier settles no doubt about the rest
            entry.problem, entry.unlabelled = None, False


def choice(code: ChoiceCode, lines: dict[str, Fields | None], **params: int | str) -> SheetChoice:
    return SheetChoice(code, params, SheetAnswers(lines=lines))
