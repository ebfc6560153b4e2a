"""The committed files that are made from something else. `scripts/generate` writes them."""

import json
import pkgutil
import subprocess
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

import dicehall_protocol
from dicehall_protocol import base, messages, mooncake, refusals
from scripts.constants import constants

ROOT = Path(__file__).parent.parent
NOTICE = "Made by scripts/generate. Do not edit."

ALIASES = {
    "ToServer": messages.ToServer,
    "ToClient": messages.ToClient,
    "AnyEvent": messages.AnyEvent,
    "AnyTable": messages.AnyTable,
    "Settings": messages.Settings,
    "Code": refusals.Code,
    "Level": base.Level,
    "Phase": base.Phase,
    "Hand": base.Hand,
    "Rules": mooncake.Rules,
    "Stage": mooncake.Stage,
    "Contest": mooncake.Contest,
    "Decider": mooncake.Decider,
}


def structs() -> list[type[msgspec.Struct]]:
    """Every struct that is sent as it is, rather than being the base of others."""
    names = sorted(module.name for module in pkgutil.iter_modules(dicehall_protocol.__path__))
    modules = [import_module(f"dicehall_protocol.{name}") for name in names]
    found = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, msgspec.Struct)
        and value.__module__ == module.__name__
    ]
    bases = {parent for struct in found for parent in struct.__bases__}
    return [struct for struct in found if struct not in bases]


def schema() -> dict[str, Any]:
    described, named = msgspec.json.schema_components([*ALIASES.values(), *structs()])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": NOTICE,
        "title": "Message",
        "anyOf": [{"$ref": "#/$defs/ToServer"}, {"$ref": "#/$defs/ToClient"}],
        "$defs": dict(zip(ALIASES, described, strict=False)) | named,
    }


def declarations() -> str:
    """The schema as TypeScript. A field with a default is optional only where it may be left out."""
    source: dict[str, Any] = {"title": "Protocol", "type": "object", "$defs": schema()["$defs"]}
    for struct in structs():
        described = source["$defs"][struct.__name__]
        if not issubclass(struct, base.Command) and not struct.__struct_config__.omit_defaults:
            described["required"] = list(described["properties"])
    for name, described in source["$defs"].items():
        described["title"] = "GameRecord" if name == "Record" else name  # TypeScript has a Record
    command = [
        str(ROOT / "node_modules/.bin/json2ts"),
        "--unreachableDefinitions",
        "--no-additionalProperties",
        "--ignoreMinAndMaxItems",
        f"--bannerComment=// {NOTICE}",
    ]
    return subprocess.check_output(command, input=json.dumps(source), encoding="utf-8")


def files() -> dict[Path, str]:
    return {
        ROOT / "protocol/schema.json": json.dumps(schema(), indent=1) + "\n",
        ROOT / "client/protocol.d.ts": declarations(),
        ROOT / "client/constants.js": f"// {NOTICE}\n{constants(ROOT / 'client')}",
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8")
