"""The manual's pictures. scripts/screenshots runs this."""

import asyncio
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.async_api import async_playwright, expect

from bench.rig.browser import launch
from dicehall.games.dice import draw
from tests.support import bowl
from tests.support.browser import LAPTOP, PHONE, PROJECTOR, Devices, choose, join, roll_button, shows
from tests.support.client import Client, create_room
from tests.support.server import Server

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
HEIGHT = 520
TURNS = """
66612:sixes 12346:small_straight 44412:fours 23456:large_straight 55561:fives 22333:full_house
33315:threes 66654:three_kind 66621:sixes 44452:fours 22215:twos 33333:yacht
66554:chance 55522:full_house 11246:ones
"""
COMPANY = {
    "title": "Mid-Autumn Night",
    "table_size": 10,
    "tables": 30,
    "slot_minutes": 45,
    "ending": "share",
    "split_prizes": True,
    "prizes": [
        {"tier": tier, "name": name, "count": 15 * 2**tier}
        for tier, name in enumerate(["Rice cooker", "Mooncakes", "Towel", "Tea", "Soap", "Sweets"], 1)
    ],
}


def fixed_dice(key, table, number):
    return draw("5e" * 32, table, number)


async def five_dice(server, page):
    code, token = await create_room(server.url, "five_dice", 3, local=True)
    await bowl.seat(server.url, code, token, "Mei", "Ben", "Lola", start=True)
    async with Client(server.url, code, token) as device:
        for turn in TURNS.split():
            dice, box = turn.split(":")
            server.dice.script(dice)
            await device.send("roll", step=(await device.look())["turn"]["step"])
            await device.send("score", step=(await device.expect("rolled"))["step"], box=box)
            await device.expect("turn")
    await join(page, server.url, code, None, token)
    server.dice.script("52535")
    await roll_button(page).click()
    await expect(page.locator("button.fd-preview").first).to_be_visible()
    for key in "13":
        await page.keyboard.press(key)
    await expect(page.locator(".fd-die[aria-pressed=true]")).to_have_count(2)


async def mooncake(server, page):
    code, token = await create_room(server.url, "mooncake", 4)
    await bowl.seat(server.url, code, token, "Lola", "Ben", "阿嬷", "Mei", start=True)
    await join(page, server.url, code, None, token)
    await bowl.throw(server, page, "412356", "443125", "444465", "423611", "444135", "444422")


async def party(server, page):
    code, token = await create_room(server.url, "mooncake", 200, table_size=10)
    async with Client(server.url, code, token, overview=True) as host:
        await host.send("start", bots=200)
        while True:
            tables = (await host.expect("digest"))["overview"]["tables"]
            if any(table["stage"] == "over" for table in tables):
                break
        await page.goto(f"{server.url}/r/{code}/screen")
        await expect(page.locator("[data-scene=round] aside li").first).to_be_visible()
        return await page.screenshot()


async def organiser(server, devices):
    """Pictures of the set-up, and of the console and the big screen during play."""
    code, token = await create_room(server.url, "mooncake", 300, **COMPANY)
    console, screen = (
        await devices.new_page(LAPTOP, device_scale_factor=1.5),
        await devices.new_page(PROJECTOR),
    )
    await join(console, server.url, code, None, token)
    await choose(console, "Not now")
    await shows(console, "30 tables of 10")
    set_up = await console.screenshot(animations="disabled")

    await console.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    async with Client(server.url, code, token, overview=True) as host:
        await host.send("start", bots=300)
        await screen.goto(f"{server.url}/r/{code}/screen")
        while len((await host.expect("digest"))["overview"]["feats"]) < 8:
            pass
    await shows(screen, "Expected to end")
    return [set_up], [await page.screenshot(animations="disabled") for page in (console, screen)]


async def side_by_side(page, shots, path):
    images = (f'<img height={HEIGHT} src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
    await page.set_content(f'<p style="display: flex; gap: 10px; width: max-content">{"".join(images)}</p>')
    await page.locator("p").screenshot(path=path, quality=74)


async def main(scratch):
    async with async_playwright() as playwright:
        devices = Devices(await launch(playwright))
        shots = []
        for scene in (five_dice, mooncake):
            with Server(scratch) as server:
                page = await devices.new_page(PHONE, device_scale_factor=2)
                await scene(server, page)
                shots.append(await page.screenshot(animations="disabled"))
                await page.close()
        with Server(
            scratch, dice=fixed_dice, bot_delay_ms=60, public_url="https://dice.example.org"
        ) as server:
            page = await devices.new_page(PROJECTOR)
            shots.append(await party(server, page))
            await page.close()
        PICTURES.mkdir(exist_ok=True)
        page = await devices.new_page(PROJECTOR)
        await side_by_side(page, shots, PICTURES / "games.jpg")
        with Server(
            scratch, dice=fixed_dice, bot_delay_ms=1800, public_url="https://dice.example.org"
        ) as server:
            set_up, play = await organiser(server, devices)
            await side_by_side(page, set_up, PICTURES / "party-setup.jpg")
            await side_by_side(page, play, PICTURES / "party-play.jpg")
        await devices.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        asyncio.run(main(Path(directory)))
