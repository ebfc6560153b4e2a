"""Rows from an xlsx workbook. calamine reads the values, and `workbook_xml` what calamine does not report."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook

from dicehall.spreadsheets import workbook_xml
from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import Row, clean_cells, nonempty_rows

MAX_UNPACKED_BYTES = 100_000_000
_BOOK_PARTS = ("_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels")
_SHARED_PARTS = ("xl/sharedstrings.xml", "xl/styles.xml")
_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)[ >]")
_SHEET_DATA = re.compile(rb"<(?:\w+:)?sheetData")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_NUMBER_FORMAT = re.compile(r"([^0#?]*)([#,]*0[0,]*|[#,]+)(\.[0#]+)?([^0#?%]*)")


class Workbook:
    """Only the sheets that are asked for are read, so the others may hold anything."""

    def __init__(self, data: bytes) -> None:
        with _as_damage():
            self._parts = _unpack(data)
            self._tabs = {
                tab.name: tab
                for tab in workbook_xml.tabs(*(self._parts[name] for name in _BOOK_PARTS[1:]))
                if _VALUE.search(self._parts.get(tab.path, b""))
            }
            self._formats = workbook_xml.number_formats(self._parts.get("xl/styles.xml"))
            self._lengths = workbook_xml.string_lengths(self._parts.get("xl/sharedstrings.xml"))

    @property
    def names(self) -> list[str]:
        """Of the sheets that hold anything."""
        return list(self._tabs)

    @property
    def likeliest(self) -> list[str]:
        """The same, from the one that Excel opens at to those that are hidden."""
        return sorted(self._tabs, key=lambda name: (self._tabs[name].hidden, not self._tabs[name].active))

    def is_hidden(self, name: str) -> bool:
        return self._tabs[name].hidden

    def rows(self, name: str, most: int) -> list[Row]:
        path = self._tabs[name].path
        with _as_damage():
            details = workbook_xml.SheetDetails(self._parts[path], self._lengths, most)
            sheet = CalamineWorkbook.from_filelike(self._with_one_sheet(path, details.xml)).get_sheet_by_name(
                name
            )
            rows = nonempty_rows(self._rows(sheet, details), most)
        last_rows = {
            (top + 1, left): bottom + 1 for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()
        }
        above: dict[int, tuple[str, int]] = {}
        for row in rows:
            row.merged.update({column: text for column, (text, last) in above.items() if row.number <= last})
            for column, text in row.cells.items():
                above[column] = text, last_rows.get((row.number, column), row.number)
        return rows

    def _with_one_sheet(self, path: str, xml: bytes) -> BytesIO:
        """calamine sets memory aside for a sheet's whole rectangle, so it only sees one that was measured."""
        with ZipFile(file := BytesIO(), "w") as archive:
            for name in filter(self._parts.__contains__, _BOOK_PARTS + _SHARED_PARTS):
                if _SHEET_DATA.search(self._parts[name]):
                    raise ReadError("damaged_workbook")
                archive.writestr(name, self._parts[name])
            archive.writestr(path, xml)
        file.seek(0)
        return file

    def _rows(self, sheet: CalamineSheet, details: workbook_xml.SheetDetails) -> Iterator[Row]:
        top, left = sheet.start or (0, 0)
        values = sheet.to_python()
        for number, styles in sorted(details.styles.items()):
            errors = details.errors.get(number, {})
            texts = (
                (
                    at,
                    errors.get(at)
                    or _shown(values[number - 1 - top][at - left], self._formats.get(style, "")),
                )
                for at, style in sorted(styles.items())
            )
            yield Row(number, clean_cells(texts), hidden=number in details.hidden)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except ReadError:
        raise
    except Exception as error:  # zipfile, expat and calamine have no one error for a damaged file
        raise ReadError("damaged_workbook") from error


def _unpack(data: bytes) -> dict[str, bytes]:
    """The parts that hold cells, by their names in lower case. Photos and the like stay packed."""
    with ZipFile(BytesIO(data)) as archive:
        parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
        if "xl/workbook.xml" not in parts:
            raise ReadError("other_format")
        parts = {
            name: part
            for name, part in parts.items()
            if name in _BOOK_PARTS or re.fullmatch(r"xl/(worksheets/)?[^/]+\.xml", name)
        }
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise ReadError("workbook_too_large")
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts.values()):
            raise ReadError("damaged_workbook")
        # With a size to read, no part can outgrow what it declares.
        return {name: archive.open(part).read(part.file_size) for name, part in parts.items()}


def _shown(value: object, number_format: str) -> str:
    match value:
        case bool():
            return str(value)
        case int() | float():
            return _formatted(value, number_format) or f"{value:.15g}"
        case datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return str(value)


def _formatted(number: float, number_format: str) -> str | None:
    """As Excel shows it, if its format adds to its meaning: a currency, a unit or leading zeros."""
    plain = _LITERAL.sub(lambda at: at[1] or at[2] or at[3] or "", number_format.partition(";")[0])
    found = _NUMBER_FORMAT.fullmatch(plain.strip())
    if not found or number < 0:
        return None
    before, digits, _, after = found.groups()
    if not (before or after or digits.startswith("00")):
        return None
    width, comma = digits.count("0"), "," if "," in digits else ""
    return f"{before}{number:0{width}{comma}.{2 if number % 1 else 0}f}{after}"
