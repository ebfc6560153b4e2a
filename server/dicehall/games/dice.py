"""Dice that anyone can check. docs/fair-dice.md specifies this derivation, which must never change."""

import hashlib
import hmac
import struct
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple


class Draw(NamedTuple):
    faces: tuple[int, ...]  # six; Five Dice takes the first five, by position
    spill: int  # 0 to 99: a die leaves the bowl if this is below the room's percentage


# From a game's key, a table's id and the roll's number at that table.
DiceSource = Callable[[str, int, int], Draw]


def seal(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def mix(seed: str, salts: Iterable[str]) -> str:
    """The game's key. Each salt follows its length, so no two lists of salts give the same bytes."""
    encoded = (salt.encode() for salt in salts)
    message = b"".join(struct.pack(">I", len(salt)) + salt for salt in encoded)
    return hmac.digest(bytes.fromhex(seed), message, "sha256").hex()


def draw(key: str, table: int, number: int) -> Draw:
    faces: list[int] = []
    block = 0
    while True:
        # Bytes beyond the last whole multiple would favour low values, so they are passed over.
        for byte in _hmac(key, struct.pack(">III", table, number, block)):
            if len(faces) < 6:
                if byte < 252:
                    faces.append(byte % 6 + 1)
            elif byte < 200:
                return Draw(tuple(faces), byte % 100)
        block += 1


def _hmac(key: str, message: bytes) -> bytes:
    mac = _keyed(key).copy()
    mac.update(message)
    return mac.digest()


@lru_cache(maxsize=4096)  # setting up an HMAC costs several times as much as using it
def _keyed(key: str) -> hmac.HMAC:
    return hmac.new(bytes.fromhex(key), digestmod="sha256")
