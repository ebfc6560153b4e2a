import json
import subprocess
from pathlib import Path

import pytest

SEARCH = (Path(__file__).parents[2] / "client/ui/search.js").as_uri()
NAMES = ["José  Li", "Guest 1", "Guest 10", "王小美", "कमल", "कोमल"]


@pytest.mark.parametrize(
    ("typed", "whole_words", "found"),
    [
        (" ", False, NAMES),
        ("ＪＯＳＥ li ", False, ["José  Li"]),
        ("小美", False, ["王小美"]),
        ("कोम", False, ["कोमल"]),
        ("guest 1", False, ["Guest 1", "Guest 10"]),
        ("guest 1", True, ["Guest 1"]),
    ],
)
def test_a_search_overlooks_case_width_accents_and_spaces(typed, whole_words, found):
    script = f"""
        import {{ matcher }} from "{SEARCH}";
        const [names, typed, wholeWords] = {json.dumps([NAMES, typed, whole_words])};
        console.log(JSON.stringify(names.filter(matcher(typed, {{ wholeWords }}))));
    """
    assert json.loads(subprocess.check_output(["node", "--input-type=module", "--eval", script])) == found
