"""What people write in a list of prizes for a tier, a count, a heading or a total, in English and Chinese.

In any other language that the page has, it knows the headings and tiers of that language's template.
"""

import re
from functools import cache, lru_cache
from typing import Literal

from dicehall.rules.mooncake import PHILIPPINE, RuleSet
from dicehall.spreadsheets.words import (
    CARDINALS,
    EMOJI,
    NUMERALS,
    TOTAL,
    normalise,
    numbered,
    roles_headed,
    whole_number,
)
from dicehall.translations import languages, translate
from dicehall_protocol.spreadsheets import Role

ORDINALS = "first second third fourth fifth sixth"
_TIER_NUMBERS = NUMERALS | CARDINALS | numbered(ORDINALS, "i ii iii iv v vi", "1 2 3 4 5 6")

# A traditional name belongs to a throw, so it maps to a rank; the rule set then gives the tier.
# Each has its Chinese names, then its two syllables as they are spelled in Mandarin and in Hokkien.
_NAMES = {
    6: ("状元", "zh?uang|ch[iu]?[ou]ng|chuang|tsi[ou]ng|chiang|jiong", "yuan|g[uow]an|wan|uan|gwan"),
    7: ("对堂|榜眼", "dui|t[wu]i|tuy|bang|p[on]ng", "t[h']?[aeio]?ng|yan|gan"),
    9: ("四进|进士", "s[iu]|see|jin|chin", "jin|chin|tsin|shi|su"),
    10: ("三红|探花", "sa[nm]|t[h']?a[nm]", "hong|hung|ang|hua|h[ou]e"),
    11: ("二举|举人", "er|[djl]i|dee|ju|ku", "ju|k[iu]|kee|ren|[jl]in"),
    12: ("一秀|秀才", "yi|y?it|xiu|siu", "xiu|s[h]?i[uw]|siew|cai|chai|tsai"),
}
TRADITIONAL_NAMES = {
    rank: rf"{chinese}|(?<![a-z])(?:{first})[ -]?(?:{second})(?![a-z])"
    for rank, (chinese, first, second) in _NAMES.items()
}
# Words for tier 1 that a list may use for tiers of their own, the highest first.
_TOP_WORDS = (r"\b(?:grand|top)\b|特等|特奖|大奖", r"头等?奖|头等", r"first|1st|[一1壹](?:等|奖)")
_TIER_WORD = re.compile(
    "|".join(
        [
            *(rf"(?P<rank{rank}>{names})[奖饼]?" for rank, names in TRADITIONAL_NAMES.items()),
            r"(?P<top>\b(?:grand|top|champion)\b|[特头]等奖?|[大头特]奖)",
            r"第?\s?(?P<chinese>[一二三四五六壹贰叁肆伍陆]|\d+)\s?(?:等奖|等级|[等级档奖])",
            r"第\s?(?P<place>[一二三四五六]|\d+)\s?名",
            r"(?P<digits>\d+)(?:[.,]0+)?(?: ?(?:st|nd|rd|th))?",
            rf"\b(?P<word>{'|'.join(word for word in _TIER_NUMBERS if not word.isdigit())})\b",
            rf"prizes?|tier|placer?|level|rank|award|no\.|[等层]级|[\s.,:/#()、=·\[\]【】{EMOJI}]",
        ]
    )
)
WINNERS = r"winners?|[名位人]"
UNITS = (
    r"pcs?|pieces?|ea|each|units?|items?|sets?|box(?:es)?|packs?|bags?|bottles?|cans?|pairs?|prizes?|sacks?|tins?"
    r"|jars?|rolls?|bars?|packets?|cases?|envelopes?|tubes?|baskets?|copies"
    rf"|{WINNERS}|[个份件盒台张包瓶只支条块套袋箱把本双组罐部辆对副枚盏顶桶提卷粒床管封串颗篮壶筒根枝片听盆串杯]"
)
_COUNT = re.compile(
    rf"[x×*+]? ?(\d{{1,9}}|[a-z]+?(?:[ -]two)?|\w{{1,3}}?)(?:[.,]0{{1,2}}|\.0{{4,}})? ?(?:x|×|{UNITS})?\.?"
)

# For each role, the surest headings first. "Prize" may head the tiers or the items.
_HEADINGS: dict[Role, tuple[str, ...]] = {
    "tier": (
        r"(prize |award )?(tier|level|rank|place|placing)s?( name| no| number)?"
        r"|(奖品|奖项|获奖|中奖)?(等级|级别|名次|档次|等次|层级)|奖项(名称)?|奖[级等别]",
        r"(prize )?(category|class|grade|type|position)|prizes?|awards?|throw|类别|奖名|名称",
    ),
    "item": (
        r"(prize |gift )?(item|gift|product|reward)s?( ?name| description)?|prize ?name"
        r"|(奖品|礼品|礼物|物品|商品|产品|赠品)(名称|名|内容)?|品名|品项",
        r"prizes?|awards?|奖励|奖项内容",
        r"name|(prize )?description|desc|what|details?|名称|内容|项目|说明|描述",
    ),
    "count": (
        r"(prize |item )?(count|qty|quantity|quantities)|(number|no|#) of \w+|how many"
        r"|(奖品|礼品|奖项)?(数量|份数|个数|件数|数目)|名额",
        r"pcs|pieces|units|stock|copies|winners|人数",
        r"number|num|amount|total( count| qty| quantity)?|总数",
        r"no|#|n",
    ),
    "value": (
        r"(unit |item |prize |retail )?(price|cost|value|worth)( each| per \w+)?|srp"
        r"|(奖品|参考|预算|市场)?(单价|价格|价值|价钱|售价|市价|面值|面额)",
    ),
    "total_value": (r"(total|line) (price|cost|value|amount)|sub ?total|总价值?|总金额|小计|合计金额",),
}
_AMOUNT_HEADING = re.compile(r"\b(amount|cash|money)\b|金额|奖金|现金|红包")
_OTHER_HEADING = re.compile(
    r"\b(price|cost|value|budget|notes?|remarks?|comments?|sponsor|donor|by|date|id|sku|code|weight|order)\b"
    r"|价|金额|奖金|预算|备注|赞助|日期|序号|编号|单位|[顺順]序"
)
_CASH = re.compile(
    r"\b(cash|money|envelopes?|ang ?pa[ow]|voucher|gift card|gc)\b|红包|现金|奖金|礼金|[礼物]券"
)
_TOTAL = re.compile(rf"{TOTAL}(?: (?:prizes|items|count))?[\s:=\d]*(?:{UNITS})?|共 ?\d+ ?(?:{UNITS})")
_ANY_TOTAL = re.compile(rf"(?<![a-z]){TOTAL}(?![a-z])")


@cache
def _translated_tiers() -> dict[str, int]:
    tiers = range(1, 7)
    return {normalise(translate(f"mooncake.tier{tier}", tag)): tier for tag in languages() for tier in tiers}


def tiers_named(text: str, rules: RuleSet = PHILIPPINE) -> set[int]:
    """Every tier that a cell names: "1st (状元)" names one, "3rd (三红)" may name two."""
    plain = normalise(text)
    words = _tier_words(plain)
    if not words and plain in _translated_tiers():
        return {_translated_tiers()[plain]}
    tiers = {_tier_of(word, rules) for word in words}
    return tiers if tiers <= {1, 2, 3, 4, 5, 6} else set()


def rank_named(text: str) -> Literal[9, 10] | None:
    """The throw that a cell names, if it is one of the two whose tier depends on the rule set."""
    kinds = {word.lastgroup for word in _tier_words(normalise(text))}
    return 9 if "rank9" in kinds else 10 if "rank10" in kinds else None


@lru_cache(maxsize=1000)
def _tier_words(plain: str) -> list[re.Match[str]]:
    """The words of a cell that name a tier, or none if it says anything else."""
    plain = re.sub(r"(?<=.)[-–—_]", " ", plain)
    if _TIER_WORD.sub("", plain):
        plain = re.sub(r"\(.*\)$", "", plain)  # an aside, as in "2nd (a straight)"
    words = [word for word in _TIER_WORD.finditer(plain) if word.lastgroup]
    if _TIER_WORD.sub("", plain) or sum(word.lastgroup == "digits" for word in words) > 1:
        return []
    return words


def _tier_of(word: re.Match[str], rules: RuleSet) -> int:
    kind = str(word.lastgroup)
    if kind.startswith("rank"):
        return next(tier for tier, ranks in enumerate(rules.tiers, 1) if int(kind[4:]) in ranks)
    return 1 if kind == "top" else _TIER_NUMBERS.get(word[kind].lstrip("0"), 0)


def parse_tier(text: str, rules: RuleSet = PHILIPPINE) -> int | None:
    tiers = tiers_named(text, rules)
    return tiers.pop() if len(tiers) == 1 else None


def top_tier_word(text: str) -> int | None:
    """Which word for tier 1 this is, from 0 for the highest. A list that uses two may mean two tiers."""
    found = [at for at, words in enumerate(_TOP_WORDS) if re.search(words, normalise(text))]
    return found[0] if len(found) == 1 else None


def parse_count(text: str) -> int | None:
    """A whole number. "4.000" is four in some countries and four thousand in others, so it is not taken."""
    found = _COUNT.fullmatch(re.sub(r"(?<=\d)[, '](?=\d{3}(?!\d))", "", normalise(text)))
    return whole_number(found[1]) if found else None


def is_count(text: str) -> bool:
    return parse_count(text) is not None


def is_bare_number(text: str) -> bool:
    return bool(re.fullmatch(r"[\d.,' ]+", normalise(text)))


def headings(text: str) -> dict[Role, int]:
    """The roles that a cell could be the heading of, each with how vague it is: 0 is the surest."""
    roles = roles_headed(text, _HEADINGS, ("tier", "item", "count"))
    if heads_something_else(text):
        return {role: roles[role] for role in roles if role in ("value", "total_value")}
    return roles


def heads_something_else(text: str) -> bool:
    """Than a tier, an item or a count."""
    return bool(_OTHER_HEADING.search(normalise(text).replace("_", " ")))


def heads_amounts(text: str) -> bool:
    return bool(_AMOUNT_HEADING.search(normalise(text)))


def is_cash(text: str) -> bool:
    return bool(_CASH.search(normalise(text)))


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(normalise(text)))


def mentions_total(text: str) -> bool:
    return bool(_ANY_TOTAL.search(normalise(text)))
