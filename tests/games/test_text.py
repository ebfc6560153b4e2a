import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.games.text import bot_names, distinct_name, look_of, tidy
from dicehall_protocol import Refused

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "陈美玲",
        "ليلى",
        "می\u200cنا",
        "<b>Al</b>",
        "=1+1",
        "O'Neil",
        FAMILY,
        SCOTLAND,
        "❤\ufe0f",
        "🫩",
        "x" * 24,
    ],
)
def test_any_script_emoji_or_markup_is_kept_as_typed(name):
    assert distinct_name(name, []) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mei \t\n Ling\u3000", "Mei Ling"),
        ("\u202eMei\u2066", "Mei"),
        ("M\x00e\x1bi\u200b\ufeff", "Mei"),
        ("Jose\u0301", "José"),
        ("Jose\u200b\u0301", "José"),
        ("\u3164Mei\u2800", "Mei"),
    ],
)
def test_what_cannot_be_seen_is_dropped(typed, kept):
    assert tidy(typed) == kept


@pytest.mark.parametrize(
    "name", ["", " \t", "\u200b", "\u200d", "\u3164", "\u2800", "\u115f\u1160", "\u0301", "\ufe0f", "\ue000"]
)
def test_a_name_that_cannot_be_seen_is_refused(name):
    with pytest.raises(Refused) as refused:
        distinct_name(name, [])
    assert refused.value.code == "blank_name"


def test_a_long_name_is_refused_and_not_cut():
    with pytest.raises(Refused, match="24") as refused:
        distinct_name("x" * 25, [])
    assert refused.value.code == "long_name"


@pytest.mark.parametrize(
    "twin", ["Mei", "MEI", "Ｍｅｉ", "Me\u200di", "Mei\ufe0f", "M\u034fei", "Mei \u200d", "Mei\U000e0100"]
)
def test_a_name_that_looks_like_another_is_numbered(twin):
    assert distinct_name(twin, [look_of("Mei")]) == f"{twin} (2)"


def test_a_number_already_in_use_is_passed_over():
    assert distinct_name("Mei", [look_of("Mei"), look_of("mei (2)")]) == "Mei (3)"


def test_no_bot_takes_a_name_in_use():
    names = bot_names(["pip", "Clover"])
    assert [next(names) for _ in range(5)] == ["Tumble", "Maple", "Pebble", "Willow", "Pip 2"]


@given(st.text())
def test_tidy_text_is_one_line_that_stays_as_it_is(text):
    line = tidy(text)
    assert len(line.splitlines()) <= 1
    assert tidy(line) == line
