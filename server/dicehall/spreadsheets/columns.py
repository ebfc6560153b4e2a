"""Which columns hold the tier, the item and the count: by their headings, or else by what is in them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from openpyxl.utils import get_column_letter

from dicehall.rules.mooncake import PHILIPPINE
from dicehall.spreadsheets.problems import ReadError, ReadWarning
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.vocabulary import Role, headings, heads_something_else, parse_count, tiers_named
from dicehall_protocol.spreadsheets import SheetReason, WarningCode

_ROLES: tuple[Role, ...] = ("tier", "count", "item")  # the easiest to recognise first
_USUAL_ORDER: tuple[Role, ...] = ("tier", "item", "count")
_SAMPLE_ROWS = 100
_MISSING: dict[Role, WarningCode] = {"item": "no_item_column", "count": "no_count_column"}
_GUESSED: dict[Role, WarningCode] = {
    "tier": "guessed_tier_column",
    "item": "guessed_item_column",
    "count": "guessed_count_column",
}


@dataclass
class Layout:
    header: Row | None
    columns: dict[Role, int] = field(default_factory=dict)
    warnings: list[ReadWarning] = field(default_factory=list)

    def label(self, column: int) -> str:
        heading = self.header.cells.get(column) if self.header else None
        letter = get_column_letter(column + 1) if column < 16_384 else str(column + 1)
        return f"{letter} ({heading})" if heading else letter


def find_layout(rows: list[Row]) -> Layout:
    layout = Layout(_find_header(rows))
    body = [row for row in rows if not layout.header or row.number > layout.header.number]
    likely = [*filter(_could_be_prize, body[:_SAMPLE_ROWS]), *body[_SAMPLE_ROWS:]]
    if likely or not layout.header:
        body = likely
    finder = _ColumnFinder(body, layout)
    if layout.header:
        finder.assign_by_heading(layout.header)
    headed = set(layout.columns)
    finder.assign_by_content()

    if "tier" not in layout.columns:
        raise ReadError("no_tier_column") if body or not layout.header else ReadError("no_prizes")
    is_usual = not layout.header and [layout.columns.get(role) for role in _USUAL_ORDER] == finder.filled
    for role in _ROLES:
        if role not in layout.columns:
            layout.warnings.append(ReadWarning(_MISSING[role]))
        elif role not in headed and (finder.in_doubt or not is_usual):
            layout.warnings.append(ReadWarning(_GUESSED[role], column=layout.label(layout.columns[role])))
    layout.warnings += [
        ReadWarning("unused_column", column=layout.label(column)) for column in finder.unassigned()
    ]
    return layout


def _find_header(rows: list[Row]) -> Row | None:
    """The first row with two headings, or else one with a single heading and no tier above it."""
    doubtful_header, seen_tier = None, False
    for row in rows[:_SAMPLE_ROWS]:
        if any(map(_is_tier, row.cells.values())):
            seen_tier = True
            continue
        found = [roles for text in row.cells.values() if (roles := headings(text))]
        if len(found) > 1 and len({role for roles in found for role in roles}) > 1:
            return row
        if found and len(row.cells) > 1 and not seen_tier and not any(map(_is_count, row.cells.values())):
            doubtful_header = row
    return doubtful_header


def _could_be_prize(row: Row) -> bool:
    """Titles, footnotes and unknown headings would blur what a column holds."""
    return len(row.cells) > 1 and any(_is_tier(text) or _is_count(text) for text in row.cells.values())


def _is_tier(text: str) -> bool:
    return bool(tiers_named(text, PHILIPPINE))


def _is_count(text: str) -> bool:
    return parse_count(text) is not None


def _is_item(text: str) -> bool:
    return not _is_count(text)


_FITS: dict[Role, Callable[[str], bool]] = {"tier": _is_tier, "count": _is_count, "item": _is_item}


class _ColumnFinder:
    def __init__(self, body: list[Row], layout: Layout) -> None:
        self.layout = layout
        self.body = body[:_SAMPLE_ROWS]
        self.filled = sorted({column for row in body for column in row.cells})
        self.in_doubt = False
        self.fit = cache(self._fit)

    def unassigned(self) -> list[int]:
        return [column for column in self.filled if column not in self.layout.columns.values()]

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.body if column in row.cells]

    def _fit(self, column: int, role: Role) -> float:
        """How much of a column would do for a role."""
        values = self.values(column)
        return sum(map(_FITS[role], values)) / len(values) if values else 0

    def assign_by_heading(self, header: Row) -> None:
        vagueness = {column: headings(text) for column, text in header.cells.items()}
        for role in _ROLES:
            ranked = {
                column: (self.fit(column, role) < 0.5, roles[role])
                for column, roles in vagueness.items()
                if role in roles
                and column not in self.layout.columns.values()
                and (roles[role] == 0 or self.could_be(column, role))
            }
            best = [column for column in ranked if ranked[column] == min(ranked.values())]
            if role != "item" and len({self.parsed(column, role) for column in best}) > 1:
                raise self.ambiguity(role, best, header)
            if best:
                self.layout.columns[role] = best[0]
                if role == "count" and vagueness[best[0]][role] > 1:  # an "Amount" may be money
                    self.layout.warnings.append(
                        ReadWarning("guessed_count_column", column=self.layout.label(best[0]))
                    )

    def could_be(self, column: int, role: Role) -> bool:
        """Whether the contents bear out a vague heading: "No." over 1, 2, 3 only numbers the rows."""
        return self.fit(column, role) >= 0.5 and not (role == "count" and self.is_row_numbers(column))

    def is_row_numbers(self, column: int) -> bool:
        values = self.values(column)
        return (
            column == self.filled[0] and len(values) > 2 and values == [*map(str, range(1, len(values) + 1))]
        )

    def parsed(self, column: int, role: Role) -> tuple[object, ...]:
        values = self.values(column)
        if role == "count":
            return tuple(map(parse_count, values))
        return tuple(frozenset(tiers_named(text, PHILIPPINE)) for text in values)

    def assign_by_content(self) -> None:
        header = self.layout.header.cells if self.layout.header else {}
        for role in _ROLES:
            fitting = [
                column
                for column in self.unassigned()
                if self.fit(column, role) >= 0.5 and not heads_something_else(header.get(column, ""))
            ]
            if role == "count":
                fitting = [column for column in fitting if not self.is_row_numbers(column)]
            if fitting and role not in self.layout.columns:
                self.layout.columns[role] = self.choose(role, fitting)

    def choose(self, role: Role, fitting: list[int]) -> int:
        if role == "item":
            return max(fitting, key=lambda column: len(self.values(column)))
        # "2nd" can only be a tier and "x4" only a count, but "4" could be either.
        worded = [column for column in fitting if any(map(_has_words, self.values(column)))]
        other: Role = "count" if role == "tier" else "tier"
        fitting = [column for column in worded if self.fit(column, other) < 0.5] or fitting
        if role == "tier" and len(fitting) > 1:
            return self.choose_among_numbers(fitting)
        if len({self.parsed(column, role) for column in fitting}) > 1:
            raise self.ambiguity(role, fitting, next(row for row in self.body if fitting[1] in row.cells))
        return fitting[0]

    def choose_among_numbers(self, fitting: list[int]) -> int:
        """Small counts look like tiers. A column that holds a 7 is not the tiers, if another will do."""
        begun = [column for column in fitting if column in self.body[0].cells] or fitting
        flawless = [column for column in begun if self.fit(column, "tier") == 1]
        if not flawless and any(self.fit(column, "tier") == 1 for column in fitting):
            raise self.ambiguity("tier", fitting, self.body[0])  # one lacks the first tier, one has a 7
        fitting = begun
        if len(self.filled) > 3 and self.is_row_numbers(fitting[0]) and len(fitting) > 2:
            flawless = [column for column in flawless if column != fitting[0]]
        candidates = flawless or fitting
        self.in_doubt = len({self.parsed(column, "tier") for column in candidates}) > 1
        # Only the usual order, tier then item then count, settles a real tie.
        if self.in_doubt and not (len(candidates) == 2 and candidates[1] - candidates[0] == 2):
            raise self.ambiguity("tier", candidates, self.body[0])
        return candidates[0]

    def ambiguity(self, role: Role, columns: list[int], row: Row) -> ReadError:
        first, second = map(self.layout.label, columns[:2])
        reason: SheetReason = "two_tier_columns" if role == "tier" else "two_count_columns"
        return ReadError(reason, row=row.number, first=first, second=second)


def _has_words(text: str) -> bool:
    return any(char.isalpha() or char == "×" for char in text)
