"""How people write, in any list: the marks before a line, headings, totals, numbers and money."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from dicehall.translations import languages, translate
from dicehall_protocol.spreadsheets import Role

_SIMPLIFIED = str.maketrans(
    "獎項級別類稱數禮個狀對紅進舉計總額內檔頭兩張臺隻條塊雙組輛價單備註號編贊說產貨陸貳參層餅盞頂捲"
    "現圓幣萬員門處與賓來學屬務銷場財發資訊點協廠會慰裝籃籠顆預",
    "奖项级别类称数礼个状对红进举计总额内档头两张台只条块双组辆价单备注号编赞说产货陆贰叁层饼盏顶卷"
    "现圆币万员门处与宾来学属务销场财发资讯点协厂会慰装篮笼颗预",
)
_LONGEST_WORD = 60  # no longer cell is one of these words

EMOJI = "\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\u200d\ufe0f\U0001f000-\U0001faff"
_MARK = re.compile(
    r"\[\d[\d/.,: -]+(?:[AaPp][Mm])?[\d/., ]*\] [^:]{1,30}: "  # the time and sender of a copied chat message
    r"|(?P<number>\d{1,4})(?:[.)）、．](?!\d{1,3}\b(?! ?\w))(?!\d+[kK万])|\ufe0f?\u20e3)"
    r"|[(（](?P<bracketed>\d{1,3})[)）]"
    r"|(?P<sign>[①-⑳⑴-⒛❶-❿🥇🥈🥉])|[一二三四五六七八九十]、|[a-zA-Z]\)|\[[ xX]?\]"
    rf"|[-–—•·・*+>#|~\s{EMOJI}]"
)
_MEDALS = "🥇🥈🥉"


def numbered(*lists: str) -> dict[str, int]:
    return {word: number for words in lists for number, word in enumerate(words.split(), 1)}


NUMERALS = numbered("一 二 三 四 五 六 七 八 九", "壹 两", "壹 贰 叁 肆 伍 陆")
CARDINALS = numbered(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
) | {"twenty": 20, "thirty": 30, "thirty-two": 32, "thirty two": 32}
_TENS = re.compile(r"([一二三四五六七八九]?)十([一二三四五六七八九]?)")

_CURRENCY_BEFORE = (
    r"(?:nt|us|hk|s|a|c)?\$|[₱¥€£₩₹฿]|(?<![a-z])(?:php|rmb|cny|ntd|twd|usd|hkd|sgd|myr|eur|rm|p)\.?"
)
_CURRENCY_AFTER = r"元|块钱|圆|[₱€$]|(?:pesos?|php|dollars?|yuan|rmb|ntd|usd|euros?)(?![a-z])"
_AMOUNT = (
    r"(?:\d{1,3}(?:[,. ']\d{3}(?!\d))+|\d+)(?:[.,]\d+)?(?:k(?![a-z])|[百千万])?"
    r"|[一二两三四五六七八九][十百千万]"
)
MONEY = rf"(?:(?:{_CURRENCY_BEFORE}) ?(?:{_AMOUNT})元?|(?<![\d.,])(?:{_AMOUNT}) ?(?:{_CURRENCY_AFTER}))"
_VALUE = re.compile(rf"({_CURRENCY_BEFORE})? ?({_AMOUNT}) ?({_CURRENCY_AFTER}|块)?")
_SCALES = {"十": 10, "百": 100, "k": 1000, "千": 1000, "万": 10_000}
_SIGNS = {"p": "₱", "php": "₱", "peso": "₱", "dollar": "$", "euro": "€"} | dict.fromkeys(
    ("块钱", "块", "圆", "yuan"), "元"
)

TOTAL = r"(?:(?:grand |sub[ -]?)?totals?|sum|[合总小共] ?计|总数量?|总共|一共|汇总)"
_HEADING_PART = re.compile(r"[a-z#][a-z# ]*|[\u4e00-\u9fff]+")


@lru_cache(maxsize=20_000)
def _fold_letter(letter: str) -> str:
    parts = [part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part)]
    return parts[0].lower()[0].translate(_SIMPLIFIED) if len(parts) == 1 else letter


def fold(text: str) -> str:
    """Lower case, Simplified, half width and without accents. Each letter keeps its place."""
    return text.lower() if text.isascii() else "".join(map(_fold_letter, text))


def normalise(text: str) -> str:
    """A cell, ready to be compared with words."""
    if len(text) > _LONGEST_WORD:
        return ""
    if re.fullmatch(r"\d(\.\d+)?[Ee]\+\d\d?", text):  # a cell formatted as Scientific
        return f"{float(text):.15g}"
    return fold(text).strip(" '")


def strip_marks(line: str) -> tuple[str, int | None]:
    """A line without its bullet, emoji or number, and that number."""
    number, at = None, 0
    while mark := _MARK.match(line, at):
        if digits := mark["number"] or mark["bracketed"]:
            if number is not None:
                break
            number = int(digits)
        elif sign := mark["sign"]:
            number = _MEDALS.find(sign) + 1 or int(unicodedata.numeric(sign))
        at = mark.end()
    return line[at:], number


def whole_number(word: str) -> int | None:
    """In digits, or in English or Chinese words."""
    if word.isdecimal():
        return int(word)
    if tens := _TENS.fullmatch(word):
        return 10 * NUMERALS.get(tens[1], 1) + NUMERALS.get(tens[2], 0)
    return NUMERALS.get(word) or CARDINALS.get(word)


def parse_value(text: str) -> tuple[float, str] | None:
    """An amount and its currency, if it has one. "1.000" is one or a thousand, so it is not taken."""
    found = _VALUE.fullmatch(normalise(text))
    if not found:
        return None
    digits, scale = found[2].rstrip("".join(_SCALES)), _SCALES.get(found[2][-1], 1)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        return None
    if re.fullmatch(r"[\d. ']+,\d{1,2}|\d+(\.\d{3}){2,}", digits):  # a decimal comma, or points for thousands
        digits = digits.replace(".", "").replace(",", ".")
    digits = re.sub(r"[, ']", "", digits)
    if digits.count(".") > 1:
        return None
    sign = (found[1] or found[3] or "").removesuffix(".").removesuffix("s")
    return round((NUMERALS.get(digits) or float(digits)) * scale, 2), _SIGNS.get(sign, sign.upper())


def currencies_in(heading: str) -> set[str]:
    """As in "Price (PHP)"."""
    signs = re.findall(r"[(/] ?([^()]+)", normalise(heading))
    values = (parse_value(f"{sign}1") or parse_value(f"1{sign}") for sign in signs)
    return {value[1] for value in values if value and value[1]}


@cache
def _template_headings(roles: tuple[Role, ...]) -> dict[str, Role]:
    return {normalise(translate(f"csv.{role}", tag)): role for tag in languages() for role in roles}


def roles_headed(
    text: str, patterns: Mapping[Role, Sequence[str]], template: tuple[Role, ...]
) -> dict[Role, int]:
    """The roles that a cell could be the heading of, each with the index of its first pattern that fits.

    The headings of the `template` are known in every language that the page has.
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text)
    plain = re.sub(r"(?<![a-z]) | (?![a-z#])", "", normalise(spaced).replace(".", "").replace("-", " "))
    for part in _HEADING_PART.findall(plain):  # "Item (pcs)" heads the items
        roles = {
            role: vagueness
            for role, each in patterns.items()
            for vagueness, pattern in reversed(list(enumerate(each)))
            if re.fullmatch(pattern, part.strip())
        }
        if roles:
            return roles
    role = _template_headings(template).get(normalise(text))
    return {role: 0} if role else {}


def is_ditto(text: str) -> bool:
    return normalise(text) in ('"', "〃", "”", "同上", "ditto", "same")
