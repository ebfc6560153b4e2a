"""What Safari needs of the client, and Chromium would never show."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

CLIENT = Path(__file__).resolve().parents[2] / "client"


def sources(suffix):
    found = {
        path: re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL)
        for path in CLIENT.rglob(f"*{suffix}")
        if path.parent.name != "vendor"
    }
    assert found
    return found.items()


def test_every_dynamic_import_waits_its_turn():
    """Of two imports at once, the second can meet a shared module that is still at its top-level await."""
    # main.js makes its one import before any other can begin.
    safe = r"\b(lazy|inTurn)\(\(\w*\) =>\s+import\("
    loose = [path for path, text in sources(".js") if "import(" in re.sub(safe, "", text)]
    assert loose == [CLIENT / "main.js"]


def test_no_modules_import_each_other():
    """In a cycle, a module can run before another's top-level await has ended."""
    graph = {
        path: {(path.parent / name).resolve() for name in re.findall(r'(?:from|import) "(\.[^"]+)";', text)}
        for path, text in sources(".js")
    }
    order = list(TopologicalSorter(graph).static_order())  # raises on a cycle
    assert order.index(CLIENT / "ui/words.js") < order.index(CLIENT / "room/open.js")


def test_no_nested_rule_starts_with_an_element_name():
    """Safari before 17.2 drops such a rule."""
    for path, text in sources(".css"):
        enclosing = []
        for before, mark in re.findall(r"([^{};]*)([{};])", text):
            if mark == "{":
                selector = before.strip()
                nested = any(not outer.startswith("@") for outer in enclosing)
                assert not (nested and selector[0].isalpha()), f"{path}: {selector}"
                enclosing.append(selector)
            elif mark == "}":
                enclosing.pop()


def test_user_select_has_its_prefix():
    for path, text in sources(".css"):
        assert text.count(" user-select:") == text.count("-webkit-user-select:"), path
