"""Spreadsheets in and out: a host's lists of prizes and of guests, their templates, and the hand-out list.

Reading goes from bytes to `rows` (by `workbook`, or by `encoding` and `delimited`), to `entries` (by their
columns, or line by line), through the host's corrections, to `prizes` or `guests`. A sheet is one tab of a
workbook, or the whole of a text file. A header is the row that names the columns, and a heading is one of its
cells, or a line that names the tier or the table of what is below it.
"""

from dicehall.spreadsheets.reader import preview_guests, preview_prizes, read_guests, read_prizes
from dicehall.spreadsheets.writer import guest_template, handout_csv, template
from dicehall.translations import check_language

__all__ = [
    "check_language",
    "guest_template",
    "handout_csv",
    "preview_guests",
    "preview_prizes",
    "read_guests",
    "read_prizes",
    "template",
]
