"""What people write for a tier, a count, a heading or a total, in English and Chinese.

In any other language that the page has, it knows the headings and tiers of that language's template.
"""

import re
import unicodedata
from functools import cache
from typing import Literal, get_args

from dicehall.rules.mooncake import PHILIPPINE, RuleSet
from dicehall.translations import languages, translate

Role = Literal["tier", "item", "count"]

_SIMPLIFIED = str.maketrans(
    "獎項級別類稱數禮個狀對紅進舉計總額內檔頭兩張臺隻條塊雙組輛價單備註號編贊說產貨陸貳參層餅盞頂捲",
    "奖项级别类称数礼个状对红进举计总额内档头两张台只条块双组辆价单备注号编赞说产货陆贰叁层饼盏顶卷",
)
_LONGEST_WORD = 60  # no longer cell is one of these words


def _normalise(text: str) -> str:
    """Lower case, Simplified, half width and without accents."""
    if len(text) > _LONGEST_WORD:
        return ""
    if re.fullmatch(r"\d(\.\d+)?[Ee]\+\d\d?", text):  # a cell formatted as Scientific
        return f"{float(text):.15g}"
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SIMPLIFIED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip(" '")


def _numbered(*lists: str) -> dict[str, int]:
    return {word: number for words in lists for number, word in enumerate(words.split(), 1)}


_NUMERALS = _numbered("一 二 三 四 五 六 七 八 九", "壹 两", "壹 贰 叁 肆 伍 陆")
_CARDINALS = _numbered("one two three four five six seven eight nine ten eleven twelve")
_ORDINALS = _numbered("first second third fourth fifth sixth", "i ii iii iv v vi", "1 2 3 4 5 6")
_TIER_NUMBERS = _NUMERALS | _CARDINALS | _ORDINALS

# A traditional name belongs to a throw, so it maps to a rank; the rule set then gives the tier.
_TRADITIONAL_NAMES = {
    6: r"状元|zhuang ?yuan|chiong ?guan",
    7: r"对堂|榜眼|dui ?tang|t[wu]i ?theng",
    9: r"四进|进士|si ?jin|si ?chin",
    10: r"三红|san ?hong|sam ?hong",
    11: r"二举|举人|er ?ju|di ?ki",
    12: r"一秀|秀才|yi ?xiu|it ?siu",
}
_GRAND = re.compile(r"\b(?:grand|top)\b|特等|大奖")
_TIER_WORD = re.compile(
    "|".join(
        [
            *(rf"(?P<rank{rank}>{names})[奖饼]?" for rank, names in _TRADITIONAL_NAMES.items()),
            r"(?P<top>\b(?:grand|top|champion)\b|[特头]等奖?|[大头]奖)",
            r"第?\s?(?P<chinese>[一二三四五六壹贰叁肆伍陆]|\d+)\s?(?:等奖|等级|[等级档奖])",
            r"第\s?(?P<place>[一二三四五六]|\d+)\s?名",
            r"(?P<digits>\d+)(?:[.,]0+)?(?: ?(?:st|nd|rd|th))?",
            rf"\b(?P<word>{'|'.join(word for word in _TIER_NUMBERS if not word.isdigit())})\b",
            r"prizes?|tier|place|level|rank|award|no\.|[等层]级|[\s.,:/#()、]",
        ]
    )
)
_UNITS = (
    r"x|×|pcs?|pieces?|ea|each|units?|items?|sets?|box(?:es)?|packs?|bags?|bottles?|cans?|pairs?|prizes?"
    r"|winners?|[个份件盒台张包瓶只支条块套袋箱名把本双组罐部辆对副枚位人盏顶桶提卷粒]"
)
_COUNT = re.compile(rf"[x×*+]? ?(\d{{1,9}}|[a-z]+?|\w{{1,3}}?)(?:[.,]0{{1,2}}|\.0{{4,}})? ?(?:{_UNITS})?\.?")
_TENS = re.compile(r"([一二三四五六七八九]?)十([一二三四五六七八九]?)")

# For each role, the surest headings first. "Prize" may head the tiers or the items.
_HEADINGS: dict[Role, tuple[str, ...]] = {
    "tier": (
        r"(prize |award )?(tier|level|rank|place|placing)s?( name| no| number)?"
        r"|(奖品|奖项|获奖|中奖)?(等级|级别|名次|档次|等次|层级)|奖项(名称)?|奖[级等别]",
        r"(prize )?(category|class|grade|type|position)|prizes?|awards?|throw|类别|奖名|名称",
    ),
    "item": (
        r"(prize |gift )?(item|gift|product|reward)s?( name| description)?|prize name"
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
}
_OTHER_HEADING = re.compile(
    r"\b(price|cost|value|budget|notes?|remarks?|comments?|sponsor|donor|by|date|id|sku|code|weight)\b"
    r"|价|金额|预算|备注|赞助|日期|序号|编号|单位"
)
_HEADING_PART = re.compile(r"[a-z#][a-z# ]*|[\u4e00-\u9fff]+")
_TOTAL_WORD = r"(?:(?:grand |sub[ -]?)?totals?|sum|[合总小共] ?计|总数量?|总共|汇总)"
_TOTAL = re.compile(rf"{_TOTAL_WORD}(?: (?:prizes|items|count))?[\s:=\d]*(?:{_UNITS})?|共 ?\d+ ?(?:{_UNITS})")
_ANY_TOTAL = re.compile(rf"(?<![a-z]){_TOTAL_WORD}(?![a-z])")


@cache
def _translated_tiers() -> dict[str, int]:
    tiers = range(1, 7)
    return {_normalise(translate(f"mooncake.tier{tier}", tag)): tier for tag in languages() for tier in tiers}


@cache
def _translated_headings() -> dict[str, Role]:
    return {_normalise(translate(f"csv.{role}", tag)): role for tag in languages() for role in get_args(Role)}


def tiers_named(text: str, rules: RuleSet) -> set[int]:
    """Every tier that a cell names: "1st (状元)" names one, "3rd (三红)" may name two."""
    plain = _normalise(text)
    if plain in _translated_tiers():
        return {_translated_tiers()[plain]}
    tiers = {_tier_of(word, rules) for word in _tier_words(plain)}
    return tiers if tiers <= {1, 2, 3, 4, 5, 6} else set()


def rank_named(text: str) -> Literal[9, 10] | None:
    """The throw that a cell names, if it is one of the two whose tier depends on the rule set."""
    kinds = {word.lastgroup for word in _tier_words(_normalise(text))}
    return 9 if "rank9" in kinds else 10 if "rank10" in kinds else None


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


def top_tier_word(text: str) -> Literal["grand", "first"] | None:
    """Which of two words for tier 1 this is. A sheet that uses both means two tiers by them."""
    plain = _normalise(text)
    grand, first = _GRAND.search(plain), re.search(r"first|1st|[一1]等", plain)
    return None if bool(grand) == bool(first) else "grand" if grand else "first"


def parse_count(text: str) -> int | None:
    """A whole number. "4.000" is four in some countries and four thousand in others, so it is not taken."""
    found = _COUNT.fullmatch(re.sub(r"(?<=\d)[, '](?=\d{3}(?!\d))", "", _normalise(text)))
    if not found:
        return None
    if found[1].isdecimal():
        return int(found[1])
    if tens := _TENS.fullmatch(found[1]):
        return 10 * _NUMERALS.get(tens[1], 1) + _NUMERALS.get(tens[2], 0)
    return _NUMERALS.get(found[1]) or _CARDINALS.get(found[1])


def headings(text: str) -> dict[Role, int]:
    """The roles that a cell could be the heading of, each with how vague it is: 0 is the surest."""
    if heads_something_else(text):
        return {}
    plain = re.sub(r"(?<![a-z]) | (?![a-z#])", "", _normalise(text).replace("_", " ").replace(".", ""))
    parts = [part.strip() for part in _HEADING_PART.findall(plain)]
    for part in parts:  # "Item (pcs)" heads the items
        roles = {
            role: vagueness
            for role, patterns in _HEADINGS.items()
            for vagueness, pattern in reversed(list(enumerate(patterns)))
            if re.fullmatch(pattern, part)
        }
        if roles:
            return roles
    role = _translated_headings().get(_normalise(text))
    return {role: 0} if role else {}


def heads_something_else(text: str) -> bool:
    return bool(_OTHER_HEADING.search(_normalise(text).replace("_", " ")))


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(_normalise(text)))


def mentions_total(text: str) -> bool:
    return bool(_ANY_TOTAL.search(_normalise(text)))


def is_ditto(text: str) -> bool:
    return _normalise(text) in ('"', "〃", "”", "同上", "ditto", "same")


def is_formula_error(text: str) -> bool:
    """Whether a spreadsheet put this in place of a formula's result."""
    return bool(re.fullmatch(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)", text))
