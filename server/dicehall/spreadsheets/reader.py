"""From a file of any kind to its prizes, or to one sentence on why not."""

import re

from dicehall.rules.mooncake import RULE_SETS, RuleSet
from dicehall.spreadsheets.columns import find_layout
from dicehall.spreadsheets.delimited import read_rows
from dicehall.spreadsheets.encoding import decode
from dicehall.spreadsheets.grid import MAX_BYTES, MAX_ROWS, Sheet
from dicehall.spreadsheets.prizes import list_prizes
from dicehall.spreadsheets.wording import Language, Note, SheetError, say
from dicehall.spreadsheets.workbook import read_sheets
from dicehall_protocol import Refused
from dicehall_protocol.api import PrizeSheet
from dicehall_protocol.mooncake import Prize

_OTHER_FILES = {
    "old_excel": rb"\xd0\xcf\x11\xe0",
    "document": rb"(?i)(\xef\xbb\xbf)?\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html|table))",
    "picture": rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*",
}
_TOO_LARGE = {"too_big", "too_big_unpacked", "too_many_rows", "too_many_columns"}


def read_prizes(data: bytes, rules: str = "philippine", language: Language = "en") -> PrizeSheet:
    """The prizes in a CSV, TSV or xlsx file, with a warning for all that was skipped or assumed.

    Raises `Refused` ("bad_sheet" or "too_large"). A large file can take a second: call it off the event loop.
    """
    where = None
    try:
        sheets, notes = _open(data)
        sheet = max(sheets, key=_promise)
        where = sheet.name if len(sheets) > 1 else None
        prizes, row_notes = _read(sheet, RULE_SETS[rules])
    except SheetError as error:
        message = error.note.say(language)
        if where:
            message = say("in_sheet", language, sheet=where, text=message)
        raise Refused("too_large" if error.note.key in _TOO_LARGE else "bad_sheet", message) from error
    notes += [
        Note("unused_sheet", sheet=other.name, used=sheet.name) for other in sheets if other is not sheet
    ]
    return PrizeSheet(prizes=prizes, warnings=[note.say(language) for note in notes + row_notes])


def _open(data: bytes) -> tuple[list[Sheet], list[Note]]:
    """The sheets that hold anything; at least one."""
    if len(data) > MAX_BYTES:
        raise SheetError("too_big")
    for kind, signature in _OTHER_FILES.items():
        if re.match(signature, data):
            raise SheetError(kind)
    if data.startswith(b"PK\x03\x04"):
        sheets, notes = read_sheets(data), list[Note]()
    else:
        text, notes = decode(data)
        sheets = [Sheet("", read_rows(text))]
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise SheetError("too_many_rows", limit=MAX_ROWS)
    if not any(sheet.rows for sheet in sheets):
        raise SheetError("no_prizes")
    return [sheet for sheet in sheets if sheet.rows], notes


def _promise(sheet: Sheet) -> tuple[bool, bool, int]:
    """How much a sheet looks like the list of prizes."""
    try:
        layout = find_layout(sheet.rows)
    except SheetError as error:
        return error.note.row is not None, not sheet.hidden, 0
    return True, not sheet.hidden, len(layout.columns) + (layout.header is not None)


def _read(sheet: Sheet, rules: RuleSet) -> tuple[list[Prize], list[Note]]:
    layout = find_layout(sheet.rows)
    prizes, notes = list_prizes(sheet.rows, layout, rules)
    return prizes, layout.notes + notes
