"""Bytes to text.

Excel saves CSV in the computer's own code page and does not say which. General detectors need
more text than a prize list has, so each reading is costed by how unlikely its characters are here.
"""

import codecs
import re
from contextlib import suppress

from dicehall.spreadsheets.problems import ReadError, ReadWarning

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = (("GB18030", "gb18030"), ("Big5", "cp950"), ("Big5", "big5hkscs"), ("Windows-1252", "cp1252"))

# Costs are roughly bits of surprise for one character.
_FAMILIAR, _COMMON, _UNCOMMON, _RARE = 8, 13, 18, 26
_IN_A_LATIN_WORD = 8  # what an accent and the letter after it look like when misread as Chinese
_CLEAR_MARGIN = 8
_SAMPLE_CHARACTERS = 2_000

_FAMILIAR_CHINESE = frozenset(
    "一二三四五六七八九十等奖獎项項品名称稱数數量级級别別状狀元对對堂红紅进進举舉秀合计計总總个個份"
    "月饼餅礼禮盒券卡包袋箱瓶罐套件茶叶葉酒米油面麵糖果水奶蛋糕肉香皂纸紙巾毛牙膏刷洗衣发髮沐浴露液"
    "电電视視机機风風扇饭飯锅鍋壶壺杯碗盘盤伞傘笔筆本书書灯燈笼籠玩具手耳表錶被枕保温溫现現金购購物"
    "大小中秋家用子，、（）：　"
)
_FAMILIAR_LATIN = frozenset("àáâãäåæçèéêëíîïñóôõöøúûüßœÉÑÄÖÜ‘’“”–—…€£¥×°®™\xa0")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_LATIN = re.compile(r"[a-z]")  # capitals stand beside Chinese often: T恤, USB線
_UTF8_BY_ACCIDENT = re.compile(r"[\u0080-\u07ff]{0,3}[\u0250-\u07ff]")  # 茅台 in GB18030 is also valid UTF-8
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def decode(data: bytes) -> tuple[str, list[ReadWarning]]:
    """The text, and a warning if another encoding might have been meant."""
    text, warnings = _decode(data)
    text = _TERMINAL_COLOUR.sub("", text).rstrip("\x00\x1a")  # padding, and the end mark of DOS
    if len(_CONTROL.findall(text)) * 20 > len(text):
        raise ReadError("not_a_spreadsheet")
    if "\x00" in text:
        raise _damage_at("\x00", text)
    return text, warnings


def _damage_at(character: str, text: str) -> ReadError:
    return ReadError("damaged_text", row=len(re.split(r"\r\n?|\n", text.partition(character)[0])))


def _decode(data: bytes) -> tuple[str, list[ReadWarning]]:
    codec = _unicode_codec(data)
    if codec is None:
        return _decode_by_likeliest_code_page(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        raise _damage_at("\ufffd", data.decode(codec, "replace")) from None
    doubtful = codec == "utf-8" and _UTF8_BY_ACCIDENT.fullmatch("".join(_NOT_ASCII.findall(text)))
    return text, [ReadWarning("guessed_encoding", encoding="UTF-8")] if doubtful else []


def _unicode_codec(data: bytes) -> str | None:
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return codec
    body = data.rstrip(b"\x00")
    even, odd = body[::2].count(0), body[1::2].count(0)
    if max(even, odd) > max(2 * min(even, odd), len(body) / 16):
        return "utf-16-be" if even > odd else "utf-16-le"
    # A few bad bytes among much good UTF-8 are damage, and no sign of a code page.
    bad = data.decode("utf-8", "replace").count("\ufffd") - data.count("\ufffd".encode())
    good = len(_NOT_ASCII.findall(data.decode("utf-8", "ignore")))
    return "utf-8" if good >= 4 * bad else None


def _decode_by_likeliest_code_page(data: bytes) -> tuple[str, list[ReadWarning]]:
    readings: dict[str, str] = {}
    for name, codec in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            readings.setdefault(name, data.decode(codec))
    if not readings:
        raise ReadError("unknown_encoding")
    costs = {name: _costs(text, name) for name, text in readings.items()}
    best, *others = sorted(costs, key=lambda name: sum(costs[name]))
    cost = sum(costs[best])
    close = any(sum(costs[other]) - cost < _CLEAR_MARGIN for other in others)
    strange = cost > (_COMMON + 1) * len(costs[best])
    return readings[best], [ReadWarning("guessed_encoding", encoding=best)] if close or strange else []


def _costs(text: str, code_page: str) -> list[int]:
    """The cost of each character beyond ASCII, up to the size of the sample."""
    cost = _latin_cost if code_page == "Windows-1252" else _chinese_cost
    found = zip(_NOT_ASCII.finditer(text), range(_SAMPLE_CHARACTERS), strict=False)
    return [cost(at[0], text[at.start() - 1 : at.start()], text[at.end() : at.end() + 1]) for at, _ in found]


def _latin_cost(char: str, before: str, after: str) -> int:
    crowded = not before.isascii() or not after.isascii()
    return (_FAMILIAR if char in _FAMILIAR_LATIN else _UNCOMMON) + (_FAMILIAR if crowded else 0)


def _chinese_cost(char: str, before: str, after: str) -> int:
    if char in _FAMILIAR_CHINESE:
        return _FAMILIAR
    # Both standards list their everyday characters first.
    simplified, traditional = char.encode("gb2312", "ignore"), char.encode("big5", "ignore")
    if b"\xb0" <= simplified < b"\xd8":
        cost = _COMMON
    elif b"\xa4\x40" <= traditional < b"\xc6\x7f":
        cost = _COMMON + 1
    else:
        cost = _UNCOMMON if simplified else _RARE
    return cost + _IN_A_LATIN_WORD * len(_LATIN.findall(before + after))
