"""What holds every room together knows a game only by its manifest."""

import re
from pathlib import Path

import pytest

CLIENT = Path(__file__).parents[2] / "client"
GAMES = dict(re.findall(r'as (\w+) } from "\./([\w-]+)/game\.js"', (CLIENT / "games.js").read_text("utf-8")))


def scripts_in(folder):
    found = {path.relative_to(CLIENT): path.read_text("utf-8") for path in (CLIENT / folder).rglob("*.js")}
    assert found
    assert GAMES
    return found.items()


@pytest.mark.parametrize("folder", ["home", "net", "record", "room", "ui"])
def test_the_shared_folders_name_no_game(folder):
    names = re.compile("|".join(game.replace("_", ".?") for game in GAMES), re.IGNORECASE)
    assert [(path, name) for path, text in scripts_in(folder) for name in names.findall(text)] == []


def test_the_partys_screens_leave_a_tables_stages_and_words_to_its_game():
    known = re.compile("|".join([r"\.stage\b(?!\()", r"\.contest\b", *(rf"\b{game}\." for game in GAMES)]))
    assert [(path, name) for path, text in scripts_in("party") for name in known.findall(text)] == []


@pytest.mark.parametrize("folder", ["party", *GAMES.values()])
def test_no_other_folder_imports_from_a_games(folder):
    imports = re.compile(rf'"[./]+/({"|".join(GAMES.values())})/')
    assert [(path, name) for path, text in scripts_in(folder) for name in imports.findall(text)] == []
