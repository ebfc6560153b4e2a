"""The same picture with a phone's dark mode forced on, and the same layout in an old Firefox."""

from base64 import b64encode

import pytest
from playwright.async_api import expect

from tests.support.bowl import seat
from tests.support.browser import LAPTOP, PHONE, join, roll_button
from tests.support.client import create_room
from tests.support.firefox import old_firefox

pytestmark = pytest.mark.slow

# A room's settings, and the parts of its table that must be where Chromium has them.
TABLES = [
    ({"game": "five_dice", "seats": 2}, ".fd-card, .fd-card tr, .fd-rack, .fd-die, .fd-cup, .fd-roll"),
    ({"game": "five_dice", "seats": 4}, ".fd-card, .fd-card tr, .fd-rack, .fd-die, .fd-cup, .fd-roll"),
    ({"game": "mooncake", "seats": 2}, ".mc-dish, .mc-die, .mc-leader, .mc-shelf li, .mc-throw"),
    ({"game": "mooncake", "seats": 9, "table_size": 3}, ".party-strip, .mc-dish, .mc-die, .mc-throw"),
]
BOXES = """async (parts) => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const boxes = [...document.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
  return boxes.flatMap(({ x, y, width, height }) => [x, y, width, height]);
}"""
# How many pixels of two pictures differ by more than rounding would explain.
DIFFERENCE = """async (files) => {
  const [one, other] = await Promise.all(files.map(async (file) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt())]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return canvas.getImageData(0, 0, picture.width, picture.height).data;
  }));
  const changed = (at) => Math.abs(one[at] - other[at]) > 48;
  let count = 0;
  for (let at = 0; at < one.length; at += 4) count += changed(at) || changed(at + 1) || changed(at + 2);
  return count;
}"""


async def repainted(page, before):
    pictures = before, await page.screenshot(animations="disabled")
    return await page.evaluate(DIFFERENCE, [b64encode(picture).decode() for picture in pictures])


async def sit_at_table(server, page, **settings):
    """Returns the address of this seat, whose first roll is on the table."""
    code, token = await create_room(server.url, turn_seconds=0, **settings)
    await seat(server.url, code, token, "Mei", "Ben", start=True)
    await join(page, server.url, code, None, token)
    await expect(roll_button(page)).to_be_visible()
    if settings["game"] == "five_dice":
        await roll_button(page).click()
        await expect(page.locator("button.fd-preview").first).to_be_visible()
    await page.wait_for_load_state("networkidle")
    return f"{server.url}/r/{code}#token={token}"


@pytest.mark.parametrize("game", ["five_dice", "mooncake"])
async def test_forced_dark_mode_repaints_nothing(server, new_page, game):
    page = await new_page()
    await sit_at_table(server, page, game=game)
    light = await page.screenshot(animations="disabled")

    await page.emulate_media(color_scheme="dark")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await repainted(page, light) == 0

    # The browser really is darkening whatever does not opt out.
    await page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    assert await repainted(page, light) > 1000


async def test_firefox_102_lays_the_tables_out_as_chromium_does(serve, new_page):
    server = serve(bot_delay_ms=600_000)
    page = await new_page(touch=True)  # a headless Firefox has no mouse either
    async with old_firefox() as firefox:
        for settings, parts in TABLES:
            await firefox.goto(await sit_at_table(server, page, **settings))
            await firefox.wait_for(".measured[style]")
            for width, height in (PHONE, LAPTOP):
                await page.set_viewport_size({"width": width, "height": height})
                await firefox.resize((width, height))
                expected = await page.evaluate(BOXES, parts)
                assert expected
                assert await firefox.evaluate(BOXES, parts) == pytest.approx(expected, abs=6), settings
        assert await firefox.errors() == []
