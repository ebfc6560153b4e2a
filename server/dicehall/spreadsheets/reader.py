"""From a file of any kind to a preview of its list, or to the list, or to one sentence on why not."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from dicehall.rules.mooncake import RULE_SETS
from dicehall.spreadsheets import guests, prizes
from dicehall.spreadsheets.delimited import Recognise, read_rows
from dicehall.spreadsheets.encoding import decode
from dicehall.spreadsheets.entries import Entry, Reading
from dicehall.spreadsheets.problems import ReadError, ReadWarning, describe
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.workbook import Workbook
from dicehall_protocol import Refused
from dicehall_protocol.api import GuestPreview, GuestSheet, PrizePreview, PrizeSheet
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.refusals import Code
from dicehall_protocol.spreadsheets import (
    MAX_LIST_BYTES,
    SheetAnswers,
    SheetLine,
    SheetNote,
    SheetPreview,
    SheetProblem,
    SheetReason,
    SheetWarning,
    WarningCode,
)

T = TypeVar("T")

_OTHER_FILES: dict[SheetReason, bytes] = {
    "old_excel": rb"\xd0\xcf\x11\xe0",
    "is_document": rb"(?i)(\xef\xbb\xbf)?\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table))",
    "is_picture": rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*",
}
_TOO_LARGE = {"file_too_large", "workbook_too_large", "too_many_rows", "too_many_columns"}
_NO_LIST = {"no_prizes", "no_tier_column", "tier_or_count", "no_guests", "no_name_column", *_TOO_LARGE}
_SHEETS_TRIED = 10


class _Kind(NamedTuple, Generic[T]):
    read: Callable[[list[Row], SheetAnswers], Reading[T]]
    recognise: Recognise
    most_rows: int
    empty: SheetReason
    unused_sheet: WarningCode


@dataclass
class _File(Generic[T]):
    reading: Reading[T]
    warnings: list[ReadWarning] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)  # of a workbook that has several
    sheet: str | None = None


def _prizes(rules: str) -> _Kind[Prize]:
    return _Kind(
        partial(prizes.read, rules=RULE_SETS[rules]),
        prizes.recognise,
        prizes.MAX_ROWS,
        "no_prizes",
        "unused_sheet",
    )


_GUESTS: _Kind[GuestEntry] = _Kind(guests.read, guests.recognise, guests.MAX_ROWS, "no_guests", "other_sheet")


def read_prizes(data: bytes, rules: str = "philippine", language: str = "en") -> PrizeSheet:
    """The prizes in a text or xlsx file, with a warning for all that was skipped or assumed.

    Raises `Refused` ("bad_sheet" or "too_large"). A large file can take seconds: call it off the event loop.
    """
    reading, details = _read_or_refuse(_prizes(rules), data, language)
    return PrizeSheet(reading.found, [warning.message for warning in details], details, reading.currency)


def read_guests(data: bytes, language: str = "en") -> GuestSheet:
    """The same, for a list of guests."""
    reading, details = _read_or_refuse(_GUESTS, data, language)
    return GuestSheet(reading.found, [warning.message for warning in details], details)


def preview_prizes(source: str | bytes, answers: SheetAnswers, rules: str = "philippine") -> PrizePreview:
    """Each line beside what was made of it. Whatever would be refused is a problem in the preview."""
    file = _read(_prizes(rules), source, answers)
    return PrizePreview(_preview(file), _usable(file.reading), file.reading.currency)


def preview_guests(source: str | bytes, answers: SheetAnswers) -> GuestPreview:
    file = _read(_GUESTS, source, answers)
    return GuestPreview(_preview(file), _usable(file.reading))


def _usable(reading: Reading[T]) -> list[T] | None:
    return None if reading.first_problem else reading.found


def _read_or_refuse(kind: _Kind[T], data: bytes, language: str) -> tuple[Reading[T], list[SheetWarning]]:
    file = _read(kind, data, SheetAnswers())
    reading = file.reading
    if error := reading.first_problem:
        code: Code = "too_large" if error.reason in _TOO_LARGE else "bad_sheet"
        params = error.params | ({"sheet": file.sheet} if file.sheet else {})
        raise Refused(code, describe(error.reason, params, language), error.reason, **params)
    unused = [
        ReadWarning(kind.unused_sheet, unused=name, used=file.sheet)
        for name in file.sheets
        if name != file.sheet
    ]
    by_line = [warning for entry in reading.entries for warning in entry.warnings]
    return reading, [
        SheetWarning(warning.code, describe(warning.code, warning.params, language), warning.params)
        for warning in file.warnings + unused + reading.warnings + by_line + reading.last_warnings
    ]


def _read(kind: _Kind[T], source: str | bytes, answers: SheetAnswers) -> _File[T]:
    try:
        if len(source) > MAX_LIST_BYTES:
            raise ReadError("file_too_large")
        warnings: list[ReadWarning] = []
        if isinstance(source, bytes):
            for reason, signature in _OTHER_FILES.items():
                if re.match(signature, source):
                    raise ReadError(reason)
            if source.startswith(b"PK\x03\x04"):
                return _read_workbook(kind, Workbook(source), answers)
            source, warnings = decode(source)
        return _File(_read_rows(kind, read_rows(source, kind.recognise, kind.most_rows), answers), warnings)
    except ReadError as error:
        return _File(Reading(problem=error))


def _read_rows(kind: _Kind[T], rows: list[Row], answers: SheetAnswers) -> Reading[T]:
    if not rows:
        raise ReadError(kind.empty)
    return kind.read(rows, answers)


def _read_workbook(kind: _Kind[T], book: Workbook, answers: SheetAnswers) -> _File[T]:
    """The sheet that the host chose, or else the one that Excel opens at, unless it holds no such list."""
    names = book.names
    if not names:
        raise ReadError(kind.empty)
    tried: dict[str, Reading[T]] = {}
    for name in [answers.sheet] if answers.sheet in names else book.likeliest[:_SHEETS_TRIED]:
        try:
            tried[name] = _read_rows(kind, book.rows(name, kind.most_rows), answers)
        except ReadError as error:
            tried[name] = Reading(problem=error)
        if _is_list(tried[name]) and tried[name].is_plain:
            break
    shown = [name for name in tried if _is_list(tried[name]) and not book.is_hidden(name)]
    name = max(shown or tried, key=lambda name: (_is_list(tried[name]), tried[name].is_plain))
    return _File(tried[name], sheets=names, sheet=name) if len(names) > 1 else _File(tried[name])


def _is_list(reading: Reading[T]) -> bool:
    return not (reading.problem and reading.problem.reason in _NO_LIST)


def _preview(file: _File[T]) -> SheetPreview:
    reading = file.reading
    return SheetPreview(
        sheets=file.sheets,
        sheet=file.sheet,
        columns=reading.columns,
        lines=[_line(entry) for entry in reading.entries],
        notes=_notes(file.warnings + reading.warnings + reading.last_warnings),
        problem=_problem(reading.problem),
    )


def _line(entry: Entry) -> SheetLine:
    return SheetLine(
        id=entry.id,
        row=entry.row.number,
        text=entry.text,
        state=entry.state,
        fields={role: text for role, text in entry.fields.items() if text},
        notes=_notes([warning for warning in entry.warnings if warning.code != entry.skip]),
        problem=_problem(entry.problem),
    )


def _notes(warnings: list[ReadWarning]) -> list[SheetNote]:
    return [SheetNote(warning.code, warning.params) for warning in warnings]


def _problem(error: ReadError | None) -> SheetProblem | None:
    return SheetProblem(error.reason, error.params, error.choices) if error else None
