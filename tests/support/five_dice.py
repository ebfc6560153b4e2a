"""Playing and reading the Five Dice table in Chromium."""

from playwright.async_api import expect

from tests.support.browser import join
from tests.support.client import Client, create_room

# In the card's order, none a zero: 63 + 35 above and 220 below.
CLEAN_GAME = "11123 22234 33345 44456 55561 66612 66654 55552 22333 12346 23456 44444 66554".split()  # noqa: SIM905
BONUS_DUE = "It also earns a Yacht bonus of 100."


async def sit_down(page, server, names=("Ana",), bots=0, **settings):
    """Open a local game that has begun. Returns its code and token."""
    code, token = await create_room(server.url, seats=len(names) + bots, local=True, **settings)
    async with Client(server.url, code, token) as device:
        for name in names:
            await device.send("sit", name=name, id=name)
        await device.send("start")
        await device.expect("turn")
    await join(page, server.url, code, None, token)
    return code, token


async def play_out(server, code, token):
    """Finish the game from another tab of the same device."""
    async with Client(server.url, code, token) as device:
        await device.play()


def cell(page, row, column=0):
    return page.locator(f"[data-row={row}] td").nth(column)


def offers(page):
    return page.locator(".fd-card button")


def roll_button(page):
    return page.locator(".fd-roll")


async def roll(page, server, dice=None):
    """Press Space, and wait for the dice to lie."""
    if dice:
        server.dice.script(dice)
    await expect(roll_button(page)).to_be_enabled()
    left = await page.locator(".fd-rolls .left").count()
    await page.keyboard.press("Space")
    await expect(page.locator(".fd-rolls .left")).to_have_count(left - 1)
    await expect(offers(page).first).to_be_visible()


async def expect_rack(page, *labels):
    racked = page.locator(".fd-die[aria-pressed=true]")
    await expect(racked).to_have_count(len(labels))
    for place, label in enumerate(labels):
        await expect(racked.nth(place)).to_have_accessible_name(label)


async def expect_on_one_screen(page):
    for part in (".fd-card", ".fd-scene", ".fd-roll"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)


def best_score(page):
    return page.evaluate("JSON.parse(localStorage.getItem('five-dice.best'))")
