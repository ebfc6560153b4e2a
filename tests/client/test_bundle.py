import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_committed_bundle_is_what_the_sources_give(tmp_path):
    for script in ("bundle.js", "pictures.js"):
        subprocess.run(["node", ROOT / "scripts" / script, tmp_path / "dist"], check=True, cwd=tmp_path)
    fresh, committed = files_in(tmp_path / "dist"), files_in(ROOT / "client/dist")
    assert "main.js" in fresh
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert not stale, "run scripts/generate"
