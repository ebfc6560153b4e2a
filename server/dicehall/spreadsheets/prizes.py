"""Rows to prizes. Each row becomes a prize, a warning that it was skipped, or the cause of a refusal."""

from typing import Literal

from dicehall.rules.mooncake import RuleSet
from dicehall.spreadsheets import vocabulary
from dicehall.spreadsheets.columns import Layout
from dicehall.spreadsheets.problems import ReadError, ReadWarning
from dicehall.spreadsheets.rows import Row
from dicehall_protocol.mooncake import MAX_PRIZE_LINES, MAX_PRIZE_NAME, MAX_PRIZES, Prize
from dicehall_protocol.spreadsheets import WarningCode


def list_prizes(rows: list[Row], layout: Layout, rules: RuleSet) -> tuple[list[Prize], list[ReadWarning]]:
    reader = _RowReader(layout, rules)
    for row in rows:
        if row is not layout.header:
            reader.read(row)
    if not reader.prizes:
        raise ReadError("no_prizes")
    if len(reader.prizes) > MAX_PRIZE_LINES:
        raise ReadError("too_many_items", most=MAX_PRIZE_LINES)
    if sum(prize.count for prize in reader.prizes) > MAX_PRIZES:
        raise ReadError("too_many_prizes", most=MAX_PRIZES)
    grand = sum(prize.count for prize in reader.prizes if prize.tier == 1)
    if grand != 1:
        reader.warnings.append(
            ReadWarning("several_grand_prizes", count=grand) if grand else ReadWarning("no_grand_prize")
        )
    return reader.prizes, reader.warnings


class _RowReader:
    def __init__(self, layout: Layout, rules: RuleSet) -> None:
        self.layout, self.rules = layout, rules
        self.prizes: list[Prize] = []
        self.warnings: list[ReadWarning] = []
        self.tier: int | None = None  # the last one written, which holds for the rows below it
        self.rank: Literal[9, 10] | None = None  # the throw that it was named by
        self.unknown_tier: Row | None = None  # a row skipped since then, with text in the tiers' column
        self.last_row = 0  # of a tier or a prize
        self.row_of_item: dict[tuple[int, str], int] = {}
        self.top_tier_words: dict[str, str] = {}

    def read(self, row: Row) -> None:
        tier, item, count = (self.cell(row.cells, role) for role in ("tier", "item", "count"))
        if vocabulary.is_ditto(tier):
            tier = ""
        if reason := self.reason_to_skip(row, tier, item, count):
            self.warn(reason, row, text=row)
            like_a_tier = tier.strip("-=_:") and not vocabulary.headings(tier)
            if self.tier and reason == "skipped_row" and like_a_tier:
                self.unknown_tier = row
            return
        self.check(row, tier, item, count)
        if tier:
            self.tier, self.unknown_tier = self.read_tier(row, tier), None
            self.rank = vocabulary.rank_named(tier)
        elif self.unknown_tier:
            raise ReadError("bad_tier", row=self.unknown_tier.number, text=self.unknown_tier)
        if self.tier is None:
            raise ReadError("missing_tier", row=row.number, text=row)
        self.last_row = row.number
        if item or count:
            self.add(row, self.tier, item or self.cell(row.merged, "item"), self.read_count(row, count))
        else:
            self.warn("skipped_row", row, text=row)  # a tier with nothing in it, or the title of one

    def cell(self, cells: dict[int, str], role: vocabulary.Role) -> str:
        return cells.get(self.layout.columns.get(role, -1), "")

    def warn(self, code: WarningCode, row: Row, **params: object) -> None:
        self.warnings.append(ReadWarning(code, row=row.number, **params))

    def reason_to_skip(self, row: Row, tier: str, item: str, count: str) -> WarningCode | None:
        header = self.layout.header
        if header and (row.number < header.number or row.cells == header.cells):
            return "skipped_row"
        if not str(row).strip("-=_:| "):
            return "skipped_row"  # a ruled line
        if vocabulary.tiers_named(tier, self.rules):
            return "skipped_total" if self.is_tier_total(item, count) else None
        if vocabulary.mentions_total(tier) or any(map(vocabulary.is_total, row.cells.values())):
            return "skipped_total"
        counted = vocabulary.parse_count(count) is not None
        if not item and not counted:
            return "skipped_row"  # a title or a footnote
        if self.tier is None and not header and not (item and counted):
            return "skipped_row"  # a title, or headings in words that we don't know
        if not tier and not item and "item" in self.layout.columns and not self.cell(row.merged, "item"):
            return "skipped_total"  # a bare sum
        if not tier and not count and row.number > self.last_row + 1 and not self.cell(row.merged, "tier"):
            return "skipped_row"  # a remark, set apart from the list
        return None

    def is_tier_total(self, item: str, count: str) -> bool:
        """The count must be that of the current tier so far, since Total is also a toothpaste."""
        so_far = (prize.count for prize in self.prizes if prize.tier == self.tier)
        return vocabulary.is_total(item) and vocabulary.parse_count(count) == sum(so_far)

    def check(self, row: Row, *texts: str) -> None:
        for text in filter(vocabulary.is_formula_error, texts):
            raise ReadError("formula_error", row=row.number, text=text)
        # "2,Cash 1,500,2" must not become 500 of "Cash 1".
        commas = self.layout.header.commas if self.layout.header else None
        if commas and any(column > commas and text[0].isdigit() for column, text in row.cells.items()):
            raise ReadError("extra_comma", row=row.number)

    def read_tier(self, row: Row, text: str) -> int:
        tiers = sorted(vocabulary.tiers_named(text, self.rules))
        if not tiers:
            raise ReadError("bad_tier", row=row.number, text=text)
        if len(tiers) > 1:
            raise ReadError("two_tiers", row=row.number, text=text, first=tiers[0], second=tiers[1])
        if kind := vocabulary.top_tier_word(text):
            self.top_tier_words[kind] = text
            for other in set(self.top_tier_words.values()) - {text}:
                raise ReadError("two_top_tiers", row=row.number, text=text, other=other)
        return tiers[0]

    def read_count(self, row: Row, text: str) -> int:
        if not text:
            if self.cell(row.merged, "count"):
                raise ReadError("merged_count", row=row.number)
            if "count" in self.layout.columns:
                self.warn("assumed_count", row, text=row)
            return 1
        count = vocabulary.parse_count(text)
        if count is None:
            raise ReadError("bad_count", row=row.number, text=text)
        if count > MAX_PRIZES:
            raise ReadError("count_too_large", row=row.number, count=count, most=MAX_PRIZES)
        if "," in text and count >= 1000:
            self.warn("thousands_separator", row, text=text, count=count)
        return count

    def add(self, row: Row, tier: int, name: str, count: int) -> None:
        if not count:
            self.warn("skipped_zero", row, text=name or row)
            return
        if name and self.prizes and vocabulary.is_ditto(name):
            name = self.prizes[-1].name
        if len(name) > MAX_PRIZE_NAME:
            raise ReadError("long_item_name", row=row.number, text=name, most=MAX_PRIZE_NAME)
        if not name and "item" in self.layout.columns:
            self.warn("unnamed_item", row)
        if row.hidden:
            self.warn("hidden_row", row, text=name or row)
        if (first := self.row_of_item.setdefault((tier, name), row.number)) != row.number:
            self.warn("repeated_item", row, text=name or row, other=first)
        self.prizes.append(Prize(tier=tier, name=name, count=count, rank=self.rank))
