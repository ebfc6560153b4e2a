import pytest

from tests.client.node import evaluate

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
    search = "each.names.filter(module.matcher(each.typed, { wholeWords: each.whole }))"
    case = {"names": NAMES, "typed": typed, "whole": whole_words}
    assert evaluate("ui/search.js", search, [case]) == [found]
