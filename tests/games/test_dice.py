"""The derivation, held against docs/fair-dice.md and against a second implementation of that page."""

import hashlib
import hmac
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.games import dice

PAGE = (Path(__file__).parents[2] / "docs" / "fair-dice.md").read_text(encoding="utf-8")
VECTOR = dict(re.findall(r"^(seed|hash|salts|key) +(.+)$", PAGE, re.MULTILINE))
ROWS = re.findall(r"^\| (\d+) \| (\d+) \| `(\w+)` \| (\d{6}) \| (\d+) \|$", PAGE, re.MULTILINE)


def u32(number):
    return number.to_bytes(4, "big")


def sign(key, message):
    return hmac.new(key, message, hashlib.sha256).digest()


def page_key(seed, salts):
    return sign(seed, b"".join(u32(len(salt.encode())) + salt.encode() for salt in salts))


def page_stream(key, table, number):
    return b"".join(sign(key, u32(table) + u32(number) + u32(block)) for block in range(3))


def page_roll(stream):
    used = [at for at, byte in enumerate(stream) if byte <= 251][:6]
    spills = [byte % 100 for byte in stream[used[-1] + 1 :] if byte <= 199]
    return tuple(stream[at] % 6 + 1 for at in used), spills[0]


def test_the_vectors_hash_and_key_follow_from_its_seed_and_salts():
    seed, salts = VECTOR["seed"], VECTOR["salts"].split()
    assert dice.seal(seed) == hashlib.sha256(bytes.fromhex(seed)).hexdigest() == VECTOR["hash"]
    assert dice.mix(seed, salts) == page_key(bytes.fromhex(seed), salts).hex() == VECTOR["key"]


def test_the_vectors_rolls_follow_from_its_key():
    assert len(ROWS) == 5
    for table, number, begins, faces, spill in ROWS:
        stream = page_stream(bytes.fromhex(VECTOR["key"]), int(table), int(number))
        assert stream.hex().startswith(begins)
        stated = tuple(map(int, faces)), int(spill)
        assert dice.draw(VECTOR["key"], int(table), int(number)) == page_roll(stream) == stated


@given(
    st.binary(min_size=32, max_size=32), st.lists(st.text()), st.integers(1, 999), st.integers(1, 2**32 - 1)
)
def test_a_checker_written_from_the_page_gets_the_servers_dice(seed, salts, table, number):
    expected = page_roll(page_stream(page_key(seed, salts), table, number))
    assert dice.draw(dice.mix(seed.hex(), salts), table, number) == expected


def test_the_stream_goes_on_into_the_next_block(monkeypatch):
    """No key can be found whose first block is all skipped, so the blocks are made up."""
    blocks = {u32(7) + u32(9) + u32(0): b"\xff" * 30 + b"\0\1", u32(7) + u32(9) + u32(1): bytes(range(2, 34))}
    monkeypatch.setattr(dice, "_hmac", lambda key, message: blocks[message])
    assert dice.draw(VECTOR["key"], 7, 9) == ((1, 2, 3, 4, 5, 6), 6)


@pytest.mark.parametrize("other", [["a", "bc"], ["abc"], ["c", "ab"], ["ab", "c", ""], []])
def test_different_lists_of_salts_give_different_keys(other):
    assert dice.mix(VECTOR["seed"], ["ab", "c"]) != dice.mix(VECTOR["seed"], other)


def test_faces_and_spills_are_uniform():
    draws = [dice.draw(VECTOR["key"], 1, number) for number in range(1, 30_001)]

    def chi_square(values, kinds):
        counts = Counter(values)
        assert set(counts) == set(kinds)
        mean = counts.total() / len(kinds)
        return sum((count - mean) ** 2 / mean for count in counts.values())

    # The bounds are those that fair dice pass 999 times in 1,000.
    assert chi_square((face for draw in draws for face in draw.faces), range(1, 7)) < 20.5
    assert chi_square((draw.spill for draw in draws), range(100)) < 148.2
