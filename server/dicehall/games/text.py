"""Names and chat: any script, emoji or markup is kept as text; what cannot be seen is not."""

import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import count

from dicehall_protocol import Refused
from dicehall_protocol.base import MAX_GUESTS, MAX_NAME

_BOT_NAMES = ("Pip", "Tumble", "Clover", "Maple", "Pebble", "Willow")
# Unicode files these as letters or symbols, yet they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
# Emoji sequences, flags and some scripts need these. Other format characters can reorder a page.
_JOINERS = frozenset("\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080))))
# These only choose between forms of the character before.
_SELECTORS = frozenset(
    map(
        chr, (0x34F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
    )
)
_UNSEEN = _JOINERS | _SELECTORS
_NEW_EMOJI = range(0x1F000, 0x1FB00)  # some are younger than Python's tables


def tidy(text: str) -> str:
    """One trimmed line, which is empty if nothing in it can be seen."""
    kept = (
        " " if char in _BLANKS else char
        for char in text
        if char.isspace() or char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf")
    )
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    return line if any(map(_visible, line)) else ""


def distinct_name(typed: str, taken: Container[str]) -> str:
    """`taken` holds the looks of the other names."""
    name = tidy(typed)
    if not name:
        raise Refused("blank_name", "A name needs at least one character that can be seen.")
    if len(name) > MAX_NAME:
        raise Refused("long_name", f"A name can have at most {MAX_NAME} characters.", most=MAX_NAME)
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if look_of(candidate) not in taken)


def bot_names(others: Iterable[str]) -> Iterator[str]:
    taken = set(map(look_of, others))
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _BOT_NAMES)
    return (name for name in names if look_of(name) not in taken)


def _visible(char: str) -> bool:
    return ord(char) in _NEW_EMOJI or unicodedata.category(char)[0] in "LNPS"


@lru_cache(maxsize=4 * MAX_GUESTS)  # a room's index is built again after every lost race
def look_of(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    seen = unicodedata.normalize("NFKC", "".join(char for char in name if char not in _UNSEEN))
    return " ".join(seen.casefold().split())
