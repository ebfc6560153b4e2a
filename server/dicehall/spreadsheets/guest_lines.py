"""Entries from a list of guests that has no columns, such as "Table 3: Ana, Ben" or "1. 张三 0012 财务部"."""

import re
from collections.abc import Iterator

from dicehall.spreadsheets import guest_words
from dicehall.spreadsheets.entries import Entry
from dicehall.spreadsheets.guest_words import TABLE, is_code, is_department, is_staff_number, names_table
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.words import fold, strip_marks
from dicehall_protocol.spreadsheets import Fields

_LONGEST_LINE = 10_000
_HAN = "[\u3400-\u9fff]"
_BETWEEN_NAMES = re.compile(r"[、;；|]|[,，](?! ?(?:jr|sr|ii+|iv|md|phd)\b)", re.IGNORECASE)
_BETWEEN_FACTS = re.compile(
    rf" [-–—/] |[()（）|,，]|(?<={_HAN})(?:[-–—/]| (?=\S\S|\d))"
    rf"|(?<=\d) | (?=\S*\d)|(?<={_HAN})(?=\d)|(?<=\d)(?={_HAN})"
)


def group_named(text: str) -> Fields:
    """The table or the department that a heading names."""
    text = re.sub(r" ?[(（]\d+ ?\w*[)）]$", "", strip_marks(text)[0].rstrip(":： ")).strip("【】[]")
    return {"table": text} if names_table(text) else {"department": text} if is_department(text) else {}


def has_label(line: str) -> bool:
    label, colon, _ = line.replace("：", ":").partition(":")
    return bool(colon and group_named(label))


def from_lines(rows: list[Row]) -> Iterator[Entry]:
    begun, at_table, counted = False, False, 0
    for row in rows:
        row.check_length(_LONGEST_LINE)
        line = strip_marks(row.line)[0]
        if line.startswith(f"{counted + 1} "):
            line, counted = line.partition(" ")[2], counted + 1
        group, names = group_named(line), ""
        if not group and has_label(line):
            label, names = re.split("[:：]", line, maxsplit=1)
            group = group_named(label)
        if group:
            at_table = "table" in group
            yield Entry(row, label if names else row.line, group, is_heading=True)
        elif guest_words.is_total(line):
            yield Entry(row, row.line, skip="skipped_total")
        elif not any(map(str.isalpha, line)) or (not begun and guest_words.is_title(line)):
            yield Entry(row, row.line, skip="skipped_line")
        elif not begun and all(map(guest_words.headings, line.split())):
            yield Entry(row, row.line, is_heading=True)
        else:
            names = line
        people = _people(names, several=bool(group) or (at_table and "," not in names))
        begun |= bool(people)
        yield from (_entry(row, text, text if group or len(people) > 1 else row.line) for text in people)


def _people(text: str, several: bool) -> list[str]:
    """One comma may be that of "Cruz, Ana", so it divides people only after a label, or in Chinese."""
    text = text.strip(" 。")
    spaced = re.fullmatch(rf"{_HAN}{{2,4}}(?: {_HAN}{{2,4}}){{{1 if several else 2},}}", text)
    parts = [
        part.strip() for part in (text.split() if spaced else _BETWEEN_NAMES.split(text)) if part.strip()
    ]
    if len(parts) == 2 and not several and "," in text and not re.match(_HAN, text):
        return [text]
    return parts if all(guest_words.is_name(part) and not is_department(part) for part in parts) else [text]


def _entry(row: Row, text: str, shown: str) -> Entry:
    entry = Entry(row, shown)
    if (table := TABLE.search(fold(text))) and names_table(table[0]):
        entry.fields["table"] = text[slice(*table.span())]
        text = f"{text[: table.start()]} | {text[table.end() :]}"
    rest = []
    for fact in filter(None, (fact.strip(" -–—:：") for fact in _BETWEEN_FACTS.split(text))):
        if is_code(fact) and not entry["number"]:
            entry.fields["number"] = fact.removeprefix("#")
            entry.unlabelled = not is_staff_number(fact)
        elif is_department(fact) and not entry["department"]:
            entry.fields["department"] = fact
        else:
            rest.append(fact)
    entry.fields["name"] = " ".join(rest) if entry.fields else text
    if sum(bool(re.fullmatch(f"{_HAN}{{2,}}", word)) for word in entry["name"].split()) > 1:
        entry.problem = entry.error("unclear_line", text=shown)  # two people, or one and their department
    return entry
