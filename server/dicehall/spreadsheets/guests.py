"""Rows to guests. Each entry becomes a guest, a warning that it was skipped, or a problem."""

import re
from collections.abc import Iterator
from itertools import islice

from dicehall.games.entry_index import plain_number
from dicehall.spreadsheets import guest_lines, guest_words
from dicehall.spreadsheets.columns import SAMPLE_ROWS, find_header, split_at_spaces, stack, stack_under
from dicehall.spreadsheets.entries import Entry, Reading, choice, correct, is_formula_error
from dicehall.spreadsheets.guest_columns import GuestTable
from dicehall.spreadsheets.guest_words import headings, is_code, parse_table
from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.words import fold, is_ditto
from dicehall_protocol.base import MAX_GUESTS
from dicehall_protocol.guest_list import MAX_DEPARTMENT, MAX_LISTED_NAME, MAX_STAFF_NUMBER, GuestEntry
from dicehall_protocol.room import MAX_TABLES
from dicehall_protocol.spreadsheets import Fields, SheetAnswers

MAX_ROWS = 2 * MAX_GUESTS  # with room for headings
_LONGEST = {"name": MAX_LISTED_NAME, "number": MAX_STAFF_NUMBER, "department": MAX_DEPARTMENT}


def recognise(cell: str) -> bool:
    return bool(headings(cell) or is_code(cell) or guest_lines.group_named(cell))


def read(rows: list[Row], answers: SheetAnswers) -> Reading[GuestEntry]:
    table, found = _lay_out(rows, answers)
    entries = list(islice(found, MAX_ROWS + 1))  # one row may hold many names
    if len(entries) > MAX_ROWS:
        raise ReadError("too_many_guests", most=MAX_GUESTS)
    correct(entries, answers)
    reading = Reading[GuestEntry](
        entries, table.columns() if table else [], is_plain=bool(table and table.header)
    )
    if table and table.question:
        reading.problem = table.question
        return reading
    _ask_about_numbers([entry for entry in entries if entry.unlabelled])
    if table:
        _ask_about_blanks(table, [entry for entry in entries if entry["name"] and not entry.skip])
    reading.read_each(_EntryReader().read)
    reading.warnings = table.unused() if table else []
    if len(reading.found) > MAX_GUESTS:
        reading.problem = ReadError("too_many_guests", most=MAX_GUESTS)
    elif not reading.found and not reading.first_problem:
        reading.problem = ReadError("no_guests")
    return reading


def _lay_out(rows: list[Row], answers: SheetAnswers) -> tuple[GuestTable | None, Iterator[Entry]]:
    rows = split_at_spaces(rows, headings)
    if header := _find_header(rows):
        at = rows.index(header)
        rows = stack_under(rows, header)
        header = rows[at]
    elif tops := [at for at, row in enumerate(rows) if _heads_columns(row)]:
        blocks = (rows[top:end] for top, end in zip(tops, [*tops[1:], len(rows)], strict=True))
        stacked = [row for block in blocks for row in stack(block, list(block[0].cells))]
        return None, guest_lines.from_lines(rows[: tops[0]] + stacked)
    elif not _has_columns(rows[:SAMPLE_ROWS]):
        return None, guest_lines.from_lines(rows)
    table = GuestTable(rows, header, answers)
    return table, table.guest_entries()


def _find_header(rows: list[Row]) -> Row | None:
    header = find_header(rows, headings, guest_words.is_staff_number)
    found = [roles for text in header.cells.values() if (roles := headings(text))] if header else []
    if len(found) > 1 or any("name" in roles for roles in found):  # one guest may work in "Office"
        return header
    if any(row.typed and len(row.cells) > 1 for row in rows) and not _has_columns(rows[:SAMPLE_ROWS]):
        return None
    alone = (row for row in rows[:SAMPLE_ROWS] if row.line.replace(" ", "").isalpha())
    return next((row for row in alone if headings(row.line).get("name") == 0), None)


def _heads_columns(row: Row) -> bool:
    """Whether a row is a run of tables, or of departments."""
    if len(row.cells) < 2 or not all(map(guest_lines.group_named, row.cells.values())):
        return False
    return len({role for text in row.cells.values() for role in guest_lines.group_named(text)}) == 1


def _has_columns(rows: list[Row]) -> bool:
    listed = [row for row in rows if not guest_lines.group_named(row.line)]
    divided = [row for row in listed if len(row.cells) > 1]
    if any(guest_lines.has_label(row.line) or "、" in row.typed.lstrip("0123456789、") for row in divided):
        return False
    one_line = len(divided) == 1 and len(divided[0].cells) > 2 and divided[0].typed
    return 2 * len(divided) > len(listed) and not one_line


def _ask_about_numbers(entries: list[Entry]) -> None:
    """A short number beside a name, with no word to say what it is."""
    readings: dict[str, list[Fields]] = {
        "number": [{"number": entry["number"]} for entry in entries],
        "table": [{"number": "", "table": entry["number"]} for entry in entries],
        "unused": [{"number": ""} for _ in entries],
    }
    ids = [entry.id for entry in entries]
    choices = [
        choice("role", dict(zip(ids, each, strict=True)), role=role) for role, each in readings.items()
    ]
    for entry in entries:
        entry.problem = entry.error(
            "number_or_table", choices if entry is entries[0] else (), text=entry["number"]
        )


def _ask_about_blanks(table: GuestTable, entries: list[Entry]) -> None:
    """Merged cells, once pasted, give each table or department once, with blanks below it."""
    for role in ("table", "department"):
        column = table.column_of(role)
        given = [entry[role] for entry in entries if entry[role]]
        blanks = [entry for entry in entries if role not in entry.fields]
        if column is not None and len(blanks) >= len(given) == len(set(given)) > 1 and entries[0][role]:
            choices = [
                choice("as_above", {entry.id: {role: "〃"} for entry in blanks}),
                choice("blank", {entry.id: {role: ""} for entry in blanks}),
            ]
            blanks[0].problem = blanks[0].error("blank_or_above", choices, column=table.label(column))


class _EntryReader:
    def __init__(self) -> None:
        self.group: Fields = {}  # from the latest heading of each kind
        self.above: Fields = {}
        self.by_number: dict[str, Entry] = {}
        self.by_name: dict[tuple[str, str], Entry] = {}

    def read(self, entry: Entry) -> GuestEntry | None:
        if entry.is_heading and not entry["name"]:
            self.group |= entry.fields
            return None
        for text in filter(is_formula_error, entry.fields.values()):
            raise entry.error("formula_error", text=text)
        # "Same" and "Ditto" are also people's names.
        dittos = [role for role in ("department", "table") if is_ditto(entry[role])]
        typed = entry.fields | {role: self.above.get(role, "") for role in dittos}
        self.above = entry.fields = self.group | typed
        entry.fields["name"] = _full_name(entry["name"], entry.fields.pop("surname", ""))
        if not entry["name"]:
            raise entry.error("missing_name", text=entry.text)
        entry.fields["number"] = self.read_number(entry)
        for role, most in _LONGEST.items():
            if len(entry[role]) > most:
                raise entry.error("long_item_name", text=entry[role], most=most)
        table = self.read_table(entry)
        entry.fields["table"] = str(table or "")
        if self.is_repeat(entry):
            entry.skip = "skipped_repeat"
            return None
        if entry.row.hidden:
            entry.warn("hidden_row", text=entry["name"])
        return GuestEntry(entry["name"], entry["number"], entry["department"], table)

    def read_number(self, entry: Entry) -> str:
        text = entry["number"]
        if re.fullmatch(r"\d([.,]\d+)?[Ee]\+\d+", text):
            raise entry.error("shortened_number", text=text)
        # Exports guard leading zeros as '0012 or ="0012".
        text = re.sub(r"""^'|^="(.*)"$""", r"\1", text)
        return "" if fold(text) in ("-", "–", "—", "/", "n/a", "none", "无", "無") else text

    def read_table(self, entry: Entry) -> int | None:
        if guest_words.is_no_table(entry["table"]):
            return None
        table = parse_table(entry["table"])
        if not table or table > MAX_TABLES:
            raise entry.error(
                "bad_table", [choice("no_table", {entry.id: {"table": ""}})], text=entry["table"]
            )
        return table

    def is_repeat(self, entry: Entry) -> bool:
        """A number is one person's, but two people may share a name."""
        name, number = fold(entry["name"]), fold(entry["number"])
        first = self.by_number.setdefault(number, entry) if number else entry
        if first is entry:  # a room cannot tell one name's 0012 from its 12
            first = self.by_name.setdefault((name, plain_number(number)), entry)
        if first is entry:
            return False
        if not number:
            entry.warn("repeated_item", text=entry["name"], other=first.row.number)
            return False
        if first.fields | {"number": entry["number"]} != entry.fields:
            raise entry.error("repeated_number", text=entry["number"], other=first.row.number)
        return True


def _full_name(name: str, surname: str) -> str:
    """In Chinese the surname comes first, and a short name is often spaced out to line up with others."""
    if re.fullmatch(r"[\u3400-\u9fff ]*", surname + name):
        return (name if len(name) > 1 and name.startswith(surname) else surname + name).replace(" ", "")
    return name if f" {surname} " in f" {name} ".replace(",", " ") else f"{name} {surname}".strip()
