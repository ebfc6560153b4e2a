"""The commonest WebSocket frames (RFC 6455, section 5.2). Every other frame is left to the library."""

from functools import lru_cache

from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]

_WHOLE_TEXT = 0x81  # the first byte of a text frame that is a message by itself
_MASKED = 0x80  # in the second byte, whose other bits are the length
_TWO_BYTE_LENGTH = 126  # in place of a length. Above it, the length has eight bytes.
_HEADER_BYTES = 6  # of a short frame from a client, with its mask


def short_text(data: bytes) -> bytes | None:
    """The message, if these bytes are exactly one text frame from a client, with a one-byte length."""
    length = len(data) - _HEADER_BYTES
    if 0 < length < _TWO_BYTE_LENGTH and data[0] == _WHOLE_TEXT and data[1] == _MASKED | length:
        return apply_mask(data[_HEADER_BYTES:], data[2:_HEADER_BYTES])
    return None


def is_whole_frames(data: bytes) -> bool:
    """Whether bytes that begin at a client's frame also end with one. For frames of 64 KB it says no."""
    at = 0
    while at + _HEADER_BYTES <= len(data) and (length := data[at + 1] & ~_MASKED) <= _TWO_BYTE_LENGTH:
        if length == _TWO_BYTE_LENGTH:
            length = 2 + int.from_bytes(data[at + 2 : at + 4])
        at += _HEADER_BYTES + length
    return at == len(data)


@lru_cache(maxsize=1)  # a broadcast sends one message many times in a row
def text_frame(message: bytes) -> bytes:
    length = len(message)
    if length < _TWO_BYTE_LENGTH:
        return b"%c%c%b" % (_WHOLE_TEXT, length, message)
    if length < 1 << 16:
        return b"%c%c%b%b" % (_WHOLE_TEXT, _TWO_BYTE_LENGTH, length.to_bytes(2), message)
    return Frame(Opcode.TEXT, message).serialize(mask=False)
