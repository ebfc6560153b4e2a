"""The sign-off sheets as a workbook, set up to print on A4."""

import io
import re
import unicodedata
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.header_footer import HeaderFooterItem
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from dicehall_protocol.sign_off import Cell, SignOff, SignOffTable

_FORMATS = {"text": "@", "item": "@", "signature": "@", "count": "#,##0", "money": "#,##0.00"}
_LINE_POINTS, _SIGNING_POINTS, _MOST_POINTS = 15, 36, 409
_INDENT_WIDTH = 1.5
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel would read _x0041_ as A


def sign_off_xlsx(document: SignOff) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    _add_styles(book)
    for table in document.tables:
        _fill(book.create_sheet(table.title), document, table)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_styles(book: Workbook) -> None:
    line = Side("thin", "808080")
    for part in ("heading", "row", "total"):
        for kind, number_format in _FORMATS.items():
            style = NamedStyle(f"{part} {kind}", Font("Calibri", 11, b=part != "row"))
            style.number_format = number_format
            style.border = Border(line, line, line, line)
            side = "left" if number_format == "@" else "right"
            style.alignment = Alignment(side, "center", wrap_text=True, indent=1)
            if part != "row":
                style.fill = PatternFill("solid", "EEEEEE")
            book.add_named_style(style)


def _fill(sheet: Worksheet, document: SignOff, table: SignOffTable) -> None:
    printed = [column.width for column in table.columns if column.printed]
    at = 0

    def add_line(text: str, font: Font, points: float) -> None:
        nonlocal at
        at += 1
        _put(sheet, at, 1, text)
        sheet.cell(at, 1).font, sheet.cell(at, 1).alignment = font, Alignment(wrap_text=True)
        sheet.merge_cells(start_row=at, start_column=1, end_row=at, end_column=len(printed))
        sheet.row_dimensions[at].height = points

    def add_row(cells: Sequence[Cell], part: str, least_points: int = 0) -> None:
        nonlocal at
        at += 1
        for number, (column, cell) in enumerate(zip(table.columns, cells, strict=True), 1):
            sheet.cell(at, number).style = f"{part} {column.kind}"
            _put(sheet, at, number, cell)
        lines = max(_lines(cell, column.width) for column, cell in zip(table.columns, cells, strict=True))
        sheet.row_dimensions[at].height = min(max(least_points, lines * _LINE_POINTS + 4), _MOST_POINTS)

    add_line(document.title, Font("Calibri", 16, b=True), 24 * _lines(document.title, sum(printed) * 2 // 3))
    for text in (table.title, *document.about):
        add_line(text, Font("Calibri", 11), 18 * _lines(text, sum(printed)))
    add_row([column.title for column in table.columns], "heading")
    sheet.print_title_rows, sheet.freeze_panes = f"1:{at}", f"A{at + 1}"
    signed = any(column.kind == "signature" for column in table.columns)
    for row in table.rows:
        add_row(row, "row", _SIGNING_POINTS * signed)
    for row in table.totals:
        add_row(row, "total")
    for signer in document.signers:
        add_line(f"{signer} {'_' * 40}", Font("Calibri", 11), 40)

    for number, column in enumerate(table.columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = column.width + _INDENT_WIDTH
    sheet.print_area = f"A1:{get_column_letter(len(printed))}{at}"
    _set_up_page(sheet)


def _set_up_page(sheet: Worksheet) -> None:
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0  # one page across, and as many down as it takes
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.page_margins = PageMargins(left=0.5, right=0.5, top=0.5, bottom=0.7, footer=0.3)
    sheet.oddFooter = HeaderFooterItem()
    sheet.oddFooter.center.text = "&P / &N"


def _put(sheet: Worksheet, row: int, column: int, value: Cell) -> None:
    """Text stays text, whatever formula or number it looks like."""
    cell = sheet.cell(row, column)
    if not isinstance(value, str):
        cell.value = value
    elif value:
        cell.value = _LOOKS_ESCAPED.sub("_x005F_", _NOT_IN_XML.sub("", value))
        cell.data_type = "s"


def _lines(cell: Cell, width: int) -> int:
    """How many it wraps to. Excel does not fit a row to its text once the row has a height."""
    lines, used = 1, 0
    for word in cell.split(" ") if isinstance(cell, str) else ():
        length = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in word)
        if used and used + length > width:
            lines, used = lines + 1, 0
        more, used = divmod(used + length - 1, width)
        lines, used = lines + max(more, 0), used + 2
    return lines
