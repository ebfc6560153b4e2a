"""Rows from an xlsx workbook.

This drives openpyxl's parser directly. Its `load_workbook` makes an object for every cell of a
merged range, so a tiny file can fill memory; its read-only mode does not report merges at all.
"""

import threading
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import MAX_BYTES, Row, Sheet, clean, clean_cells, nonempty_rows

_QUIET = threading.Lock()  # warning filters belong to the whole process


def read_sheets(data: bytes) -> list[Sheet]:
    try:
        with _QUIET, warnings.catch_warnings(action="ignore"):  # about features that it would not save
            return list(_sheets(_unpacked(data)))
    except ReadError:
        raise
    except Exception as error:  # zipfile and openpyxl have no one error for a damaged file
        raise ReadError("damaged_workbook") from error


def _unpacked(data: bytes) -> BytesIO:
    """A copy without compression, so that no part can outgrow the size that it declares."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if "[Content_Types].xml" not in packed.namelist() or not any(
            part.filename.startswith("xl/") and part.filename.endswith("workbook.xml") for part in parts
        ):
            raise ReadError("other_format")
        if sum(part.file_size for part in parts) > MAX_BYTES:
            raise ReadError("workbook_too_large")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ReadError("damaged_workbook")
            with packed.open(part) as content:
                plain.writestr(part.filename, content.read(part.file_size))
    return copy


def _sheets(archive: BytesIO) -> Iterator[Sheet]:
    book: Any = ExcelReader(archive, keep_links=False)
    with book.archive:
        book.read_manifest()
        book.read_strings()
        book.read_workbook()
        apply_stylesheet(book.archive, book.wb)
        for path, sheet in {link.target: sheet for sheet, link in book.parser.find_sheets()}.items():
            parser = _Parser(
                BytesIO(book.archive.read(path)),
                book.shared_strings,
                data_only=True,
                epoch=book.wb.epoch,
                date_formats=book.wb._date_formats,
            )
            yield Sheet(clean(sheet.name), _rows(parser), hidden=sheet.state in ("hidden", "veryHidden"))


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        """A formula that was never calculated reads as an error, and not as an empty cell."""
        cell: Any = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] == "n" and element.find(FORMULA_TAG) is not None:
            cell["value"] = "#CALC!"
        return cell


def _rows(parser: Any) -> list[Row]:
    rows = nonempty_rows(
        Row(
            number,
            clean_cells((cell["column"] - 1, _text(cell["value"])) for cell in cells),
            hidden=parser.row_dimensions.get(str(number), {}).get("hidden") in ("1", "true"),
        )
        for number, cells in parser.parse()
    )
    merges = parser.merged_cells.mergeCell if parser.merged_cells else ()
    last_rows = {(merge.min_row, merge.min_col - 1): merge.max_row for merge in merges}
    above: dict[int, tuple[str, int]] = {}
    for row in rows:
        row.merged.update({column: text for column, (text, last) in above.items() if row.number <= last})
        for column, text in row.cells.items():
            above[column] = text, last_rows.get((row.number, column), row.number)
    return rows


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"  # as Excel shows it
        case datetime():
            return str(value).removesuffix(" 00:00:00")
        case _:
            return str(value)
