"""The rules of the design system, and what the oldest supported browsers can draw."""

import json
import re
import subprocess
from pathlib import Path

import pytest

CLIENT = Path(__file__).parents[2] / "client"
TOKENS = "ui/tokens.css"
BREAKPOINTS = {"560px", "680px", "900px", "20em"}

# Polish: a browser that lacks one of these skips it, and loses no layout and no function.
OPTIONAL = {
    *("color-scheme: only", "forced-colors", "forced-color-adjust", "forced-color-adjust: none"),
    *("cursor: default", "cursor: pointer", "resize", "resize: vertical", "user-select: all", ":fullscreen"),
    *("scrollbar-color", "scrollbar-width", "scrollbar-width: thin"),
    *("text-size-adjust", "-webkit-tap-highlight-color", "text-wrap", "text-wrap: balance"),
    *("@page", "print-color-adjust: exact"),
}


def sources(suffix):
    paths = {path.relative_to(CLIENT).as_posix(): path for path in CLIENT.rglob(f"*{suffix}")}
    return {name: path.read_text("utf-8") for name, path in paths.items() if not name.startswith("dist/")}


def found(pattern, files):
    return {(name, match) for name, text in files.items() for match in re.findall(pattern, text)}


def unsupported(css):
    script = Path(__file__).with_name("unsupported.js")
    run = subprocess.run(["node", script], input=css, encoding="utf-8", stdout=subprocess.PIPE, check=True)
    return set(json.loads(run.stdout))


SHEETS, SCRIPTS = sources(".css"), sources(".js")


def test_the_built_stylesheets_need_nothing_that_an_old_phone_lacks():
    built = "".join(path.read_text("utf-8") for path in (CLIENT / "dist").glob("*.css"))
    assert unsupported(built) == OPTIONAL


def test_every_stylesheet_is_imported():
    imported = {
        (CLIENT / name).parent.joinpath(path).resolve()
        for name, path in found(r'import "(\..+\.css)"', SHEETS | SCRIPTS)
    }
    unused = {name for name in SHEETS if (CLIENT / name).resolve() not in imported}
    assert {Path(name).name for name in unused} == {"styles.css", "game.css"}


def test_what_an_old_phone_lacks_is_noticed():
    planted = {
        "a:has(b){color:red}": ":has",
        "a{--die:calc(2*14cqw)}": "cqw",
        "a{height:100dvh}": "dvh",
        "a{color:color-mix(in srgb,red,blue)}": "color-mix()",
        "a{translate:1px}": "translate",
        "a{overflow:clip}": "overflow: clip",
        "a{user-select:none}": "user-select",
        "@container (width:1px){a{top:0}}": "@container",
    }
    assert unsupported("".join(planted)) >= set(planted.values())


def test_scripts_set_no_style_that_an_old_phone_lacks():
    assert not found(r"[\d}](?:cq[whib]|[dsl]v[wh])\b|\b(?:translate|rotate|scale): [\"`]", SCRIPTS)


def test_every_colour_is_a_token():
    literal = (
        r"#[0-9a-f]{3,8}\b|\b(?:rgb|hsl)a?\((?!var)|(?<![\w.-])(?:white|black|red|gold|gr[ae]y)(?![\w-])"
    )
    declarations = {name: re.sub(r"(?s)/\*.*?\*/", "", text) for name, text in SHEETS.items()}
    colours = found(literal, declarations)
    assert {name for name, _ in colours} == {TOKENS}
    assert len(colours) <= 36


def test_every_token_is_used_and_every_variable_is_set():
    used = {name for _, name in found(r"var\((--[\w-]+)", SHEETS)}
    declared = found(r"(--[\w-]+)[:\"]", SHEETS | SCRIPTS)
    assert {name for file, name in declared if file == TOKENS} <= used
    assert used <= {name for _, name in declared}


def test_there_are_few_breakpoints():
    sizes = found(r"\((?:min-|max-)?(?:width|height|aspect-ratio) ?[:<>=]+ ?([\w./]+)", SHEETS | SCRIPTS)
    assert {size for _, size in sizes} == BREAKPOINTS


def test_there_is_one_select_and_one_toggle():
    controls = found(r'"(?:select|option|checkbox|radio)"', SCRIPTS)
    assert {name for name, _ in controls} == {"ui/controls.js"}


@pytest.mark.parametrize(("folder", "prefix"), [("five-dice", "fd"), ("mooncake", "mc"), ("party", "party")])
def test_no_stylesheet_reaches_into_another_folders_parts(folder, prefix):
    users = found(rf"\.{prefix}-|{folder}/art|data-game=\"{folder.replace('-', '_')}", SHEETS)
    assert {name.split("/")[0] for name, _ in users} == {folder}


def test_every_class_that_is_styled_is_drawn():
    classes = {name for _, name in found(r"\.((?:fd|lobby|mc|party|record)-[\w-]+)", SHEETS)}
    drawn = {name for _, name in found(r"[\w-]+", SCRIPTS)} | {"mc-moon", "mc-lantern"}
    assert classes <= drawn
