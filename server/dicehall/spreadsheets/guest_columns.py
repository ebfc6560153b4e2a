"""Entries from a list of guests that has columns, and which column holds what."""

from collections.abc import Iterator

from dicehall.spreadsheets import guest_words
from dicehall.spreadsheets.columns import Table
from dicehall.spreadsheets.entries import Entry
from dicehall.spreadsheets.guest_lines import group_named
from dicehall.spreadsheets.guest_words import headings, is_code, is_department, is_name, parse_table
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.words import strip_marks
from dicehall_protocol.spreadsheets import Role, SheetAnswers, SheetChoice


class GuestTable(Table):
    def __init__(self, rows: list[Row], header: Row | None, answers: SheetAnswers) -> None:
        alone = header is not None and len(header.cells) == 1
        super().__init__(rows, header, headings, lambda row: alone or len(row.cells) > 1)
        self.answer(answers)
        self.assign("table", self.headed("table", parse_table))
        self.assign("number", list(filter(self._holds_staff_numbers, self.headed("number", is_code))))
        self.assign("department", self.headed("department", is_name))
        self.assign("name", self.headed("name", is_name))
        self.assign("surname", self.headed("surname", is_name))
        if not header:
            self._find_by_contents()
        if self.column_of("name") is None:
            self._find_names()

    def _holds_staff_numbers(self, column: int) -> bool:
        """Under a heading as vague as "No.", short numbers only count the rows."""
        return headings(self.heading(column))["number"] < 2 or self.mostly(
            column, guest_words.is_staff_number
        )

    def _find_by_contents(self) -> None:
        self.assign("table", [at for at in self.free() if self.mostly(at, guest_words.names_table)])
        self.assign("department", [at for at in self.free() if self.mostly(at, is_department)])
        codes = [at for at in self.free() if self.mostly(at, is_code) and not self.is_row_numbers(at)]
        numbers = [column for column in codes if self.mostly(column, guest_words.is_staff_number)]
        if len(numbers) == 1:
            self.assign("number", numbers)
        for column in filter(self.free().__contains__, codes):
            values = self.values(column)
            roles: list[Role] = []
            if self.column_of("number") is None and len(set(values)) == len(values):
                roles.append("number")
            if self.column_of("table") is None and column not in numbers and self.mostly(column, parse_table):
                roles.append("table")
            if roles == ["table"]:
                self.assign("table", [column])
            elif roles:
                self.ask(
                    "unclear_column", ((column, role) for role in (*roles, None)), column=self.label(column)
                )

    def _find_names(self) -> None:
        texts = [column for column in self.free() if self.mostly(column, is_name)]
        if len(texts) == 1:
            self.assign("name", texts)
        elif texts and not self.question:
            self.ask("which_names", ((column, "name") for column in texts))
            readings: dict[int, Role | None] = dict.fromkeys(texts, "name")
            more = [SheetChoice("all_names", {}, SheetAnswers(columns=readings))]
            if len(texts) == 2:
                readings = {texts[0]: "surname", texts[1]: "name"}
                more.append(SheetChoice("surname_first", {}, SheetAnswers(columns=readings)))
            if self.question:
                self.question.choices += more
        elif self.column_of("surname") is None:
            self.ask("no_name_column", ())

    def guest_entries(self) -> Iterator[Entry]:
        names = [column for column, role in sorted(self.roles.items()) if role == "name"]
        begun = self.header is not None
        for entry in self.entries():
            row = entry.row
            group = group_named(entry.text) if len(row.cells) == 1 else {}
            if entry.is_heading:
                yield entry
            elif group:
                yield Entry(row, entry.text, group, is_heading=True)
            elif entry.skip or (not begun and len(row.cells) == 1 and guest_words.is_title(entry.text)):
                yield Entry(row, entry.text, skip="skipped_line")
            elif any(map(guest_words.is_total, row.cells.values())):
                yield Entry(row, entry.text, skip="skipped_total")
            elif len(names) > 1:
                begun = True
                cells = (row.cells[column] for column in names if column in row.cells)
                yield from (Entry(row, name, entry.fields | {"name": name}) for name in cells)
            else:
                begun = True
                for column, text in row.merged.items():
                    if (role := self.roles.get(column)) in ("department", "table"):
                        entry.fields.setdefault(role, text)
                entry.fields["name"] = (
                    strip_marks(entry["name"])[0] if entry["name"][:1] != "#" else entry["name"]
                )
                if not is_name(entry["name"] + entry["surname"]) and not is_code(entry["number"]):
                    entry.skip = "skipped_line"  # an empty place, or a footnote
                yield entry
