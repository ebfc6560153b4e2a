"""Rows to prizes. Each entry becomes a prize, a warning that it was skipped, or a problem."""

import re
from itertools import takewhile
from typing import Literal

from dicehall.rules.mooncake import RuleSet
from dicehall.spreadsheets import phrases, prize_doubts, prize_lines, vocabulary
from dicehall.spreadsheets.columns import SAMPLE_ROWS, find_header, split_at_spaces, stack, stack_under
from dicehall.spreadsheets.entries import Entry, Reading, choice, correct, is_formula_error
from dicehall.spreadsheets.prize_columns import PrizeTable, is_tier
from dicehall.spreadsheets.problems import ReadError, ReadWarning
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.vocabulary import headings, is_count, parse_count
from dicehall.spreadsheets.words import currencies_in, is_ditto, parse_value
from dicehall_protocol.mooncake import MAX_PRIZE_LINES, MAX_PRIZE_NAME, MAX_PRIZES, MAX_VALUE, Prize
from dicehall_protocol.spreadsheets import SheetAnswers

MAX_ROWS = 2_000
# A list may give its currency exactly in one line, and plainly in the next.
_PLAIN_SIGNS = {"$": {"NT$", "US$", "HK$", "S$", "USD"}, "元": {"¥", "RMB", "CNY", "NT$"}}


def recognise(cell: str) -> bool:
    return bool(vocabulary.tiers_named(cell) or parse_count(cell) or headings(cell))


def read(rows: list[Row], answers: SheetAnswers, rules: RuleSet) -> Reading[Prize]:
    table, entries = _lay_out(rows, answers)
    correct(entries, answers)
    reading = Reading[Prize](entries, table.columns() if table else [])
    reading.is_plain = bool(table and table.header) or any(
        phrases.names_tier(entry["tier"]) for entry in entries
    )
    if table and table.question:
        reading.problem = table.question
        return reading
    kept = [entry for entry in entries if not entry.skip and entry.fields]
    _pass_counts_down(kept)
    prize_doubts.ask_about_numbers(kept, rules, in_columns=table is not None)
    prize_doubts.ask_about_top_tiers(kept, rules)
    reader = _EntryReader(entries, rules, table)
    if not any(entry["tier"] for entry in kept) and (
        table is None or (table.body and table.column_of("tier") is None)
    ):
        reading.problem = prize_doubts.ask_for_tiers(entries)
    reading.read_each(reader.read)
    reading.warnings = table.warnings(entries) if table else []
    for plain, exact in _PLAIN_SIGNS.items():
        if reader.currencies & exact:
            reader.currencies.discard(plain)
    if len(reader.currencies) > 1:
        reading.last_warnings.append(
            ReadWarning("mixed_currencies", currencies=", ".join(sorted(reader.currencies)))
        )
    elif reader.currencies:
        (reading.currency,) = reader.currencies
    if not reading.first_problem:
        _check_whole(reading)
    return reading


def _lay_out(rows: list[Row], answers: SheetAnswers) -> tuple[PrizeTable | None, list[Entry]]:
    rows = split_at_spaces(rows, headings)
    header = find_header(
        rows, headings, lambda text: vocabulary.tiers_named(text) or phrases.take_heading(text)
    )
    top = next((row for row in rows[:SAMPLE_ROWS] if prize_lines.heads_columns(row)), None)
    if top and not (header and header.number < top.number):
        return None, list(prize_lines.from_tier_columns(rows))
    if header and (sum(bool(headings(text)) for text in header.cells.values()) > 1 or _has_columns(rows)):
        at = rows.index(header)
        rows = stack_under(rows, header)
        header = rows[at]
    elif _has_columns(rows):
        rows = _stack_tiers(rows)
    else:
        return None, list(prize_lines.from_lines(rows))
    table = PrizeTable(rows, header, answers)
    return table, list(table.prize_entries())


def _has_columns(rows: list[Row]) -> bool:
    """With no header, commas divide columns only if they leave each tier, and each count, by itself."""
    rows = rows[:SAMPLE_ROWS]
    divided = [row for row in rows if len(row.cells) > 1]
    tiered = [row for row in rows if phrases.names_tier(row.line)]
    if any(re.search(r"\d,\d{3}\b", row.typed) and ", " in row.typed for row in divided):
        return False
    counted = [row for row in divided if not row.typed or any(map(is_count, row.cells.values()))]
    alone = [row for row in tiered if any(map(phrases.take_heading, row.cells.values()))]
    numbered = [row for row in divided if is_tier(first := row.cells[min(row.cells)]) and is_count(first)]
    if tiered and len(tiered) >= len(numbered):
        pairs = all(len(row.cells) == 2 for row in rows[rows.index(tiered[0]) :])
        return 2 * len(alone) > len(tiered) and (pairs or 2 * len(counted) > len(divided))
    return bool(counted) and 2 * len(divided) >= len(rows) - len(alone)


def _stack_tiers(rows: list[Row]) -> list[Row]:
    """Lists side by side with no header: a row names different tiers, with other cells between them."""
    for row in rows[:SAMPLE_ROWS]:
        tiers = {at: heading[0] for at, text in row.cells.items() if (heading := phrases.take_heading(text))}
        if tiers:
            apart = len({*map(vocabulary.parse_tier, tiers.values())}) > 1 and min(tiers) + 1 not in tiers
            return stack(rows, list(tiers)) if apart and min(tiers) == min(row.cells) else rows
    return rows


def _pass_counts_down(entries: list[Entry]) -> None:
    """A heading's count belongs to the items below it. With none below it, the heading is the prize."""
    for at, heading in enumerate(entries):
        if not heading.is_heading:
            continue
        items = list(takewhile(lambda entry: not entry["tier"], entries[at + 1 :]))
        if heading["item"] or not items:
            heading.is_heading = False
            continue
        count = heading.fields.pop("count", "")
        uncounted = [item for item in items if not item["count"]]
        if count and len(uncounted) == len(items) == 1:
            items[0].fields["count"], items[0].unlabelled = count, heading.unlabelled
        elif count and uncounted and parse_count(count) not in (1, len(items)):
            each = choice(
                "each", {item.id: {"count": count} for item in uncounted}, count=parse_count(count) or 0
            )
            for item in uncounted:
                item.problem = item.error("shared_count", [each], text=heading.text)


def _check_whole(reading: Reading[Prize]) -> None:
    prizes = reading.found
    grand = sum(prize.count for prize in prizes if prize.tier == 1)
    if not prizes:
        reading.problem = ReadError("no_prizes")
    elif len(prizes) > MAX_PRIZE_LINES:
        reading.problem = ReadError("too_many_items", most=MAX_PRIZE_LINES)
    elif sum(prize.count for prize in prizes) > MAX_PRIZES:
        reading.problem = ReadError("too_many_prizes", most=MAX_PRIZES)
    elif grand != 1:
        warning = ReadWarning("several_grand_prizes", count=grand) if grand else ReadWarning("no_grand_prize")
        reading.last_warnings.append(warning)


class _EntryReader:
    def __init__(self, entries: list[Entry], rules: RuleSet, table: PrizeTable | None) -> None:
        self.rules = rules
        self.roles = set(table.roles.values()) if table else set()
        self.prizes: list[Prize] = []
        self.currencies: set[str] = set()
        for role in ("value", "total_value"):
            if table and (column := table.column_of(role)) is not None:
                self.currencies |= currencies_in(table.heading(column))
        self.row_of_item: dict[tuple[int, str], int] = {}
        # A tier holds for the entries below it, and so does a word that stands where a tier would.
        self.tier_of: dict[str, Entry] = {}
        above = None
        for entry in entries:
            text = entry["tier"]
            odd = above and entry.skip == "skipped_row" and text.strip("-=_:") and not headings(text)
            if text and (entry.skip in (None, "left_out") or odd):
                above = entry
            if above:
                self.tier_of[entry.id] = above
        self.tiers_typed = {entry.id: entry["tier"] for entry in entries}

    def read(self, entry: Entry) -> Prize | None:
        if entry.is_heading and not any(entry.fields.values()):
            return None  # the header
        tier, rank = self.read_tier(entry)
        entry.fields["tier"] = str(tier)
        name = entry["item"]
        if entry.is_heading:
            return None
        if not name and not entry["count"]:
            entry.skip = "skipped_row"  # a tier with nothing in it
            return None
        count = self.read_count(entry)
        # The count must be that of the tier so far, since Total is also a toothpaste.
        so_far = (prize.count for prize in self.prizes if prize.tier == tier)
        if vocabulary.is_total(name) and count == sum(so_far) and not entry.corrected:
            entry.skip = "skipped_total"
            return None
        if not count:
            entry.warn("skipped_zero", text=name or entry.text)
            return None
        if name and self.prizes and is_ditto(name):
            name = self.prizes[-1].name
        self.check_name(entry, tier, name)
        value = self.read_value(entry, name, count)
        entry.fields = {"tier": str(tier), "item": name, "count": str(count)}
        entry.fields["value"] = "" if value is None else f"{value:.15g}"
        self.prizes.append(Prize(tier, name, count, rank, value))
        return self.prizes[-1]

    def read_tier(self, entry: Entry) -> tuple[int, Literal[9, 10] | None]:
        source = self.tier_of.get(entry.id)
        if not source:
            raise entry.error("missing_tier", text=entry.text)
        text = self.tiers_typed[source.id]
        if is_formula_error(text):
            raise source.error("formula_error", text=text)
        tiers = sorted(vocabulary.tiers_named(text, self.rules))
        if not tiers:
            raise source.error("bad_tier", text=text)
        if len(tiers) > 1:
            choices = (choice("tier", {source.id: {"tier": str(tier)}}, tier=tier) for tier in tiers)
            raise source.error("two_tiers", choices, text=text, first=tiers[0], second=tiers[1])
        return tiers[0], vocabulary.rank_named(text)

    def read_count(self, entry: Entry) -> int:
        text = entry["count"]
        for error in filter(is_formula_error, (entry["item"], text)):
            raise entry.error("formula_error", text=error)
        if not text:
            if "count" in self.roles:
                entry.warn("assumed_count", text=entry.text)
            return 1
        count = parse_count(text)
        if count is None:
            raise entry.error("bad_count", text=text)
        if count > MAX_PRIZES:
            raise entry.error("count_too_large", count=count, most=MAX_PRIZES)
        if "," in text and count >= 1000:
            entry.warn("thousands_separator", text=text, count=count)
        return count

    def check_name(self, entry: Entry, tier: int, name: str) -> None:
        if len(name) > MAX_PRIZE_NAME:
            raise entry.error("long_item_name", text=name, most=MAX_PRIZE_NAME)
        if not name and "item" in self.roles:
            entry.warn("unnamed_item")
        if entry.row.hidden:
            entry.warn("hidden_row", text=name or entry.text)
        if (first := self.row_of_item.setdefault((tier, name), entry.row.number)) != entry.row.number:
            entry.warn("repeated_item", text=name or entry.text, other=first)

    def read_value(self, entry: Entry, name: str, count: int) -> float | None:
        """A value is only a label, so a prize is kept even if its value cannot be read."""
        given = entry["value"] or entry["total_value"]
        found = parse_value(given or phrases.amount_in(name))
        if not found or found[0] > MAX_VALUE:
            if given.strip("-–—/"):
                entry.warn("bad_value", text=given)
            return None
        amount, currency = found
        self.currencies |= {currency} - {""}
        return amount / count if given and not entry["value"] else amount
