"""Where a list of prizes has two readings. Each function asks, with the corrections for each answer."""

import re
from collections import Counter

from dicehall.rules.mooncake import RuleSet
from dicehall.spreadsheets.entries import Entry, choice
from dicehall.spreadsheets.problems import ReadError
from dicehall.spreadsheets.vocabulary import is_cash, parse_count, parse_tier, top_tier_word
from dicehall.spreadsheets.words import strip_marks
from dicehall_protocol.spreadsheets import Fields

_SEVERAL, _MANY = 10, 50  # of a list's best prize; from here a bare number begins to look like money


def ask_about_numbers(entries: list[Entry], rules: RuleSet, in_columns: bool) -> None:
    """Bare numbers are counts if they behave so: every prize has one, and worse tiers have no fewer."""
    prizes = [entry for entry in entries if entry["count"] or entry["item"]]
    bare = [entry for entry in prizes if entry.unlabelled and not entry.problem]
    if not bare:
        return
    totals: Counter[int] = Counter()
    tier = None
    for entry in entries:
        tier = parse_tier(entry["tier"], rules) or tier
        if tier and entry["count"]:
            totals[tier] += parse_count(entry["count"]) or 0
    best, worst = (totals[end(totals, default=0)] for end in (min, max))
    numbering = len(bare) > 2 and all(entry.text.startswith(f"{at} ") for at, entry in enumerate(bare, 1))
    named = any(entry["item"] and not is_cash(entry["item"]) for entry in bare)
    if named:
        like_money = (best > worst and best >= _SEVERAL) or (best == worst >= _MANY and 1 in totals)
    else:
        like_money = best > worst or best == worst >= (_SEVERAL if 1 in totals else _MANY)
    if like_money or (not in_columns and (numbering or totals[1] > len(prizes) == 1)):
        _ask_count_or_amount(bare)
    elif not in_columns and len(prizes) > 1:
        # Among prizes that have no count, or mark theirs, the 15 of "iPhone 15" may be either.
        counted = prizes[1:] if len(bare) > 1 and parse_tier(prizes[0]["tier"], rules) == 1 else prizes
        uncounted = any(not entry["count"] for entry in counted)  # a Grand Prize is plainly one
        for entry in bare:
            if (
                uncounted
                or 2 * len(bare) < len(prizes)
                or (parse_count(entry["count"]) or 0) > max(worst, _MANY)
            ):
                _ask_count_or_amount([entry])


def _ask_count_or_amount(entries: list[Entry]) -> None:
    def in_name(entry: Entry) -> Fields:
        item, number = entry["item"], entry["count"]
        leads = item and entry.text.find(f"{number} {item}") >= 0
        return {"item": f"{number} {item}" if leads else f"{item} {number}".strip(), "count": "1"}

    def as_value(entry: Entry) -> Fields:
        named = entry["item"] and not is_cash(entry["item"])
        return ({"count": "1"} if named else in_name(entry)) | {"value": entry["count"]}

    choices = [
        choice("counts", {entry.id: {"count": entry["count"]} for entry in entries}),
        choice("amounts", {entry.id: as_value(entry) for entry in entries}),
    ]
    if any(entry["item"] for entry in entries):
        choices.append(choice("in_name", {entry.id: in_name(entry) for entry in entries}))
    for entry in entries:
        entry.problem = entry.error(
            "count_or_amount", choices if entry is entries[0] else (), text=entry["count"]
        )


def ask_about_top_tiers(entries: list[Entry], rules: RuleSet) -> None:
    """A Grand Prize and a First Prize are one tier here, but the host may mean two."""
    tiers = [(entry, tier) for entry in entries if (tier := parse_tier(entry["tier"], rules))]
    first_uses: dict[int, Entry] = {}
    for entry, tier in tiers:
        if tier == 1 and (word := top_tier_word(entry["tier"])) is not None:
            first_uses.setdefault(word, entry)
    if len(first_uses) < 2:
        return
    order = sorted(first_uses)

    def moved(entry: Entry, tier: int) -> int:
        word = top_tier_word(entry["tier"])
        return tier + len(order) - 1 if tier > 1 else 1 if word is None else order.index(word) + 1

    other, entry, *_ = first_uses.values()
    choices = [
        choice("tiers_down", {each.id: {"tier": str(moved(each, tier))} for each, tier in tiers}),
        choice("one_tier", {each.id: {"tier": "1"} for each, tier in tiers if tier == 1}),
    ]
    entry.problem = entry.error("two_top_tiers", choices, text=entry["tier"], other=other["tier"])


def _mark(line: str) -> int | None:
    digit = re.match(r"[1-6](?=[ :：-])(?! \|)", line)
    return int(digit[0]) if digit else strip_marks(line)[1]


def ask_for_tiers(entries: list[Entry]) -> ReadError:
    """For a list with no tiers. The numbers or medals before its lines may be meant for them."""
    marks = {entry.id: number for entry in entries if not entry.skip and (number := _mark(entry.text))}
    if not marks or max(marks.values()) > 6:
        return ReadError("no_tier_column")
    return ReadError(
        "marks_or_tiers", [choice("marks", {id: {"tier": str(tier)} for id, tier in marks.items()})]
    )
