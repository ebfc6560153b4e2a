"""The sheets that a finance office keeps, already worded, so that the workbook and the printout agree."""

from typing import Literal

from msgspec import Struct

Cell = str | int | float | None


class SignOffColumn(Struct, frozen=True):
    title: str
    kind: Literal["text", "item", "count", "money", "signature"]  # "item" holds the name of one prize
    width: int  # in characters
    printed: bool = True


class SignOffTable(Struct, frozen=True):
    title: str
    columns: list[SignOffColumn]
    rows: list[list[Cell]]
    totals: list[list[Cell]]


class SignOff(Struct, frozen=True):
    title: str
    about: list[str]  # the lines under the title: the date, the room and any warning
    tables: list[SignOffTable]
    signers: list[str]  # who signs for the whole


class DownloadPass(Struct, frozen=True):
    """For a few minutes it stands for a host's token in the workbook's address. A link can send no header."""

    download: str
