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


def too_new(script):
    command = ["node", ROOT / "tests/client/too-new.js"]
    return set(subprocess.check_output(command, input=script, encoding="utf-8").split())


def test_the_client_calls_nothing_that_an_old_browser_lacks_without_asking_first():
    planted = "structuredClone(a); AbortSignal.timeout(1); b.showPopover(); c.showModal(); new Highlight"
    assert too_new(planted) == {"structuredClone", "AbortSignal.timeout", "showPopover", "Highlight"}

    paths = [*(ROOT / "client/dist").glob("*.js"), ROOT / "client/dist/index.html"]
    asked_for_first = {"share", "canShare", "vibrate", "requestFullscreen", "exitFullscreen", "moveBefore"}
    namesakes = {"maximize"}  # ours is Intl.Locale's, and not the window's
    assert too_new("\n".join(path.read_text("utf-8") for path in paths)) <= asked_for_first | namesakes
