"""A real bowl at a party. The family's is in test_family_evening.py."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import enter, seat_hosted
from tests.support.browser import button, check_a11y, choose, host, shows, sit
from tests.support.client import Client
from tests.support.layout import Inspector

pytestmark = pytest.mark.slow

LONG = "Wilhelmina Featherstone"


async def test_a_captain_keeps_the_score_of_a_partys_table(server, new_page):
    console, mei, tour = await new_page(), await new_page(), Inspector()
    settings = {"table_size": 3, "fill_bots": False, "real_dice": True, "turn_seconds": 600}
    code, token = await host(console, server.url, None, "mooncake", 9, **settings)
    await mei.goto(f"{server.url}/r/{code}?card=1")
    await sit(mei, "Mei")
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, LONG, card=1)
        await seat_hosted(phone, "Ben", "Cy", card=2)
        await phone.send("start")
        await expect(mei.locator(".mc-throw")).to_be_enabled()
    await console.locator(".party-table").filter(has_text="Mei").click()
    await console.get_by_role("dialog").get_by_role("button", name="Mei To throw").click()
    await choose(console, "Make captain")

    await enter(mei, "Mei", "444")
    await mei.keyboard.press("Backspace")
    await mei.keyboard.type("1235")
    await shows(mei, "Mei wins: Fifth Prize")
    await tour.look(mei, ".mc-keypad", in_sight=".mc-keypad")
    await check_a11y(mei)

    await choose(mei, "Out of the bowl")
    await shows(mei, f"{LONG}\u2019s throw does not count.")
    await mei.reload()
    await choose(mei, "Take back")
    await expect(mei.locator(".mc-keypad h3")).to_contain_text(LONG)
    server.dice.script("123456")
    await choose(mei, "Throw on screen", "Throw")
    await expect(mei.locator(".remote .mc-caption")).to_contain_text(f"{LONG} wins: Second Prize")
    await expect(button(mei, "Take back")).to_be_disabled()
    await tour.look(mei, ".remote", in_sight=".mc-keypad")
    assert not tour.faults, "\n".join(tour.faults)
