"""Spreadsheets in and out: a host's list of prizes, its template, and the hand-out list.

Reading goes bytes → rows (`workbook`, or `encoding` and `delimited`) → `columns` → `prizes`.
"""

from dicehall.spreadsheets.grid import MAX_BYTES
from dicehall.spreadsheets.reader import read_prizes
from dicehall.spreadsheets.wording import LANGUAGES, Language
from dicehall.spreadsheets.writer import handout_csv, template

__all__ = ["LANGUAGES", "MAX_BYTES", "Language", "handout_csv", "read_prizes", "template"]
