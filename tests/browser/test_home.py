import re
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from bench.rig.waiting import until
from tests.support.browser import LAPTOP, button, check_a11y, choose, roll_button, shows, sit
from tests.support.client import Client, create_room, request


@pytest.fixture
def server(serve):
    return serve(redis=None)  # the shared Redis may still list another test's table


@asynccontextmanager
async def open_table(server, host, *settings):
    """Gives a room's code once it is listed, since a home page asks for the list only now and then."""

    async def listed():
        tables = (await request(f"{server.url}/api/hall")).json()["tables"]
        return any(table["players"] for table in tables)

    code, token = await create_room(server.url, *settings, listed=True)
    async with Client(server.url, code, token, name=host):
        await until(listed)
        yield code


async def local_game(server, page):
    """The players of the game that the page has gone straight into."""
    await expect(roll_button(page)).to_be_visible()
    view = (await request(f"{server.url}/api/rooms/{urlsplit(page.url).path[-6:]}")).json()
    assert view["settings"]["local"]
    await page.goto(server.url)
    return [player["bot"] or player["name"] for player in view["players"]]


def name_field(page, number):
    return page.get_by_label(f"Player {number}", exact=True)


async def test_a_game_on_one_device_asks_who_is_playing_and_remembers(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await choose(page, "Play on this device", "Play alone")
    assert await local_game(server, page) == ["Player"]

    await choose(page, "Play on this device")
    await name_field(page, 1).fill("Ana")
    for number, name in ((2, "Ben"), (3, "阿嬷"), (4, "\u3164")):  # the last draws nothing
        await choose(page, "Add a person")
        await expect(name_field(page, number)).to_be_focused()
        await page.keyboard.insert_text(name)
    await choose(page, "Remove Ben", "Add a computer")
    await page.get_by_role("radio", name="Hard").check()
    await check_a11y(page)
    await choose(page, "Play")
    assert await local_game(server, page) == ["Ana", "阿嬷", "Player 3", "hard"]

    await shows(page, "Carry on with your game")
    await choose(page, "Play on this device", "Add a person")
    await expect(name_field(page, 2)).to_have_value("阿嬷")
    await expect(name_field(page, 4)).to_have_value("Ben")

    # Space starts the last game again, even as the first release kept it.
    await page.evaluate("""
      localStorage["five-dice.mode"] = '{"people":1,"bots":2,"level":"hard"}';
      localStorage.name = '"Mei"';""")
    await page.reload()
    await expect(button(page, "Play on this device")).to_be_visible()
    await page.keyboard.press("Space")
    assert await local_game(server, page) == ["Mei", "hard", "hard"]


async def test_a_new_host_has_a_link_in_two_taps_and_a_name_and_finds_it_on_the_first_screen(
    server, new_page
):
    page = await new_page((360, 560))
    await page.add_init_script(
        "addEventListener('pointerup', () => sessionStorage.taps = -~sessionStorage.taps, true)"
    )
    await page.goto(server.url)
    for way in ("Play with friends", "Play with family"):
        await page.evaluate("sessionStorage.clear()")
        await choose(page, way)
        await expect(page.get_by_label("Your name")).to_be_focused()
        await page.keyboard.type("Ana\n")
        await expect(button(page, "Invite friends")).to_be_in_viewport(ratio=0.99)
        await choose(page, "Invite friends")
        await expect(page.locator(".invite-code")).to_be_in_viewport(ratio=0.99)
        assert await page.evaluate("sessionStorage.taps") == "2"
        await page.goto(server.url)

    async with open_table(server, "Lim"):
        await page.reload()
        await expect(page.get_by_role("link")).to_have_count(3)
        for control in await page.locator("a, button").all():
            await expect(control).to_be_in_viewport(ratio=0.99)


async def test_a_room_is_found_by_its_code_however_typed_or_among_the_open_tables(server, new_page):
    page = await new_page(LAPTOP, allow=("404",))
    await page.add_init_script("localStorage['five-dice.best'] = 321")
    async with open_table(server, "Grandpa Lim", "mooncake", 5) as code:
        await page.goto(server.url)
        await shows(page, "Your best solo score: 321")
        await expect(page.get_by_role("link", name="Grandpa Lim · 1 of 5")).to_have_attribute(
            "href", f"r/{code}"
        )
        await check_a11y(page)

        await page.get_by_label("Room code").fill("AAAAAA")
        await choose(page, "Join")
        await shows(page, "No room has this code")
        await page.get_by_label("Room code").fill(f" {code[:3].lower()} {code[3:]} ")
        await choose(page, "Join")
        await sit(page, "Mei")
        await page.goto(server.url)
        await expect(page.get_by_role("link", name=re.compile(f"Mooncake.* {code}"))).to_be_visible()

    await page.goto(f"{server.url}/r/AAAAAA")
    await shows(page, "No such room")


async def test_the_creation_password_is_asked_for_until_it_is_right(serve, new_page):
    page = await new_page(allow=("401",))
    await page.goto(serve(create_password="月饼 100%").url)
    await page.get_by_role("button", name="Host a party").click()
    for password, outcome in (("wrong", "That is not this server's password"), ("月饼 100%", "Banquet")):
        await page.locator("[type=password]").fill(password)
        await page.keyboard.press("Enter")
        await shows(page, outcome)
    await expect(page.get_by_role("heading", name="Mooncake party").first).to_be_attached()
