"""The client's own translations, so that a new language needs nothing on the server."""

import json
import re
from functools import cache

from dicehall.bundle import client_directory
from dicehall_protocol import Refused

# By section and name. A text with plural forms is a dictionary of them.
_Texts = dict[str, dict[str, str | dict[str, str]]]


@cache
def _by_language() -> dict[str, _Texts]:
    paths = sorted((client_directory() / "locales").glob("*.json"))
    return {path.stem: json.loads(path.read_bytes()) for path in paths}


def languages() -> list[str]:
    return list(_by_language())


def check_language(language: str) -> None:
    if language not in languages():
        raise Refused("bad_message", f"The language must be one of {', '.join(languages())}.")


def translate(key: str, language: str, /, **params: object) -> str:
    """The text at "section.name", with each {param} filled in."""
    section, name = key.split(".")
    text = _by_language()[language][section][name]
    text = text if isinstance(text, str) else text["other"]
    return re.sub(r"\{(\w+)\}", lambda hole: str(params[hole[1]]), text)
