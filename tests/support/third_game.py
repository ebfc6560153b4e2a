"""A copy of the source to which a third game is added, the way that docs/architecture.md says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = ROOT / "tests/third_game/files"


def add_third_game(copy):
    """Returns the environment in which Python runs the copy."""
    for part in ("protocol", "server", "client"):
        shutil.copytree(ROOT / part, copy / part)
    added = [path.relative_to(FILES) for path in FILES.rglob("*") if path.is_file()]
    assert [path for path in added if (copy / path).exists()] == []
    shutil.copytree(FILES, copy, dirs_exist_ok=True)

    registry = copy / "protocol/dicehall_protocol/registry.py"
    registry.write_text(registry.read_text().replace("GAMES = [", 'GAMES = ["high_roll", '))
    return {"PYTHONPATH": os.pathsep.join(str(copy / part) for part in ("protocol", "server"))}


def build_client(copy, environment):
    """Add the client's registry line and the game's words to the copy. Then generate and check the types."""
    with (copy / "client/games.js").open("a") as registry:
        registry.write('export { default as high_roll } from "./high-roll/game.js";\n')
    english = copy / "client/locales/en.json"
    words = json.loads(english.read_bytes())
    for section, texts in json.loads((FILES.parent / "words.json").read_bytes()).items():
        words[section] = words.get(section, {}) | texts
    english.write_text(json.dumps(words))

    shutil.copytree(ROOT / "scripts", copy / "scripts")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    for command in (
        [sys.executable, "-m", "scripts.generated"],
        ["node", "scripts/bundle.js"],
        [copy / "node_modules/.bin/tsc"],
    ):
        subprocess.run(command, cwd=copy, env=os.environ | environment, check=True)
