import json

import pytest

from dicehall.games.record import Unreadable, dumps, loads
from tests.support.records import FIXTURES

TEXT = (FIXTURES / "banquet.json").read_text(encoding="utf-8")
RECORD = loads(TEXT.encode())


def test_a_record_is_written_with_one_entry_a_line():
    lines = [line for line in dumps(RECORD).splitlines() if line.startswith(b'{"type"')]
    assert len(lines) == len(RECORD.entries)
    assert loads(dumps(RECORD)) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_is_read_however_it_was_saved(encoding):
    assert loads(TEXT.replace("\n", "\r\n").encode(encoding)) == RECORD


def test_a_record_is_read_however_it_was_laid_out():
    assert loads(json.dumps(json.loads(TEXT), indent=4, sort_keys=True).encode()) == RECORD


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1).encode()


REFUSED = {
    "empty": (b"", "not JSON"),
    "a page": (b"<!doctype html>", "not JSON"),
    "cut short": (TEXT.encode()[:300], "not JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xfe", "not Unicode"),
    "a list": (b"[1, 2]", 'no "format"'),
    "a refusal": (b'{"code": "no_game", "message": "..."}', 'no "format"'),
    "newer": (b'{"format": 2, "all": "new"}', "Upgrade Dicehall"),
    "bare": (b'{"format": 1}', "missing required field `code`"),
    "deep": (b"[" * 200_000, "nested too deeply"),
    "deep inside": (b'{"format": 1, "entries": ' + b'{"a":' * 200_000, "nested too deeply"),
    "long number": (edited('"game": 1', '"game": ' + "9" * 100_000), "too many digits"),
    "large number": (edited('"game": 1', '"game": ' + "9" * 30), r"\$.game"),
    "not a number": (edited('"game": 1', '"game": NaN'), r"\$.game"),
    "half a character": (edited('"salts": [', r'"salts": ["\ud800",'), "not Unicode"),
    "two dice keys": (edited('"dice":', '"dice":[4,4,4,4,4,4],"dice":'), "same key twice"),
    "unknown field": (edited('"dice":', '"won":"a car","dice":'), "unknown field `won`"),
    "bad seed": (edited('"seed": "', '"seed": "z'), r"\$.seed"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_is_no_record_is_refused_with_the_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(Unreadable, match=cause):
        loads(data)
