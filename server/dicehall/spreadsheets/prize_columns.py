"""Entries from a list of prizes that has columns, and which column holds what."""

import re
from collections.abc import Iterator
from functools import cached_property

from dicehall.spreadsheets import phrases, vocabulary
from dicehall.spreadsheets.columns import Table
from dicehall.spreadsheets.entries import Entry
from dicehall.spreadsheets.prize_lines import read_phrase
from dicehall.spreadsheets.problems import ReadWarning
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.vocabulary import headings, is_bare_number, is_count, parse_count, tiers_named
from dicehall.spreadsheets.words import is_ditto, parse_value, strip_marks
from dicehall_protocol.spreadsheets import Fields, Role, SheetAnswers, SheetReason, WarningCode

_TIMES = re.compile(r"(?<![A-Za-z\d])[xX×*] ?\d")
_GUESSED: dict[Role, WarningCode] = {
    "tier": "guessed_tier_column",
    "count": "guessed_count_column",
    "item": "guessed_item_column",
}


def is_tier(text: str) -> bool:
    return bool(tiers_named(text)) or is_worded_tier(text)


def is_worded_tier(text: str) -> bool:
    """ "2nd" can only be a tier, but "2" may be a count."""
    before, tier, _ = phrases.take_tier(strip_marks(text)[0])
    begins_with_one = bool(tier) and not before
    return begins_with_one or bool(phrases.take_heading(text) or (tiers_named(text) and not is_count(text)))


def _is_text(text: str) -> bool:
    return not is_count(text) and any(letter.isalnum() or letter > "\u2fff" for letter in text)


def _is_money(text: str) -> bool:
    return bool((value := parse_value(text)) and value[1])


def _is_section(row: Row) -> bool:
    return len(row.cells) == 1 and phrases.take_heading(str(row)) is not None


def _is_usual(row: Row) -> bool:
    return len(row.cells) > 1 and any(is_tier(text) or is_count(text) for text in row.cells.values())


class PrizeTable(Table):
    def __init__(self, rows: list[Row], header: Row | None, answers: SheetAnswers) -> None:
        super().__init__(rows, header, headings, _is_usual)
        self.answer(answers)
        self.guessed: list[Role] = []  # by their contents, or by a heading that could mean something else
        self._find_tiers()
        self._find_counts()
        self._find_items()
        self._find_values()

    def _unheaded(self) -> list[int]:
        texts = {column: self.heading(column) for column in self.free()}
        return [
            at
            for at, text in texts.items()
            if not headings(text) and not vocabulary.heads_something_else(text)
        ]

    def _assign_or_ask(self, role: Role, columns: list[int], guessed: bool) -> None:
        if self.column_of(role) is not None:
            return
        parse = parse_count if role == "count" else vocabulary.parse_tier
        if len({tuple(map(parse, self.values(column))) for column in columns}) > 1:
            reason: SheetReason = "two_count_columns" if role == "count" else "two_tier_columns"
            first, second = map(self.label, columns[:2])
            row = self.header or next(row for row in self.sample if role == "tier" or columns[1] in row.cells)
            self.ask(
                reason, ((column, role) for column in columns), row=row.number, first=first, second=second
            )
        elif self.assign(role, columns) and guessed:
            self.guessed.append(role)

    def _find_tiers(self) -> None:
        headed = self.headed("tier", is_tier)
        worded = [
            column
            for column in self.free()
            if self.mostly(column, is_worded_tier)
            and not vocabulary.heads_something_else(self.heading(column))
        ]
        sections = {next(iter(row.cells)) for row in self.body if _is_section(row)}
        if headed and (self.mostly(headed[0], is_tier) or not (worded or sections)):
            return self._assign_or_ask("tier", headed, guessed=False)
        # An item may begin like a tier, as 状元饼 does.
        pure = [column for column in worded if self.mostly(column, phrases.take_heading)]
        if pure or (worded and not sections):
            return self._assign_or_ask("tier", pure or worded, guessed=True)
        numbers = [
            column
            for column in self._unheaded()
            if self.mostly(column, is_tier) and (not sections or column in sections)
        ]
        if len(self.filled) > 3 and numbers[:2] == self.filled[:2] and self.is_row_numbers(numbers[0]):
            del numbers[0]
        flawless = [
            column
            for column in numbers
            if column in self.sample[0].cells and all(map(is_tier, filter(is_count, self.values(column))))
        ]
        numbers = flawless or numbers
        counts = [column for column in self.filled if self.mostly(column, is_count)]
        if len(counts) == 1 and counts == numbers != self.filled[:1] and self.column_of("tier") is None:
            readings: list[tuple[int, Role]] = [(numbers[0], "tier"), (numbers[0], "count")]
            return self.ask("tier_or_count", readings, column=self.label(numbers[0]))
        if len(self.filled) == 3 and flawless == self.filled[::2]:
            del numbers[1]  # the order of the template: tier, item, count
        return self._assign_or_ask("tier", numbers, guessed=True)

    def _find_counts(self) -> None:
        if headed := self.headed("count", is_count):
            return self._assign_or_ask(
                "count", headed, guessed=headings(self.heading(headed[0]))["count"] > 1
            )
        numbers = [at for at in self._unheaded() if self.mostly(at, is_count) and not self.is_row_numbers(at)]
        marked = [column for column in numbers if self.mostly(column, lambda text: not is_bare_number(text))]
        if not self.question:
            self._assign_or_ask("count", marked or numbers, guessed=True)
        return None

    def _find_items(self) -> None:
        if self.assign("item", self.headed("item", _is_text)[:1]):
            return
        texts = [column for column in self._unheaded() if self.mostly(column, _is_text)]
        ranks = {column: (self.mostly(column, _is_money), -len(self.values(column))) for column in texts}
        texts = [column for column in texts if ranks[column] == min(ranks.values())]
        if [self.column_of("tier"), *texts[:1], self.column_of("count")] == self.filled[:3]:
            del texts[1:]  # the order of the template, with remarks after it
        if len(texts) > 1 and self.column_of("item") is None and self.column_of("tier") is not None:
            first, second = map(self.label, texts[:2])
            self.ask("two_item_columns", ((column, "item") for column in texts), first=first, second=second)
        # Where nothing else names the prizes, they are cash.
        amounts = [
            column
            for column in self.free()
            if self.mostly(column, parse_value)
            and not self.is_row_numbers(column)
            and (
                not (text := self.heading(column))
                or vocabulary.heads_amounts(text)
                or "item" in headings(text)
            )
            and "total_value" not in headings(text)
        ]
        if not self.question and self.assign("item", texts or amounts):
            self.guessed.append("item")

    def _find_values(self) -> None:
        if self.column_of("total_value") is None:
            self.assign("value", self.headed("value", parse_value))
        if self.column_of("value") is not None or self.assign(
            "total_value", self.headed("total_value", parse_value)
        ):
            return
        if self.question or self.column_of("total_value") is not None:
            return
        amounts = [column for column in self.free() if self.mostly(column, parse_value)]
        self.assign("value", [at for at in amounts if not self.heading(at) and self.mostly(at, _is_money)])
        for column in [at for at in amounts if vocabulary.heads_amounts(self.heading(at))][:1]:
            items = self.column_of("item")
            if self.column_of("count") is None:
                self.assign("value", [column])
            elif items is not None and any(map(vocabulary.is_cash, self.values(items))):
                readings: list[tuple[int, Role]] = [(column, "value"), (column, "total_value")]
                self.ask("each_or_all", readings, column=self.label(column))

    def warnings(self, entries: list[Entry]) -> list[ReadWarning]:
        order = [self.column_of(role) for role in ("tier", "item", "count")]
        both_small = all(at is not None and all(map(is_tier, self.values(at))) for at in order[::2])
        same = both_small and self.values(order[0] or 0) == self.values(order[2] or 0)
        as_usual = not self.header and order == self.filled and (same or not both_small)
        found = [
            ReadWarning(_GUESSED[role], column=self.label(self.column_of(role) or 0))
            for role in self.guessed
            if not as_usual
        ]
        read = [entry for entry in entries if entry.is_read]
        if order[2] is None and all(entry["count"] == "1" for entry in read):
            found.append(ReadWarning("no_count_column"))
        if order[1] is None and not any(entry["item"] for entry in read):
            found.append(ReadWarning("no_item_column"))
        return found + self.unused()

    def prize_entries(self) -> Iterator[Entry]:
        last_row, begun = 0, False
        for entry in self.entries():
            if entry.skip or entry.is_heading:
                yield entry
            elif _is_section(entry.row) and not (entry["item"] and self.column_of("tier") is not None):
                last_row, begun = entry.row.number, True
                yield from read_phrase(entry.row, entry.text)
            else:
                entry.fields = {
                    role: text for role, text in entry.fields.items() if role != "tier" or not is_ditto(text)
                }
                entry.skip = self._reason_to_skip(entry, last_row, begun)
                if entry.skip:
                    yield entry
                else:
                    last_row, begun = entry.row.number, True
                    yield from self._take_apart(entry)

    def _merged(self, entry: Entry, role: Role) -> str:
        column = self.column_of(role)
        return "" if column is None else entry.row.merged.get(column, "")

    def _reason_to_skip(self, entry: Entry, last_row: int, begun: bool) -> WarningCode | None:
        tier, item, count = entry["tier"], entry["item"], entry["count"]
        if is_tier(tier):
            return None
        if vocabulary.mentions_total(tier) or any(map(vocabulary.is_total, entry.row.cells.values())):
            return "skipped_total"
        if not item and not is_count(count):
            return "skipped_row"  # a title or a footnote
        if not begun and not self.header and not (item and is_count(count)):
            return "skipped_row"  # a title, or headings in words that we don't know
        if not tier and not item and self.column_of("item") is not None and not self._merged(entry, "item"):
            return "skipped_total"  # a bare sum
        if (
            begun
            and not tier
            and not count
            and entry.row.number > last_row + 1
            and not self._merged(entry, "tier")
        ):
            return "skipped_row"  # a remark, set apart from the list
        return None

    def _take_apart(self, entry: Entry) -> list[Entry]:
        """A tier's cell may also hold the item or the count, and an item's cell the count."""
        for role in ("item", "value"):
            entry.fields[role] = entry[role] or self._merged(entry, role)
        entry.unlabelled = "count" in self.guessed and is_bare_number(entry["count"])
        entries = [entry]
        if heading := phrases.take_heading(entry["tier"]):
            entry.fields["tier"], count = heading
            if count and not entry["count"]:
                _fill(entry, phrases.read_item(entry["item"], count)[0])
            elif count and parse_count(count) != parse_count(entry["count"]):
                entry.problem = entry.error("two_counts", first=count, second=entry["count"])
        elif not entry["item"] and not tiers_named(entry["tier"]) and is_worded_tier(entry["tier"]):
            first, *more = read_phrase(entry.row, entry["tier"], entry["count"])
            _fill(entry, first.fields)
            entry.unlabelled, entry.problem = entry.unlabelled or first.unlabelled, first.problem
            entries += more
        if not entry["count"] and self._merged(entry, "count"):
            entry.problem = entry.error("merged_count")
        elif not entry["count"]:
            entries += self._count_items(entry)
        # "2,Cash 1,500,2" must not become 500 of "Cash 1".
        commas = self.header.commas if self.header else None
        if commas and any(column > commas and text[0].isdigit() for column, text in entry.row.cells.items()):
            entry.problem = entry.error("extra_comma")
        return entries

    def _count_items(self, entry: Entry) -> list[Entry]:
        """Fills in a count from the item's cell, and returns any further items in it."""
        first, *more = phrases.split_items(entry["item"])
        fields, unlabelled = phrases.read_item(first)
        # Where most items say nothing of how many, "Tissues, 3 packs" and "iPhone 15" are names.
        usual = self._share_counted == 1 if unlabelled else self._share_counted >= 0.5
        if not fields["count"] or (unlabelled and not fields["item"]) or not (usual or _TIMES.search(first)):
            return []
        _fill(entry, fields)
        entry.unlabelled = unlabelled
        return [Entry(entry.row, text, phrases.read_item(text)[0]) for text in more]

    @cached_property
    def _share_counted(self) -> float:
        """Of the items, those whose cell has a count."""
        items = self.values(column) if (column := self.column_of("item")) is not None else []
        return sum(bool(phrases.read_item(text)[0]["count"]) for text in items) / max(len(items), 2)


def _fill(entry: Entry, fields: Fields) -> None:
    """A value in a column of its own stands, whatever the words beside it say."""
    entry.fields |= fields | {"value": entry["value"] or fields["value"]}
