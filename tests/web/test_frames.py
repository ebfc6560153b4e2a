"""The short cuts through WebSocket frames agree with the library."""

from itertools import product

import pytest
from websockets.frames import Frame, Opcode

from dicehall.web.frames import is_whole_frames, short_text, text_frame

LENGTHS = (0, 1, 124, 125, 126, 127, 128, 65_535, 65_536)


def from_client(length, opcode=Opcode.TEXT, **how):
    return Frame(opcode, b"x" * length, **how).serialize(mask=True)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_frame_is_written_as_the_library_writes_it(length):
    assert text_frame(b"x" * length) == Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)


@pytest.mark.parametrize("length", LENGTHS)
def test_only_a_short_frame_is_read(length):
    assert short_text(from_client(length)) == (b"x" * length if 0 < length < 126 else None)


def test_anything_but_one_whole_masked_text_is_left_to_the_library():
    whole = from_client(20)
    others = [whole[:-1], whole * 2, text_frame(b"x" * 20), from_client(20, fin=False)]
    others += [from_client(20, opcode) for opcode in (Opcode.BINARY, Opcode.CONT, Opcode.PING)]
    assert [short_text(data) for data in others] == [None] * len(others)


def test_a_read_that_ends_inside_a_frame_is_known():
    for lengths in product((0, 5, 125, 126, 300), repeat=2):
        first, second = map(from_client, lengths)
        data = first + second
        ends = [end for end in range(1, len(data) + 1) if is_whole_frames(data[:end])]
        assert ends == [len(first), len(data)]
