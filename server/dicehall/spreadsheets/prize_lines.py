"""Entries from a list of prizes that has no columns: a chat message, or a sheet with a tier to a column."""

import re
from collections.abc import Iterator

from dicehall.spreadsheets import phrases
from dicehall.spreadsheets.columns import stack
from dicehall.spreadsheets.entries import Entry
from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.rows import Row
from dicehall.spreadsheets.vocabulary import headings, is_bare_number, is_count, parse_count, parse_tier
from dicehall.spreadsheets.words import TOTAL, fold, strip_marks
from dicehall_protocol.mooncake import MAX_PRIZE_LINES

_TOTAL_LINE = re.compile(rf"{TOTAL}(?: \w+)? ?(?:[:=]|\W?\d)|[^\d]{{0,4}}共 ?\d|(?:budget|预算) ?:?")
_OTHER_TIER = re.compile(
    r"(\w{1,3}奖|王中王|consolation(?: prizes?)?|\w+ prizes?(?= ?[:–—-]|$))(?![品项励金])"
)
_LABEL = re.compile(r"[^:\d]{1,20}:")
_SENTENCE = re.compile(r"[!?。~]\W*$|^(?:thank|see you|good luck|happy|enjoy|谢谢|祝|大家)")
_NUMBERED = re.compile(r"[1-6](?: ?[:：-] ?| )(?=[^\W\d])")
_LONGEST_LINE = 1_000
_MOST_LETTERS = 100_000  # many times the longest list, and read in a few seconds
_ABOUT_THE_LIST = re.compile(r"prize|list|party|mooncake|festival|奖品|清单|博饼|中秋")


def read_phrase(row: Row, text: str, count: str = "") -> list[Entry]:
    """An entry for each prize in a line or a cell. Only the first of a tier's items names the tier."""
    row.check_length(_LONGEST_LINE)
    entries = []
    parts = phrases.split_tiers(strip_marks(text)[0])
    for part in parts:
        before, tier, after = phrases.take_tier(part)
        winners, after = phrases.take_winners(after) if tier else ("", after)
        if re.match(r"[饼餅](?![^\W\d])", after):
            after = tier + after  # the cakes are named after their tiers
        if is_bare_number(before) and phrases.read_item(after, winners)[0]["count"]:
            before = ""  # it numbers the line
        items = phrases.split_items(" | ".join(filter(None, (before, after))))
        for at, item in enumerate(items):
            fields, unlabelled = phrases.read_item(item, (winners or count) if len(items) == 1 else "")
            shown = part if len(parts) > 1 else text
            if len(items) > 1:
                shown = item if at else shown.partition(item)[0] + item
            entry = Entry(row, shown, {"tier": "" if at else tier, **fields}, unlabelled=unlabelled)
            entry.is_heading = bool(tier) and not fields["item"]
            if " | " in fields["item"] or phrases.ends_in_two_counts(item):
                entry.problem = entry.error("unclear_line", text=shown)
            entries.append(entry)
    return entries


def from_lines(rows: list[Row]) -> Iterator[Entry]:
    if sum(len(row.line) for row in rows) > _MOST_LETTERS:
        raise ReadError("too_many_items", most=MAX_PRIZE_LINES)
    lines = [read_phrase(row, row.line) for row in rows]
    tiered = [at for at, (first, *_) in enumerate(lines) if first["tier"] and not _runs_on(first)]
    # Tiers are headings if the first one is: a greeting after the last tier is not its prize.
    under_headings = bool(tiered) and lines[tiered[0]][-1].is_heading and tiered[0] + 1 not in tiered
    has_tiers = any(first["tier"] for first, *_ in lines)
    has_items = any(first["tier"] and first["item"] for first, *_ in lines)
    above: Entry | None = None  # the last entry that was kept
    for row, entries in zip(rows, lines, strict=True):
        first = entries[0]
        if under_headings and above and _runs_on(first):
            first.fields, first.unlabelled = phrases.read_item(strip_marks(row.line)[0])
        if re.fullmatch(r"~.*~", row.line.lstrip("-*• ")):
            first.skip = "skipped_row"  # struck through
        elif not has_tiers and (number := _NUMBERED.match(row.line)):
            first.fields, first.unlabelled = phrases.read_item(row.line[number.end() :])
        elif above and _only_counts(first, above):
            above.fields["count"], above.unlabelled = first["count"], first.unlabelled
            above.text += f" | {first.text}"
            continue
        elif not first["tier"]:
            names_heading = has_items and above is not None and above.is_heading
            _judge(first, above, under_headings or names_heading or not has_tiers)
        if first.skip:
            yield Entry(row, row.line, skip=first.skip)
        else:
            above = entries[-1]
            yield from entries


def _only_counts(entry: Entry, above: Entry) -> bool:
    """A count on a line of its own is that of the item above it."""
    return bool(entry["count"]) and not (entry["tier"] or entry["item"] or above["count"] or above.is_heading)


def _runs_on(entry: Entry) -> bool:
    """Under a heading, 状元红酒 is a wine."""
    return bool(entry["tier"] and entry["item"]) and entry["tier"] + entry["item"] in entry.text


def _judge(entry: Entry, above: Entry | None, items_stand_alone: bool) -> None:
    """A line with no tier is another item of the tier above it, or else talk around the list."""
    line = entry.row.line
    plain = fold(words := strip_marks(line)[0])
    counted = bool(entry["count"]) and not entry.unlabelled
    follows = above is not None and (above.is_heading or entry.row.number == above.row.number + 1)
    listed = follows and (items_stand_alone or words != line)
    if _TOTAL_LINE.match(plain):
        entry.skip = "skipped_total"
    elif not above and _ABOUT_THE_LIST.search(plain):
        entry.skip = "skipped_row"
    elif (above or counted) and (other := _OTHER_TIER.match(plain)):
        fields, entry.unlabelled = phrases.read_item(words[other.end() :])
        entry.fields = {"tier": words[: other.end()], **fields}
        entry.is_heading = not fields["item"]
    elif not above and _LABEL.match(plain):
        entry.skip = "skipped_row"
    elif not above:
        entry.skip = None if counted or (items_stand_alone and words != line and plain) else "skipped_row"
    elif not plain or (not counted and (_LABEL.match(plain) or _SENTENCE.search(plain))):
        entry.skip = "skipped_row"
    elif not listed and (_LABEL.match(plain) or _SENTENCE.search(plain) or plain.count(" ") > 5):
        entry.problem = entry.error("unclear_line", text=line)
    elif not counted and not listed:
        if entry["count"]:
            entry.problem = entry.error("unclear_line", text=line)
        else:
            entry.skip = "skipped_row"


def heads_columns(row: Row) -> bool:
    """Whether a row is a run of different tiers, after a label at most."""
    found = [phrases.take_heading(text) for text in row.cells.values()]
    if not all(found[1:]) or not (found[0] or headings(next(iter(row.cells.values())))):
        return False
    tiers = [parse_tier(heading[0]) for heading in found if heading]
    return len(set(tiers)) == len(tiers) > 1


def from_tier_columns(rows: list[Row]) -> Iterator[Entry]:
    """Under each tier come its items. A number is the count of the item before it."""
    tops = [at for at, row in enumerate(rows) if heads_columns(row)]
    yield from (Entry(row, str(row), skip="skipped_row") for row in rows[: tops[0]])
    for top, end in zip(tops, [*tops[1:], len(rows)], strict=True):
        starts = [column for column, text in rows[top].cells.items() if phrases.take_heading(text)]
        labels = {
            row.number: text for row in rows[top:end] for at, text in row.cells.items() if at < starts[0]
        }
        entries: list[Entry] = []
        for row in stack(rows[top:end], starts):
            for text in row.cells.values():
                _add_cell(entries, row, text, labels.get(row.number, ""), row.number == rows[top].number)
        yield from entries


def _add_cell(entries: list[Entry], row: Row, text: str, label: str, is_tier: bool) -> None:
    roles = headings(label)
    role = "value" if "value" in roles else "count" if is_count(text) and "item" not in roles else None
    if is_tier:
        entries += read_phrase(row, text)
    elif (label and not roles) or (headings(text) and not label):
        entries.append(Entry(row, text, skip="skipped_row"))
    elif role:
        last = next(entry for entry in reversed(entries) if not entry.skip)
        last.text += f" | {text}"
        if role == "count" and last.unlabelled and not last["item"]:
            last.fields["item"], last.is_heading = last["count"], False  # the first number was cash
        elif last[role] and parse_count(last[role]) != parse_count(text):
            last.problem = last.error("unclear_line", text=last.text)
        last.fields[role] = text
        last.unlabelled |= role == "count" and roles.get("count") != 0 and is_bare_number(text)
    else:
        count, name = phrases.take_count(text)
        entries.append(Entry(row, text, {"item": name, "count": count}))
