"""Small prize sheets, and what the reader makes of them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from dicehall.spreadsheets import read_prizes
from dicehall_protocol import Refused

HEADER = ("Tier", "Item", "Count")
PRIZES = [(1, "Rice cooker", 1), (2, "Tea", 2), (2, "Fan", 3), (6, "Sweets", 32)]


def read(sheet, *args, **options):
    return read_prizes(sheet.encode() if isinstance(sheet, str) else sheet, *args, **options)


def prizes(sheet, *args):
    return [(prize.tier, prize.name, prize.count) for prize in read(sheet, *args).prizes]


def refusal(sheet, code="bad_sheet", **options):
    with pytest.raises(Refused) as caught:
        read(sheet, **options)
    assert caught.value.code == code
    return caught.value.message


def text(rows, delimiter=",", newline="\n"):
    return "".join(delimiter.join(map(str, row)) + newline for row in rows)


def xlsx(rows=(HEADER, *PRIZES), change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file := BytesIO())
    return file.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(data, old, new, part="xl/worksheets/sheet1.xml"):
    """A workbook with XML that openpyxl would not write."""
    parts = unzipped(data)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})
