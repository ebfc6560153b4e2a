import pytest

from dicehall.rules.mooncake import PHILIPPINE, XIAMEN
from dicehall.spreadsheets.vocabulary import headings, parse_count, parse_tier


@pytest.mark.parametrize(
    ("tier", "texts"),
    [
        (
            1,
            "1|1st|Grand Prize|FIRST PRIZE|1, Grand Prize|状元|狀元",
        ),
        (1, "Zhuàngyuán|Chiong Guan|頭獎|一等奖（状元）"),
        (
            2,
            "2|2.0|02|２|2nd|Second Prize|Tier 2|#2|II|二等奖|二等獎|第2名|貳獎|2等奖",
        ),
        (2, "对堂|對堂|Duitang|Twi Theng"),
        (3, "3rd place|Prize 3|四进|四進|Sijin|Si Chin|3 - Si-chin"),
        (4, "4th|三红|三紅|Sanhong|Sam Hong|三红 Sanhong (three 4s)"),
        (5, "Fifth|二举|二舉|Erju|Di Ki"),
        (6, "6.|六|一秀|Yixiu|It Siu"),
    ],
)
def test_a_tier_has_many_spellings(tier, texts):
    assert {text: parse_tier(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), tier)


def test_a_traditional_name_follows_its_throw():
    assert [parse_tier(name, PHILIPPINE) for name in ("三红", "四进", "三等奖")] == [4, 3, 3]
    assert [parse_tier(name, XIAMEN) for name in ("三红", "四进", "三等奖")] == [3, 4, 3]


@pytest.mark.parametrize(
    "text",
    ["", "0", "7", "11", "-1", "1.5", "2.2", "1-2", "七等奖", "Prize", "Consolation", "Grand Total", "1名"],
)
def test_nothing_else_is_a_tier(text):
    assert parse_tier(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "4",
        "4.0",
        "4,00",
        "4.00E+00",
        "04",
        "４",
        "x4",
        "X 4",
        "×4",
        "4x",
        "4 pcs",
        "4pcs.",
        "4个",
        "4 份",
        "四個",
        "four",
    ],
)
def test_a_count_has_many_spellings(text):
    assert parse_count(text) == 4


def test_counts_in_chinese_numerals_run_to_tens():
    assert [parse_count(text) for text in ("两盒", "十", "十六份", "三十二")] == [2, 10, 16, 32]


@pytest.mark.parametrize(
    "text", ["", "4.5", "-4", "1.000", "2-3", "2x4", "2 dozen", "5 kg", "$4", "many", "2025-01-04"]
)
def test_a_doubtful_count_is_no_count(text):
    assert parse_count(text) is None


@pytest.mark.parametrize(
    ("role", "texts"),
    [
        ("tier", "Tier|PRIZE LEVEL|prize_tier|Rank:|奖项|獎項|等级|獎品等級|奖 项|奖项 Tier"),
        ("item", "Item|Item name|Gift|Description|Item (pcs)|奖品|獎品名稱|礼品|品名"),
        ("count", "Count|Qty.|Quantity (pcs)|No. of prizes|How many?|数量|數量（個）|份數"),
    ],
)
def test_a_heading_has_many_spellings(role, texts):
    assert [text for text in texts.split("|") if list(headings(text)) != [role]] == []
