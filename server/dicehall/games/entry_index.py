"""Finds a guest list's entries by what a guest types.

Case, accents, punctuation and the order of the words never matter. A part of a name finds nothing
without the entry's number, or a stranger could read the list by trying common names.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from dicehall.games.text import look_of
from dicehall_protocol.guest_list import MAX_LISTED_NAME, GuestEntry

_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_WORD = re.compile(rf"[{_HAN}]+|[^ {_HAN}]+")
_IS_HAN = re.compile(f"[{_HAN}]").match
# Marks that people leave out: accents, Hebrew and Arabic vowels, and those that choose a character's form.
_OPTIONAL = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_STROKES = str.maketrans("đłø\u0131", "dloi")  # accents that Unicode does not take apart


class EntryIndex:
    def __init__(self, entries: Sequence[GuestEntry]) -> None:
        self._entries = entries
        self._by_name: dict[str, list[int]] = {}
        self._by_number: dict[str, list[int]] = {}
        self._indexed = 0
        self.has_numbers = any(entry.number for entry in entries)

    def build(self, most: int) -> bool:
        """Index so many more entries, and say whether any are left. A search first indexes the rest."""
        for at in range(self._indexed, min(self._indexed + most, len(self._entries))):
            entry, self._indexed = self._entries[at], at + 1
            for key in {key for form in _forms(_words(entry.name)) for key in _keys(form)}:
                self._by_name.setdefault(key, []).append(at)
            if entry.number:
                self._by_number.setdefault(plain_number(entry.number), []).append(at)
        return self._indexed < len(self._entries)

    def named(self, name: str) -> list[int]:
        """The entries of this name, whatever their numbers."""
        self.build(len(self._entries))
        return sorted({at for key in _keys(_words(name)) for at in self._by_name.get(key, ())})

    def numbered(self, number: str) -> list[int]:
        self.build(len(self._entries))
        return self._by_number.get(plain_number(number), [])

    def confirmed(self, name: str, number: str) -> list[int]:
        """The entries that someone may be, who gives this name and number."""
        named, numbered = self.named(name), self.numbered(number)
        return (
            sorted({*named}.intersection(numbered))
            or [at for at in numbered if _resembles(name, self._entries[at].name)]
            or [at for at in named if not self._entries[at].number]
        )


def spellings(name: str) -> set[str]:
    """One or two keys, which respacing a name or moving its surname keeps. Anagrams do not share them."""
    return {min(_rotations(key[:MAX_LISTED_NAME])) for key in _keys(_words(name))}


def plain_number(number: str) -> str:
    """Without separators, or the leading zeros that spreadsheets and people drop."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", "".join(_words(number)))


def _words(text: str) -> list[str]:
    """Any other mark is part of its word, as the vowels of Thai and Hindi are."""
    plain = _OPTIONAL.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_STROKES)
    spaced = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain)
    return _WORD.findall(spaced) or [look_of(text)]


def _forms(words: list[str]) -> list[list[str]]:
    """A name that is listed in two scripts may be typed in either."""
    parts = [word for word in words if _IS_HAN(word)], [word for word in words if not _IS_HAN(word)]
    return [words, *filter(_is_specific, parts)]


def _keys(words: list[str]) -> set[str]:
    return {"".join(words), "".join(sorted(words))}


def _is_specific(words: list[str]) -> bool:
    """Whether they are more than a surname, or a given name, alone."""
    return sum(len(word) if _IS_HAN(word) else len(word) > 1 for word in set(words)) >= 2


def _resembles(typed: str, listed: str) -> bool:
    """The surname may be at the other end of a name that is spaced differently, or a word may be missing."""
    words, whole = _words(typed), _words(listed)
    turned = _rotations(_pieces(words)) & _rotations(_pieces(whole))
    return bool(turned) or (_is_specific(words) and {*words} <= {*whole})


def _pieces(words: list[str]) -> list[str]:
    """Chinese has no space after the surname, so each character is a piece."""
    return [piece for word in words for piece in (word if _IS_HAN(word) else [word])]


def _rotations(pieces: Sequence[str]) -> set[str]:
    whole = "".join(pieces)
    return {whole[at:] + whole[:at] for at in accumulate(map(len, pieces), initial=0)}
