"""From a file of any kind to its prizes, or to one sentence on why not."""

import re

from dicehall.rules.mooncake import RULE_SETS
from dicehall.spreadsheets.columns import find_layout
from dicehall.spreadsheets.delimited import read_rows
from dicehall.spreadsheets.encoding import decode
from dicehall.spreadsheets.prizes import list_prizes
from dicehall.spreadsheets.problems import ReadError, ReadWarning, describe
from dicehall.spreadsheets.rows import MAX_BYTES, MAX_ROWS, Sheet
from dicehall.spreadsheets.workbook import read_sheets
from dicehall_protocol import Refused
from dicehall_protocol.api import PrizeSheet
from dicehall_protocol.refusals import Code
from dicehall_protocol.spreadsheets import SheetReason, SheetWarning

_OTHER_FILES: dict[SheetReason, bytes] = {
    "old_excel": rb"\xd0\xcf\x11\xe0",
    "is_document": rb"(?i)(\xef\xbb\xbf)?\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table))",
    "is_picture": rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*",
}
_TOO_LARGE = {"file_too_large", "workbook_too_large", "too_many_rows", "too_many_columns"}


def read_prizes(data: bytes, rules: str = "philippine", language: str = "en") -> PrizeSheet:
    """The prizes in a CSV, TSV or xlsx file, with a warning for all that was skipped or assumed.

    Raises `Refused` ("bad_sheet" or "too_large"). A large file can take a second: call it off the event loop.
    """
    place: dict[str, str] = {}
    try:
        sheets, warnings = _open(data)
        sheet = max(sheets, key=_likeness_to_prize_list)
        if len(sheets) > 1:
            place = {"sheet": sheet.name}
        layout = find_layout(sheet.rows)
        prizes, row_warnings = list_prizes(sheet.rows, layout, RULE_SETS[rules])
    except ReadError as error:
        code: Code = "too_large" if error.reason in _TOO_LARGE else "bad_sheet"
        params = error.params | place
        raise Refused(code, describe(error.reason, params, language), error.reason, **params) from error
    unused = [other for other in sheets if other is not sheet]
    warnings += [ReadWarning("unused_sheet", unused=other.name, used=sheet.name) for other in unused]
    details = [
        SheetWarning(warning.code, describe(warning.code, warning.params, language), warning.params)
        for warning in warnings + layout.warnings + row_warnings
    ]
    return PrizeSheet(prizes, [warning.message for warning in details], details)


def _open(data: bytes) -> tuple[list[Sheet], list[ReadWarning]]:
    """The sheets that hold anything; at least one."""
    if len(data) > MAX_BYTES:
        raise ReadError("file_too_large")
    for reason, signature in _OTHER_FILES.items():
        if re.match(signature, data):
            raise ReadError(reason)
    if data.startswith(b"PK\x03\x04"):
        sheets, warnings = read_sheets(data), list[ReadWarning]()
    else:
        text, warnings = decode(data)
        sheets = [Sheet("", read_rows(text))]
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise ReadError("too_many_rows", most=MAX_ROWS)
    if not any(sheet.rows for sheet in sheets):
        raise ReadError("no_prizes")
    return [sheet for sheet in sheets if sheet.rows], warnings


def _likeness_to_prize_list(sheet: Sheet) -> tuple[bool, bool, int]:
    try:
        layout = find_layout(sheet.rows)
    except ReadError as error:
        return "row" in error.params, not sheet.hidden, 0
    return True, not sheet.hidden, len(layout.columns) + (layout.header is not None)
