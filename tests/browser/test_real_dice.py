"""A real bowl at a party, and without its host. The family's evening is in test_family_evening.py."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import enter, seat_hosted
from tests.support.browser import button, check_a11y, choose, host, join, shows, sit
from tests.support.client import Client, create_room
from tests.support.layout import Inspector

pytestmark = pytest.mark.slow

LONG = "Wilhelmina Featherstone"


async def check_shelf_is_clear(page):
    shelf, keypad = [await page.locator(part).bounding_box() for part in (".mc-shelf", ".mc-keypad")]
    assert shelf["y"] + shelf["height"] <= keypad["y"]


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


async def test_when_the_scorekeeper_has_gone_a_guest_takes_the_keypad_and_still_sees_the_shelf(
    serve, new_page
):
    server, ben = serve(grace_seconds=0.3), await new_page((360, 560))
    code, token = await create_room(server.url, "mooncake", 3, fill_bots=False, real_dice=True)
    async with Client(server.url, code, token, name=LONG) as mei:
        await join(ben, server.url, code, "Ben")
        await mei.send("start")
        await mei.expect("started")
    await shows(ben, "Nobody is here to enter the throws")
    await choose(ben, "Act as host", "Act as host")
    await enter(ben, LONG, "444412")
    await enter(ben, "Ben", "444445")
    await expect(ben.locator(".mc-leader .who")).to_contain_text("Ben")
    await check_shelf_is_clear(ben)

    # The closing lap's notice takes its room from the bowl.
    await choose(ben, "End early", "Call winner-take-all")
    await shows(ben, "The best throw takes every prize left.")
    await check_shelf_is_clear(ben)
    await enter(ben, LONG, "122356")
    await enter(ben, "Ben", "122356")
    await shows(ben, "A tie!")
    await check_shelf_is_clear(ben)
