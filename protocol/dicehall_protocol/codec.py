"""JSON in and out. Whatever cannot be decoded is refused by name."""

from typing import Any, TypeVar

import msgspec

from dicehall_protocol.base import Command
from dicehall_protocol.messages import ToServer
from dicehall_protocol.refusals import Code, Refused

T = TypeVar("T")

encode = msgspec.json.Encoder().encode
_commands: msgspec.json.Decoder[Any] = msgspec.json.Decoder(ToServer)


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str, code: Code = "bad_message") -> T:
    try:
        return decoder.decode(data)
    except RecursionError:
        raise Refused(code, "The JSON is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        # The cause may quote the input, which may be long.
        raise Refused(code, str(error)[:200]) from None


def decode_command(frame: bytes | str) -> Command:
    command: Command = decode(_commands, frame)
    return command
