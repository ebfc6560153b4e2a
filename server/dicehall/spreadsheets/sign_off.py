"""A hand-out list for a finance office: a row to sign for each winner, and totals that meet the stock."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from dicehall.spreadsheets.names import item_name, tier_name
from dicehall.translations import translate
from dicehall_protocol.api import Handout, Winnings
from dicehall_protocol.guest_list import GuestEntry
from dicehall_protocol.mooncake import Prize
from dicehall_protocol.sign_off import Cell, SignOff, SignOffColumn, SignOffTable

_Row = Mapping[str, Cell]  # by the column's key, which also names its title
_COLUMNS = {
    "row": SignOffColumn("", "count", 5),
    "person": SignOffColumn("", "text", 19),
    "number": SignOffColumn("", "text", 11),
    "department": SignOffColumn("", "text", 16),
    "table": SignOffColumn("", "count", 7),
    "people": SignOffColumn("", "count", 9),
    "tier": SignOffColumn("", "text", 14),
    "item": SignOffColumn("", "item", 28),
    "items": SignOffColumn("", "text", 30),
    "count": SignOffColumn("", "count", 7),
    "stocked": SignOffColumn("", "count", 8),
    "won": SignOffColumn("", "count", 8),
    "left": SignOffColumn("", "count", 8),
    "each": SignOffColumn("", "money", 11),
    "value": SignOffColumn("", "money", 13),
    "valueWon": SignOffColumn("", "money", 13),
    "valueLeft": SignOffColumn("", "money", 13),
    "signature": SignOffColumn("", "signature", 20),
    "collected": SignOffColumn("", "text", 10, printed=False),
}


def sign_off(handout: Handout, staff: Mapping[int, GuestEntry], day: date, language: str) -> SignOff:
    sheets = _Sheets(handout, staff, language)
    about = [translate("csv.about", language, date=day, code=handout.code, game=handout.game)]
    if handout.rehearsal:
        about.append(translate("room.rehearsal", language))
    if len({item.value is None for item in handout.items}) > 1:
        about.append(sheets.word("unvalued"))
    tables = [sheets.by_person(), sheets.by_item()]
    if sheets.has("department"):
        tables.append(sheets.by_department())
    signers = [sheets.word("handedOutBy"), sheets.word("approvedBy")]
    return SignOff(handout.title or sheets.word("title"), about, tables, signers)


class _Sheets:
    def __init__(self, handout: Handout, staff: Mapping[int, GuestEntry], language: str) -> None:
        self._handout = handout
        self._language = language
        self._staff = staff
        self._winners = [
            (staff.get(person.player, GuestEntry(person.name)), person)
            for person in handout.people
            if person.prizes
        ]
        self._winners.sort(key=_signing_order)
        self._won = [prize for _, person in self._winners for prize in person.prizes]
        self._left = [Prize(i.tier, i.name, i.left_over, value=i.value) for i in handout.items if i.left_over]
        self._stock = [Prize(i.tier, i.name, i.stocked, value=i.value) for i in handout.items]

    def word(self, key: str) -> str:
        return translate(f"csv.{key}", self._language)

    def has(self, column: str) -> bool:
        """A column with nothing to say is left out."""
        if _COLUMNS[column].kind == "money":
            return any(item.value is not None for item in self._handout.items)
        if column == "table":
            return not self.has("department") and len({person.table for person in self._handout.people}) > 1
        if column in ("number", "department"):
            return any(getattr(entry, column) for entry in self._staff.values())
        return True

    def by_person(self) -> SignOffTable:
        rows: list[_Row] = [
            {
                "row": row,
                "person": entry.name,
                "number": entry.number,
                "department": entry.department,
                "table": person.table,
                "collected": self.word("yes" if person.collected else "no"),
                **self._prize_cells(person.prizes),
            }
            for row, (entry, person) in enumerate(self._winners, 1)
        ]
        columns = "row person number department table items count value signature collected"
        return self._table("byPerson", columns, rows, self._totals("person"))

    def by_item(self) -> SignOffTable:
        def figures(stock: Sequence[Prize], won: Sequence[Prize], left: Sequence[Prize]) -> dict[str, Cell]:
            counts: dict[str, Cell] = {"stocked": _count(stock), "won": _count(won), "left": _count(left)}
            return counts | {"value": _worth(stock), "valueWon": _worth(won), "valueLeft": _worth(left)}

        handout, language = self._handout, self._language
        rows = [
            {"tier": tier_name(item.tier, language, handout), "item": item_name(prize, language, handout)}
            | {"each": item.value}
            | figures([prize], [replace(prize, count=item.won)], [replace(prize, count=item.left_over)])
            for item, prize in zip(handout.items, self._stock, strict=True)
        ]
        total = {"tier": self.word("total")} | figures(self._stock, self._won, self._left)
        return self._table(
            "byItem", "tier item each stocked won left value valueWon valueLeft", rows, [total]
        )

    def by_department(self) -> SignOffTable:
        departments: dict[str, list[Winnings]] = {}
        for entry, person in self._winners:
            departments.setdefault(entry.department, []).append(person)
        rows: list[_Row] = [
            {
                "department": name or self.word("noDepartment"),
                "people": len(people),
                **self._prize_cells([prize for person in people for prize in person.prizes]),
            }
            for name, people in departments.items()
        ]
        totals = self._totals("department")
        totals[0]["people"] = len(self._winners)
        return self._table("byDepartment", "department people items count value", rows, totals)

    def _prize_cells(self, prizes: Sequence[Prize]) -> dict[str, Cell]:
        counts: Counter[str] = Counter()
        for prize in sorted(prizes, key=lambda prize: prize.tier):
            counts[item_name(prize, self._language, self._handout)] += prize.count
        items = ", ".join(f"{name}\u00a0\u00d7\u00a0{count}" for name, count in counts.items())
        return {"items": items, "count": _count(prizes), "value": _worth(prizes)}

    def _totals(self, label_column: str) -> list[dict[str, Cell]]:
        return [
            {label_column: self.word(label), "count": _count(prizes), "value": _worth(prizes)}
            for label, prizes in (("won", self._won), ("left", self._left), ("stocked", self._stock))
        ]

    def _table(self, title: str, keys: str, rows: Sequence[_Row], totals: Sequence[_Row]) -> SignOffTable:
        shown = list(filter(self.has, keys.split()))
        columns = [
            replace(_COLUMNS[key], title=self._heading(key), width=_width(key, [*rows, *totals]))
            for key in shown
        ]
        body, foot = ([[row.get(key) for key in shown] for row in part] for part in (rows, totals))
        return SignOffTable(self.word(title), columns, body, foot)

    def _heading(self, column: str) -> str:
        currency = self._handout.currency if _COLUMNS[column].kind == "money" else ""
        return f"{self.word(column)} ({currency})" if currency else self.word(column)


def _width(column: str, rows: Iterable[_Row]) -> int:
    """Text wraps, but Excel shows a number that does not fit as ####."""
    figures = (f"{cell:,.2f}" for row in rows if isinstance(cell := row.get(column), float))
    return max([_COLUMNS[column].width, *(len(figure) + 2 for figure in figures)])


def _signing_order(winner: tuple[GuestEntry, Winnings]) -> tuple[bool, str, int, str, int, str]:
    """By department, so that a page can go round one office. Number 9 precedes 10."""
    entry, person = winner
    department, number = entry.department, entry.number
    return not department, department, len(number), number, person.table, entry.name.casefold()


def _count(prizes: Iterable[Prize]) -> int:
    return sum(prize.count for prize in prizes)


def _worth(prizes: Iterable[Prize]) -> float:
    return round(sum(prize.count * (prize.value or 0.0) for prize in prizes), 2)
