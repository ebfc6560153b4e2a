"""CSV files for a host to open in Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from dicehall.rules.mooncake import DEFAULT_STOCK
from dicehall.spreadsheets.names import item_name
from dicehall.translations import translate
from dicehall_protocol.api import Handout

# Where a cell may begin: an Excel that expects semicolons divides at them, quoted or not.
_CELL_START = re.compile(r"(?:^|(?<=[;\r\n]))(?=[\s\"]*(.))", re.DOTALL)


def template(language: str = "en") -> bytes:
    """The default stock with sample items, to fill in and upload."""
    rows = (
        (translate(f"mooncake.tier{tier}", language), translate(f"csv.sample{tier}", language), count)
        for tier, count in enumerate(DEFAULT_STOCK, 1)
    )
    return _csv([_header(language, "tier", "item", "count"), *rows])


def guest_template(language: str = "en") -> bytes:
    return _csv([_header(language, "name", "number", "department", "table")])


def handout_csv(handout: Handout, language: str = "en") -> bytes:
    """A row for each person and item, then one for each item left over, so the counts add up to the stock."""
    return _csv(_handout_rows(handout, language))


def _handout_rows(handout: Handout, language: str) -> Iterator[Sequence[str | int]]:
    if handout.rehearsal:
        yield [translate("room.rehearsal", language)]
    yield _header(language, "table", "person", "tier", "item", "count", "collected")
    for person in handout.people:
        collected = translate("csv.yes" if person.collected else "csv.no", language)
        for prize in person.prizes:
            name = item_name(prize, language, handout)
            yield person.table, person.name, prize.tier, name, prize.count, collected
    for item in handout.items:
        if item.left_over:
            name = item_name(item, language, handout)
            yield "", translate("csv.leftOver", language), item.tier, name, item.left_over, ""


def _header(language: str, *columns: str) -> list[str]:
    return [translate(f"csv.{column}", language) for column in columns]


def _csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes the local code page


def _as_text(cell: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula."""
    cell = _CELL_START.sub(lambda at: "'" if unicodedata.normalize("NFKC", at[1])[0] in "=+-@" else "", cell)
    return "'" + cell if cell.startswith(("\t", "\r")) else cell
