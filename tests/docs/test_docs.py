"""The manual's example runs, its lists are whole, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from dicehall.cli.serve import serve
from dicehall.web.routes import five_dice, guest_list, lists, mooncake, pictures, push, rooms
from dicehall_protocol.messages import AnyEvent, ToClient, ToServer
from dicehall_protocol.refusals import Code
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
PROTOCOL = (ROOT / "docs/protocol.md").read_text()


def test_the_example_client_plays_a_game(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)
    with Server(tmp_path) as server:
        printed = subprocess.check_output([sys.executable, "-c", example, server.url], text=True, timeout=60)
    assert printed in ("I won.\n", "A bot won.\n")


def test_the_protocol_page_names_every_message_refusal_and_route():
    tags = [
        struct.__struct_config__.tag for union in (ToServer, ToClient, AnyEvent) for struct in get_args(union)
    ]
    assert [name for name in (*tags, *get_args(Code)) if not re.search(rf"`{name}[` ]", PROTOCOL)] == []
    paths = [
        route.path
        for module in (rooms, lists, guest_list, push, pictures, five_dice, mooncake)
        for route in module.ROUTES
    ]
    ends = [re.sub(r"/\{\w+\}$", "", path).rpartition("/")[2] for path in paths]
    assert [end for end in ends if end not in PROTOCOL] == []


def test_the_hosting_page_gives_every_flag_with_its_default():
    hosting = (ROOT / "docs/hosting.md").read_text()
    for option in serve.params:
        (row,) = re.findall(rf"^\| `{option.opts[0]}[` ].*", hosting, re.MULTILINE)
        if type(option.default) in (int, str):
            assert f"| {option.default} |" in row


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


@pytest.mark.parametrize("name", ["playing", "one-bowl", "party", "prizes"])
def test_a_label_in_bold_is_on_some_screen(name):
    """Bold text that begins with a capital and has no punctuation at its end is a label."""
    labels = re.findall(r"\*\*([A-Z][^*]*\w)\*\*", (ROOT / f"docs/{name}.md").read_text().replace("\n", " "))
    words = (ROOT / "client/locales/en.json").read_text().replace("{name}", "Ben").replace(" {time}", "")
    assert labels
    assert [label for label in labels if f'"{" ".join(label.split())}"' not in words] == []
