"""client/constants.js: what the client would otherwise have to repeat by hand."""

import json
from pathlib import Path
from types import ModuleType
from typing import get_args

import msgspec

from dicehall_protocol import base, board, push, room, spreadsheets
from dicehall_protocol.registry import game_modules


def languages(client: Path) -> dict[str, str]:
    """Each translation's tag, and its name for itself."""
    paths = sorted((client / "locales").glob("*.json"))
    return {path.stem: json.loads(path.read_bytes())["ui"]["languageName"] for path in paths}


def limits(module: ModuleType, prefix: str = "") -> dict[str, int]:
    return {prefix + name: value for name, value in vars(module).items() if name.startswith("MAX_")}


def constants(client: Path) -> str:
    values: dict[str, object] = {"LANGUAGES": languages(client), "LEVELS": get_args(base.Level)}
    values["BLANK_PLAYER"] = msgspec.to_builtins(base.Player(0, ""))
    values |= limits(base) | limits(room) | limits(board) | limits(push) | limits(spreadsheets)
    for game, module in game_modules("dicehall_protocol").items():
        values |= limits(module, f"{game.upper()}_")
    return "".join(
        f"export const {name} = /** @type {{const}} */ ({json.dumps(value, ensure_ascii=False)});\n"
        for name, value in values.items()
    )
