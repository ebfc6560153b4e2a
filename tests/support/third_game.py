"""A copy of the source to which a third game is added, the way that docs/architecture.md says."""

import os
import shutil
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
