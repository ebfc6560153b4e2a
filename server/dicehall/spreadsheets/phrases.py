"""Takes apart one line or cell that says several things, such as "2nd prize: Mug x 2"."""

import re
from functools import lru_cache
from itertools import pairwise

from dicehall.spreadsheets.vocabulary import (
    ORDINALS,
    TRADITIONAL_NAMES,
    UNITS,
    WINNERS,
    is_bare_number,
    is_cash,
    parse_count,
)
from dicehall.spreadsheets.words import CARDINALS, EMOJI, MONEY, fold, strip_marks
from dicehall_protocol.spreadsheets import Fields

# Patterns are matched against folded text, and what they find is cut from the text as it was typed.
_ORDINAL = ORDINALS.replace(" ", "|")
_PRIZE = r"(?:(?:[ -]?(?:placer?|prizes?|tier|award))+)"
_NAMED = "|".join(TRADITIONAL_NAMES.values())
_ONE_NAME = (
    rf"(?:状元插金花|(?:{_NAMED})(?:奖(?!品)| prizes?\b)?|[特头]等奖|[大头特]奖"
    rf"|第?(?:[一二三四五六七八九壹贰叁肆伍陆]|(?<!\d)\d) ?等?奖"
    r"|第[一二三四五六\d]名"
    rf"|(?<![a-z\d])(?:(?:\d(?:st|nd|rd|th)(?! gen| birthday| anniv| floor){_PRIZE}?"
    rf"|(?:{_ORDINAL}|grand|top){_PRIZE}"
    rf"|tier \d(?!\d)|prize #?\d(?= ?[:–—-]))(?![a-z])|(?:{_ORDINAL}|grand|champion)(?= ?[:;=–—|,(]| - |$)))"
)
_THROW = (
    r"\((?:(?:[一二两三四五六1-6][个颗粒]?[红四4]点?|\w+ (?:4s?|fours?)|[1-6]{4,6})|顺子|(?:a )?straight)\)"
)
_TIER = re.compile(
    rf"{_ONE_NAME}(?: ?\({_ONE_NAME}\)|(?: ?[/=·–—-] ?| ){_ONE_NAME}(?![^\W\d]))*(?: ?{_THROW})?"
)
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+(?:[.~-]\d+)?)"  # "2-3" is taken whole, to be refused
_CARDINAL = "|".join(reversed(CARDINALS))  # "sixteen" before "six"
_WORDED = rf"(?:(?<![\d.]){_NUMBER}|(?<![第\d])[一二两三四五六七八九十]{{1,3}}|\b(?:{_CARDINAL}) )"
_EDGE = r"(?![^\W_]|[.,]\d)"  # of a word or a number
_WINNERS = re.compile(rf"(?:[共各取] ?)?({_WORDED}) ?(?:{WINNERS})(?![a-z份用座])")
# The ways to say how many, the plainest first.
_COUNTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:\b(?:qty|quantity|count)|数量)[.:= ]*({_NUMBER}) ?(?:{UNITS})?{_EDGE}",
        rf"(?:(?<![a-z\d])x|(?<!\d)[×*✖]\ufe0f?|(?<=\d)[x×*](?= ?\d+$)(?<=\d\d\d.))"
        rf" ?({_NUMBER}) ?(?:{UNITS})?{_EDGE}\.?",
        rf"^({_NUMBER}) ?(?:x(?![a-z\d])|[×*])",
        rf"(?:[共各] ?)?({_WORDED}) ?(?!pack\b|件套)(?:{UNITS}){_EDGE}\.?(?: of\b)?",
        r"\((\d\d?)\)$|^\((\d\d?)\)",
    )
]
# Straight after a tier and set apart from the item, a count is of winners, whatever its unit.
_OPENING_COUNT = re.compile(rf"^\(?({_WORDED}) ?(?:(?:{UNITS})\.? ?[:)]|[个份] )")
_LEADING_COUNT = re.compile(rf"^({_WORDED}) ?(?![a-z]|.[套装份钱])(?:{UNITS})")  # 两桶油, but not 四件套
_MEASURE = (
    r"(?:k?g|kilos?|m?l|lit(?:er|re)s?|lbs?|oz|in|inch(?:es)?|cm|[gt]b|pack|dozen|x)\b|[斤升克寸吋]|公[斤升]"
)
_BARE_COUNTS = [
    re.compile(rf"(?:^|(?<=[\s,;:=|、–—\u4e00-\u9fff)])|(?<=\D-))(?<!\d,)({_NUMBER})$"),
    re.compile(rf"^({_NUMBER})(?:[,;:|] ?| )(?!{_MEASURE})(?=\D)"),
    re.compile(r"\((\d+)\)$|^\((\d+)\)"),
    re.compile(rf"^((?!one)(?:{_CARDINAL}))(?: |$)(?!{_MEASURE})|^(one)$"),
]
_PRICE = re.compile(
    rf"\(?(?:@|\bworth|\bvalued? at|\b(?:price|value|cost):?|(?:单价|价值|每(?:{UNITS}))[:约]?)"
    rf" ?({MONEY}|{_NUMBER})(?: each| ea\b)?\)?"
    rf"|\(?({MONEY}) ?(?:each\b|ea\b|/ ?(?:{UNITS}))\)?"
)
_INTRODUCTION = re.compile(r"\D*(?:prizes|list|year|奖品|奖项|清单|博饼|如下)\D*: ?")
_SENDER = re.compile(r"[^\d:]+: ?|\[\D+\] ?")  # or a chat app's name for an emoji
_IS = re.compile(r"^ (?:is|are|gets?|wins?) (?:an? )?|^(?:奖品)?[是为]")
_SUM = re.compile(rf" ?= ?(?:{MONEY}|{_NUMBER})$")
_MONEY = re.compile(MONEY)
_SEPARATOR = re.compile(r"[;、。+|]|,(?!\d{3}(?!\d))| (?:and|&|/) |[和及](?=\D)")
_PUNCTUATION = rf"[\s:：,，;；、。=|/~·•→>–—\-{EMOJI}]"
_LOOSE_ENDS = re.compile(rf"^(?:{_PUNCTUATION}|[)）\]】」.])+|(?:{_PUNCTUATION}|[.(（\[【「])+$")


def _trim(text: str) -> str:
    text = _LOOSE_ENDS.sub("", " ".join(re.sub(r"[(（\[【] *[)）\]】]", " ", text).split()))
    return found[1] if (found := re.fullmatch(r"[(（](?!\d+.$)([^()（）]*)[)）]", text)) else text


def _cut(text: str, found: re.Match[str]) -> tuple[str, str]:
    """What a pattern's group matched, and the text without the whole match."""
    start, end = found.span(found.lastindex or 0)
    return text[start:end].strip(), _trim(f"{text[: found.start()]} {text[found.end() :]}")


def _tiers_in(text: str) -> list[re.Match[str]]:
    """A Chinese name that runs on into other words, as in 状元饼, is a tier only where a tier would begin."""
    plain = fold(text)

    def is_tier(at: re.Match[str]) -> bool:
        runs_on = re.match(r"[^\W\d]", after := plain[at.end() :]) and not _LEADING_COUNT.match(after)
        return not runs_on or not _trim(plain[: at.start()])

    return [at for at in _TIER.finditer(plain) if is_tier(at)]


def names_tier(text: str) -> bool:
    return bool(_tiers_in(text))


def split_tiers(line: str) -> list[str]:
    """A part for each tier, in a line such as "状元1个，对堂2个"."""
    plain, tiers = fold(line), _tiers_in(line)
    cuts, tier_comes_first = [0], not take_tier(line)[0]
    for last, tier in pairwise(tiers):
        between = list(_SEPARATOR.finditer(plain, last.end(), tier.start()))
        cuts.append(tier.start() if tier_comes_first or not between else between[-1].end())
    return (
        [_trim(line[start:end]) for start, end in pairwise([*cuts, len(line)])] if len(cuts) > 1 else [line]
    )


def take_tier(text: str) -> tuple[str, str, str]:
    """What comes before the tier, the tier, and what comes after it."""
    tier = next(iter(_tiers_in(text)), None)
    if not tier:
        return "", "", _trim(text)
    before, after = text[: tier.start()], text[tier.end() :]
    after = _IS.sub("", after)
    if before and (
        _INTRODUCTION.fullmatch(fold(before)) or (_SENDER.fullmatch(fold(before)) and _is_whole(after))
    ):
        before = ""
    if aside := re.match(r" ?\(\D*\) ?:", fold(after)):
        after = after if take_count(_trim(after[: aside.end()]))[0] else after[aside.end() :]
    return _trim(before), text[tier.start() : tier.end()], _trim(after)


def _is_whole(text: str) -> bool:
    fields, _ = read_item(text)
    return bool(fields["item"] and fields["count"])


def take_winners(text: str) -> tuple[str, str]:
    """How many win it, as in "32名", and the rest."""
    found = _WINNERS.search(fold(text)) or _OPENING_COUNT.search(fold(text))
    return _cut(text, found) if found else ("", text)


def take_count(text: str) -> tuple[str, str]:
    """A number that is marked as a count, and the rest."""
    for pattern in _COUNTS:
        if found := list(pattern.finditer(fold(text))):
            return _cut(text, found[-1])
    leading = _LEADING_COUNT.match(fold(text))
    return _cut(text, leading) if leading and not take_bare_count(text)[0] else ("", text)


def take_bare_count(text: str) -> tuple[str, str]:
    """A number at either end that is no amount of money, and the rest."""
    plain = fold(text)
    amounts = [range(*at.span()) for at in _MONEY.finditer(plain)]
    for pattern in _BARE_COUNTS:
        if (found := pattern.search(plain)) and not any(found.start(1) in amount for amount in amounts):
            return _cut(text, found)
    return "", text


def take_price(text: str) -> tuple[str, str]:
    """An amount that is marked as the price of one, and the rest."""
    found = _PRICE.search(fold(text))
    if not found:
        return "", text
    price, rest = _cut(text, found)
    return price, rest if take_count(rest)[1] else _trim(f"{price} {rest}")  # "₱20 each x 32" is cash


def amount_in(name: str) -> str:
    """What a prize is worth by its own name: "1000", "₱500 gift card" or "红包200元"."""
    found = [name[slice(*at.span())] for at in _MONEY.finditer(fold(name))]
    if len(found) == 1 and (is_cash(name) or not re.search(r"\w ?[Pp]\d", name)):  # a Huawei P30 is no ₱30
        return found[0]
    cash = re.fullmatch(rf"(?:红包|现金|cash) ?({_NUMBER}块?)|({_NUMBER}) ?(?:红包|现金|cash)", fold(name))
    return cash[1] or cash[2] if cash else name


def split_items(text: str) -> list[str]:
    """A part for each item, if each has a count: "Mug x 2, Cap x 3", or "毛巾、肥皂各2个"."""
    plain = fold(text)
    edges = [0, *(edge for at in _SEPARATOR.finditer(plain) for edge in at.span()), len(text)]
    parts = [part for at in range(0, len(edges), 2) if (part := _trim(text[edges[at] : edges[at + 1]]))]
    if len(parts) > 1 and "各" in parts[-1] and (count := take_count(parts[-1])[0]):
        return [f"{part} ×{count}" for part in parts[:-1]] + parts[-1:]
    items, start = [], 0
    for end, after in zip(edges[1::2], [*edges[2::2], len(text)], strict=True):
        fields, _ = read_item(item := _trim(text[start:end]))
        if fields["count"] and fields["item"] and not is_bare_number(fields["item"]):
            items.append(item)
            start = after
    return items if len(items) > 1 and not _trim(text[start:]) else [text]


def ends_in_two_counts(text: str) -> bool:
    """As in "Oven 1 20", or "Tea 2 boxes 4 tins"."""
    return bool(re.search(rf" \d+ \d+$| \d+ ?(?:{UNITS}) \d+ ?(?:{UNITS})$", fold(text)))


def read_item(text: str, count: str = "") -> tuple[Fields, bool]:
    """The item, count and value in some words, and whether that count is only a bare number.

    With a `count` of winners from elsewhere, "2 towels" is what each of them gets, and stays in the name.
    """
    if re.search(r"[x×*] ?\d", fold(text)):
        text = _SUM.sub("", text)
    value, text = take_price(_trim(text))
    own, name = take_count(text)
    if text.endswith(("块", "塊")) and text[-2:-1].isdigit() and (not name or is_cash(name)):
        own, name = "", text  # 块 counts soap, but by itself it is money
    if count:
        same = own and parse_count(own) in (1, parse_count(count))
        return {"item": name if same else text, "count": count, "value": value}, False
    if own:
        return {"item": name, "count": own, "value": value}, False
    own, name = take_bare_count(text)
    return {"item": name, "count": own, "value": value}, bool(own)


@lru_cache(maxsize=1000)
def take_heading(text: str) -> tuple[str, str] | None:
    """The tier and any count, if a cell says no more than that: "🥇 状元（1名）"."""
    before, tier, after = take_tier(strip_marks(text)[0])
    count, rest = take_count(_trim(f"{before} {after}"))
    if not count and rest.endswith((")", "）")):
        count, rest = take_bare_count(rest)
    return (tier, count) if tier and not rest else None
