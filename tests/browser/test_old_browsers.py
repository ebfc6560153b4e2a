"""Firefox 102 has no CSS nesting, `:has` or container units, and so stands in for old phones too."""

import asyncio
import base64
import json
import subprocess
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bench.rig.waiting import until
from tests.support.browser import MOVE, NOTE_SOCKETS, join
from tests.support.client import Client, create_room
from tests.support.firefox import old_firefox

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
ROLL = ':is(.fd-roll, .mc-throw)[aria-disabled="false"]'

# Counts the round, dark spots on each die in a screenshot. The pips on a die's sides are only slivers.
COUNT_PIPS = """async (png, selector) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  return [...document.querySelectorAll(selector)].map((die) => {
    const { x, y, width, height } = die.getBoundingClientRect();
    if (width < 20) return 0;
    const { data, width: w, height: h } = context.getImageData(x, y, width, height);
    const dark = new Set([...Array(w * h).keys()].filter((at) => data[4 * at + 1] < 130));
    let pips = 0;
    for (const first of dark) {
      const patch = new Set([first]);
      for (const at of patch) {
        dark.delete(at);
        for (const next of [at - 1, at + 1, at - w, at + w]) if (dark.has(next)) patch.add(next);
      }
      const span = (places) => Math.max(...places) - Math.min(...places) + 1;
      const across = Math.max(span([...patch].map((at) => at % w)), span([...patch].map((at) => at / w)));
      pips += across > w / 9 && patch.size > 0.55 * across ** 2;
    }
    return pips;
  });
}"""
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
})"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def browser():
    async with old_firefox() as firefox:
        yield firefox


@pytest_asyncio.fixture(loop_scope="session")
async def firefox(browser, serve):
    yield browser
    errors = await browser.errors()
    await browser.goto("about:blank")
    assert errors == []


async def shows_dice(firefox, selector, faces):
    """The faces can be read off the screen itself."""

    async def read():
        png = base64.b64encode(await firefox.screenshot()).decode()
        found.append("".join(map(str, sorted(await firefox.evaluate(COUNT_PIPS, png, selector)))))
        return found[-1] == "".join(sorted(faces))

    found = []
    try:
        await until(read)
    except TimeoutError:
        pytest.fail(f"{faces} were rolled, and the screen shows {found[-1]}")


async def laid_out_alike(firefox, chromium, *selectors):
    """Within what different fonts and controls explain."""
    for selector in selectors:
        await firefox.wait_for(selector)
        await expect(chromium.locator(selector).first).to_be_visible()
        old, new = await firefox.evaluate(BOXES, selector), await chromium.evaluate(BOXES, selector)
        assert old == [pytest.approx(box, abs=12) for box in new], selector


async def play_until(firefox, selector):
    step = f"(selector) => Boolean(document.querySelector(selector) ?? void ({MOVE})())"
    await until(lambda: firefox.evaluate(step, selector), 90)


async def sit_down(firefox, server, new_page, **settings):
    """As the host. Returns a Chromium page that has the same seat."""
    code, token = await create_room(server.url, **settings)
    await firefox.goto(f"{server.url}/r/{code}#token={token}")
    await firefox.enter(".doorway input", "Ana")
    await firefox.wait_for(".lobby-go .primary")
    twin = await new_page()
    await join(twin, server.url, code, None, token)
    return twin


async def test_five_dice_is_drawn_and_played_to_the_end(firefox, server, new_page):
    twin = await sit_down(firefox, server, new_page, game="five_dice", seats=1)
    server.dice.script("23456")
    await firefox.click(".lobby-go .primary")
    await firefox.click(ROLL)
    await firefox.wait_for('button[data-points="40"]')
    await shows_dice(firefox, ".fd-stage .die", "23456")
    await laid_out_alike(firefox, twin, "button.fd-preview", ".fd-card", ".fd-stage", ".fd-roll")
    assert len(await firefox.evaluate(BOXES, "button.fd-preview")) == 13
    await play_until(firefox, ".rematch")
    await firefox.wait_for(".fd-grade *")


async def test_five_dice_is_played_together_to_the_end(firefox, server):
    code, token = await create_room(server.url, seats=3, pace="together")
    await firefox.goto(f"{server.url}/r/{code}#token={token}")
    await firefox.enter(".doorway input", "Ana")
    await firefox.click(".lobby-go .primary")
    await firefox.wait_for(".fd-leaders li")
    await play_until(firefox, ".rematch")
    assert len(await firefox.evaluate(BOXES, ".fd-standings li")) == 3


async def test_mooncake_is_drawn_and_played_to_the_end_and_its_dice_are_checked(firefox, server, new_page):
    twin = await sit_down(firefox, server, new_page, game="mooncake", seats=1, limit_laps=3)
    server.dice.script("122356")
    await firefox.click(".lobby-go .primary")
    await firefox.click(ROLL)
    await shows_dice(firefox, ".mc-bowl .die", "122356")
    await laid_out_alike(firefox, twin, ".mc-bowl", ".mc-shelf", ".mc-throw")
    await play_until(firefox, ".rematch")
    await firefox.wait_for(".share:enabled")
    await firefox.press("Share a picture")
    await firefox.wait_for(".sharing img")
    await firefox.click("dialog > header button")
    await firefox.click(".bar button")
    await firefox.press("Dice record")
    await firefox.click(".record-check .primary")
    await firefox.wait_for('.record-verdict[data-verdict="fails"]')  # the first throw was scripted


async def test_a_party_guest_goes_from_the_door_to_the_podium(firefox, server):
    settings = {"table_size": 3, "limit_laps": 1, "break_seconds": 0, "turn_seconds": 0}
    code, token = await create_room(server.url, "mooncake", 4, **settings)
    await firefox.goto(f"{server.url}/r/{code}?card=1")
    await firefox.enter(".doorway input", "Mei")
    await firefox.wait_for(".party-ticket")
    async with (
        Client(server.url, code, token, name="Ana") as ana,
        Client(server.url, code, name="Ben") as ben,
        Client(server.url, code, name="Jun") as jun,
    ):
        server.dice.script("444412")
        await ana.send("start")
        await firefox.wait_for(".party-strip")
        await firefox.click(ROLL)
        await shows_dice(firefox, ".mc-bowl .die", "444412")
        await asyncio.gather(
            play_until(firefox, ".party-podium"),
            ana.play(),
            ben.play(),
            jun.play(),
        )
    [[x, _, width, height]] = await firefox.evaluate(BOXES, ".party-podium")
    assert 0 <= x < x + width <= 360
    assert height > 100


@pytest.mark.parametrize("lacking", ["reportError", "HTMLDialogElement", "TransformStream"])
async def test_an_older_browser_is_told_so_in_every_language(server, new_page, lacking):
    page = await new_page()
    await page.add_init_script(f"delete window.{lacking}; {NOTE_SOCKETS}")
    code, _ = await create_room(server.url)
    locales = sorted((ROOT / "client/locales").glob("*.json"), key=lambda path: (path.stem != "en", path))
    texts = [json.loads(path.read_bytes())["ui"]["too_old"] for path in locales]
    for path in ("/", f"/r/{code}"):
        await page.goto(server.url + path)
        await expect(page.locator("body :visible")).to_have_text(texts)
    assert await page.evaluate("sockets.length") == 0  # or it would count as present


def test_the_script_that_says_so_is_javascript_of_1999():
    def parses(name):
        command = [ROOT / "node_modules/.bin/acorn", "--ecma3", "--silent", ROOT / "client/dist" / name]
        return subprocess.run(command, capture_output=True).returncode == 0

    assert parses("too-old.js")
    assert not parses("main.js")
