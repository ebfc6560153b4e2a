"""client/constants.js: what the client would otherwise have to repeat by hand."""

import json
from pathlib import Path


def languages(client: Path) -> dict[str, str]:
    """Each translation's tag, and its name for itself."""
    paths = sorted((client / "locales").glob("*.json"))
    return {path.stem: json.loads(path.read_bytes())["ui"]["languageName"] for path in paths}


def constants(client: Path) -> str:
    values = {"LANGUAGES": languages(client)}
    return "".join(
        f"export const {name} = /** @type {{const}} */ ({json.dumps(value, ensure_ascii=False)});\n"
        for name, value in values.items()
    )
