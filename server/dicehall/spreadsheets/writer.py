"""CSV files for a host to open in Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from dicehall.rules.mooncake import DEFAULT_STOCK
from dicehall.spreadsheets.wording import Language, say
from dicehall_protocol.api import Handout

# Where a cell may begin: an Excel that expects semicolons divides at them, quoted or not.
_CELL_START = re.compile(r"(?:^|(?<=[;\r\n]))(?=[\s\"]*(.))", re.DOTALL)


def template(language: Language = "en") -> bytes:
    """The default stock with sample items, to fill in and upload."""
    rows = zip(_list("tier_names", language), _list("template_items", language), DEFAULT_STOCK, strict=True)
    return _csv([_list("template_header", language), *rows])


def handout_csv(handout: Handout, language: Language = "en") -> bytes:
    """A row for each person and item, then one for each item left over, so the counts add up to the stock."""
    return _csv(_handout_rows(handout, language))


def _handout_rows(handout: Handout, language: Language) -> Iterator[Sequence[str | int]]:
    tier_names = _list("tier_names", language)
    yield _list("handout_header", language)
    for person in handout.people:
        collected = say("yes" if person.collected else "no", language)
        for prize in person.prizes:
            name = prize.name or tier_names[prize.tier - 1]
            yield person.table, person.name, prize.tier, name, prize.count, collected
    for item in handout.items:
        if item.left_over:
            name = item.name or tier_names[item.tier - 1]
            yield "", say("left_over", language), item.tier, name, item.left_over, ""


def _list(key: str, language: Language) -> list[str]:
    return say(key, language).split("|")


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
