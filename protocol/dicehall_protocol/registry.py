"""The one list of games on the server's side. Each package finds a game's part by its name."""

from functools import reduce
from importlib import import_module
from importlib.util import find_spec
from operator import or_
from types import ModuleType
from typing import Any

GAMES = ["five_dice", "mooncake"]


def game_modules(package: str) -> dict[str, ModuleType]:
    """By game, its module in this package, if it has one there."""
    paths = {game: f"{package}.{game}" for game in GAMES}
    return {game: import_module(path) for game, path in paths.items() if find_spec(path)}


def union_of(base: type, *shared: str, without: type | tuple[()] = ()) -> Any:
    """Every subclass of `base` that the games, or these shared modules, define."""
    modules = [*map(import_module, shared), *game_modules("dicehall_protocol").values()]
    found = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
    return reduce(or_, [kind for kind in found if base in kind.__mro__[1:] and not issubclass(kind, without)])
