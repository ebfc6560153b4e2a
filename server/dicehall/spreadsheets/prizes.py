"""Rows to prizes. Each row becomes a prize, a warning that it was skipped, or the cause of a refusal."""

from dicehall.rules.mooncake import RuleSet
from dicehall.spreadsheets import vocabulary as words
from dicehall.spreadsheets.columns import Layout
from dicehall.spreadsheets.grid import Row
from dicehall.spreadsheets.wording import Note, SheetError
from dicehall_protocol.mooncake import MAX_PRIZE_LINES, MAX_PRIZE_NAME, MAX_PRIZES, Prize


def list_prizes(rows: list[Row], layout: Layout, rules: RuleSet) -> tuple[list[Prize], list[Note]]:
    listing = _Listing(layout, rules)
    for row in rows:
        if row is not layout.header:
            listing.read(row)
    if not listing.prizes:
        raise SheetError("no_prizes")
    if len(listing.prizes) > MAX_PRIZE_LINES:
        raise SheetError("too_many_lines", limit=MAX_PRIZE_LINES)
    if sum(prize.count for prize in listing.prizes) > MAX_PRIZES:
        raise SheetError("too_many_prizes", limit=MAX_PRIZES)
    grand = sum(prize.count for prize in listing.prizes if prize.tier == 1)
    if grand != 1:
        listing.notes.append(Note("bundle", count=grand) if grand else Note("no_grand_prize"))
    return listing.prizes, listing.notes


class _Listing:
    def __init__(self, layout: Layout, rules: RuleSet) -> None:
        self.layout, self.rules = layout, rules
        self.prizes: list[Prize] = []
        self.notes: list[Note] = []
        self.tier: int | None = None  # the last one written, which holds for the rows below it
        self.heading: Row | None = None  # skipped since, though it stands where a tier would
        self.last_row = 0  # of a tier or a prize
        self.first_rows: dict[tuple[int, str], int] = {}
        self.first_places: dict[str, str] = {}

    def read(self, row: Row) -> None:
        tier, item, count = (self.cell(row.cells, role) for role in ("tier", "item", "count"))
        if words.is_ditto(tier):
            tier = ""
        if reason := self.reason_to_skip(row, tier, item, count):
            self.warn(reason, row, text=row)
            if tier and self.tier and reason == "skipped" and tier.strip("-=_:") and not words.headings(tier):
                self.heading = row
            return
        self.check(row, tier, item, count)
        if tier:
            self.tier, self.heading = self.read_tier(row, tier), None
        elif self.heading:
            raise SheetError("bad_tier", row=self.heading.number, text=self.heading)
        if self.tier is None:
            raise SheetError("missing_tier", row=row.number, text=row)
        self.last_row = row.number
        if item or count:
            self.add(row, self.tier, item or self.cell(row.merged, "item"), self.read_count(row, count))
        else:
            self.warn("skipped", row, text=row)  # a tier with nothing in it, or the heading of one

    def cell(self, cells: dict[int, str], role: words.Role) -> str:
        return cells.get(self.layout.columns.get(role, -1), "")

    def warn(self, key: str, row: Row, **facts: object) -> None:
        self.notes.append(Note(key, row=row.number, **facts))

    def reason_to_skip(self, row: Row, tier: str, item: str, count: str) -> str | None:
        header = self.layout.header
        if header and (row.number < header.number or row.cells == header.cells):
            return "skipped"
        if not str(row).strip("-=_:| "):
            return "skipped"  # a ruled line
        if words.tiers_named(tier, self.rules):
            return "skipped_total" if item and words.is_total(item) and self.sums_up(count) else None
        if words.mentions_total(tier) or any(map(words.is_total, row.cells.values())):
            return "skipped_total"
        counted = words.parse_count(count) is not None
        if not item and not counted:
            return "skipped"  # a title or a footnote
        if self.tier is None and not header and not (item and counted):
            return "skipped"  # a title, or headings in words that we don't know
        if not tier and not item and "item" in self.layout.columns and not self.cell(row.merged, "item"):
            return "skipped_total"  # a bare sum
        if not tier and not count and row.number > self.last_row + 1 and not self.cell(row.merged, "tier"):
            return "skipped"  # a remark, set apart from the list
        return None

    def sums_up(self, count: str) -> bool:
        """Whether a count is that of the current tier so far. Total is also a toothpaste."""
        return words.parse_count(count) == sum(
            prize.count for prize in self.prizes if prize.tier == self.tier
        )

    def check(self, row: Row, *texts: str) -> None:
        for text in filter(words.is_error, texts):
            raise SheetError("no_result", row=row.number, text=text)
        # "2,Cash 1,500,2" must not become 500 of "Cash 1".
        commas = self.layout.header.commas if self.layout.header else None
        if commas and any(column > commas and text[0].isdigit() for column, text in row.cells.items()):
            raise SheetError("extra_comma", row=row.number)

    def read_tier(self, row: Row, text: str) -> int:
        tiers = sorted(words.tiers_named(text, self.rules))
        if not tiers:
            raise SheetError("bad_tier", row=row.number, text=text)
        if len(tiers) > 1:
            raise SheetError("two_tiers", row=row.number, text=text, first=tiers[0], second=tiers[1])
        if kind := words.first_place(text):
            self.first_places[kind] = text
            for other in set(self.first_places.values()) - {text}:
                raise SheetError("two_firsts", row=row.number, text=text, other=other)
        return tiers[0]

    def read_count(self, row: Row, text: str) -> int:
        if not text:
            if self.cell(row.merged, "count"):
                raise SheetError("shared_count", row=row.number)
            if "count" in self.layout.columns:
                self.warn("assumed_count", row, text=row)
            return 1
        count = words.parse_count(text)
        if count is None:
            raise SheetError("bad_count", row=row.number, text=text)
        if count > MAX_PRIZES:
            raise SheetError("big_count", row=row.number, count=count, limit=MAX_PRIZES)
        if "," in text and count >= 1000:
            self.warn("thousands", row, text=text, count=count)
        return count

    def add(self, row: Row, tier: int, name: str, count: int) -> None:
        if not count:
            self.warn("skipped_zero", row, text=name or row)
            return
        if name and self.prizes and words.is_ditto(name):
            name = self.prizes[-1].name
        if len(name) > MAX_PRIZE_NAME:
            raise SheetError("long_name", row=row.number, text=name, limit=MAX_PRIZE_NAME)
        if not name and "item" in self.layout.columns:
            self.warn("unnamed", row)
        if row.hidden:
            self.warn("hidden_row", row, text=name or row)
        if (first := self.first_rows.setdefault((tier, name), row.number)) != row.number:
            self.warn("repeated", row, text=name or row, other=first)
        self.prizes.append(Prize(tier=tier, name=name, count=count))
