"""Spreadsheets in and out: a host's list of prizes, its template, and the hand-out list.

Reading goes from bytes to `rows` (by `workbook`, or by `encoding` and `delimited`), to `columns`, to
`prizes`. A sheet is one tab of a workbook, or the whole of a text file. A header is the row that names
the columns, and a heading is one of its cells.
"""

from dicehall.spreadsheets.reader import read_prizes
from dicehall.spreadsheets.rows import MAX_BYTES
from dicehall.spreadsheets.writer import handout_csv, template
from dicehall.translations import check_language

__all__ = ["MAX_BYTES", "check_language", "handout_csv", "read_prizes", "template"]
