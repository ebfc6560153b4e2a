"""A record as a file."""

import json
from typing import Any

import msgspec

from dicehall_protocol.codec import encode
from dicehall_protocol.record import FORMAT, Record

_ONE_A_LINE = ("players", "salts", "entries")


class Unreadable(Exception):
    """The file is not a record that this release can read."""


def dumps(record: Record) -> bytes:
    """JSON with one entry a line, which suits both eyes and grep."""
    fields = []
    members = msgspec.structs.asdict(record)
    for name in sorted(members, key=lambda name: name == "entries"):  # the long list goes last
        value = members[name]
        listed = name in _ONE_A_LINE and value
        text = b"[\n%s\n]" % b",\n".join(map(encode, value)) if listed else encode(value)
        fields.append(b"%s: %s" % (encode(name), text))
    return b"{\n%s\n}\n" % b",\n".join(fields)


def loads(data: bytes) -> Record:
    """Reads UTF-8, UTF-16 or UTF-32, with a BOM or without: a shell or an editor may have saved the file."""
    try:
        document = json.loads(data, object_pairs_hook=_each_key_once)
        _require_known_format(document)
        # Through bytes again, to refuse the lone surrogates that only `json` lets in.
        return msgspec.json.decode(encode(document), type=Record)
    except RecursionError:
        raise Unreadable("its JSON is nested too deeply.") from None
    except UnicodeError:
        raise Unreadable("it is not Unicode text.") from None
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is not JSON ({error}).") from None
    except msgspec.DecodeError as error:
        raise Unreadable(f"{error}.") from None
    except ValueError:
        raise Unreadable("it holds a number with too many digits.") from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a person might read one value while the check reads the other."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise Unreadable("an object in it has the same key twice.")
    return members


def _require_known_format(document: object) -> None:
    version = document.get("format") if isinstance(document, dict) else None
    if not isinstance(version, int) or version < 1:
        raise Unreadable('it is JSON, but has no "format" number as a Dicehall record does.')
    if version > FORMAT:
        raise Unreadable(
            f"this release reads format {FORMAT}, and the file has a newer one. Upgrade Dicehall."
        )
