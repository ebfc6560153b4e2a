"""What calamine does not report: the active sheet, number formats, hidden rows, errors and a sheet's size."""

import posixpath
import re
from collections import defaultdict
from typing import NamedTuple
from xml.parsers import expat

from defusedxml.ElementTree import fromstring
from openpyxl.utils.cell import coordinate_to_tuple

from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import MAX_COLUMNS

_MAX_AREA = 5_000_000  # cells in the rectangle round a sheet's values
_MAX_TEXT = 20_000_000  # characters, counting a shared string as often as it is used
_BLANK_CELL = re.compile(rb'<c r="\w+"(?: s="\d+")?(?: t="\w+")?(?: ?/>|></c>)')  # borders and colours alone
_BLANK_ROW = re.compile(rb'<row r="\d+"[^<>]*(?:/>|></row>)')


class Tab(NamedTuple):
    name: str
    path: str  # in lower case
    active: bool
    hidden: bool


def tabs(workbook: bytes, links: bytes) -> list[Tab]:
    # Tags are matched in any namespace, since Strict Open XML has its own.
    book = fromstring(workbook)
    targets = {link.get("Id"): link.get("Target", "") for link in fromstring(links)}
    view = book.find(".//{*}workbookView")
    active = 0 if view is None else int(view.get("activeTab", 0))
    found = []
    for index, sheet in enumerate(book.iterfind("{*}sheets/{*}sheet")):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        path = posixpath.join("/xl", targets.get(link, "")).lstrip("/").lower()
        found.append(
            Tab(sheet.attrib["name"], path, index == active, sheet.get("state", "visible") != "visible")
        )
    return found


def number_formats(styles: bytes | None) -> dict[str, str]:
    """By style. Those built into Excel add nothing to a number, and are left out."""
    root = fromstring(styles or "<none/>")
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    used = (codes.get(style.get("numFmtId")) for style in root.iterfind("{*}cellXfs/*"))
    return {str(index): code for index, code in enumerate(used) if code}


def string_lengths(strings: bytes | None) -> list[int]:
    return [sum(map(len, each.itertext())) for each in fromstring(strings or "<none/>").iterfind("{*}si")]


class SheetDetails:
    """One pass over a sheet, which stops if it is too large. Rows count from 1, columns from 0."""

    def __init__(self, xml: bytes, string_lengths: list[int], most_rows: int) -> None:
        self.xml = _BLANK_ROW.sub(b"", _BLANK_CELL.sub(b"", xml))
        # By row and column. Every cell with a value has a style.
        self.styles: dict[int, dict[int, str]] = defaultdict(dict)
        self.errors: dict[int, dict[int, str]] = defaultdict(dict)
        self.hidden: set[int] = set()
        self._lengths, self._most_rows = string_lengths, most_rows
        self._row = self._column = self._characters = 0
        self._columns: set[int] = set()
        self._cell: dict[str, str] = {}  # the attributes of the one being read
        self._tags: set[str] = set()  # in it
        self._tag = self._value = ""

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.Parse(self.xml, True)
        if self.styles and max(self.styles) * (max(self._columns) + 1) > _MAX_AREA:
            raise ReadError("too_many_rows", most=most_rows)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = name.rpartition(":")[2]
        self._tags.add(self._tag)
        if self._tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden.add(self._row)
        elif self._tag == "c":
            self._cell, self._tags, self._value = attributes, set(), ""
            place = attributes.get("r")
            self._row, self._column = coordinate_to_tuple(place) if place else (self._row, self._column + 1)

    def _text(self, text: str) -> None:
        if self._tag in ("v", "t"):
            self._value += text

    def _end(self, name: str) -> None:
        self._tag = ""
        if name.rpartition(":")[2] != "c":
            return
        kind, column = self._cell.get("t", "n"), self._column - 1
        uncalculated = "f" in self._tags and kind == "n" and not self._value
        if kind == "e" or uncalculated:
            self.errors[self._row][column] = self._value or "#CALC!"
        elif not self._value:
            return
        elif kind == "s":
            self._characters += self._lengths[int(self._value)]
        self.styles[self._row][column] = self._cell.get("s", "0")
        self._columns.add(column)
        if len(self.styles) > self._most_rows:
            raise ReadError("too_many_rows", most=self._most_rows)
        if len(self._columns) > MAX_COLUMNS:
            raise ReadError("too_many_columns", most=MAX_COLUMNS)
        if self._characters > _MAX_TEXT:
            raise ReadError("workbook_too_large")


def _refuse_doctype(*declaration: object) -> None:
    """Its entities could expand without end, and Excel never writes one."""
    raise ReadError("damaged_workbook")
