import re

from playwright.async_api import expect

from tests.support.browser import LAPTOP, check_a11y, choose, roll_button, shows, sit
from tests.support.client import Client, create_room, request


async def local_game(server, page):
    """The players of the game that the page has gone straight into."""
    await expect(roll_button(page)).to_be_visible()
    view = (await request(f"{server.url}/api/rooms/{page.url[-6:]}")).json()
    assert view["settings"]["local"]
    await page.goto(server.url)
    return [player["bot"] or "person" for player in view["players"]]


async def test_each_local_mode_is_two_taps_away_and_space_starts_the_last(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await choose(page, "Solo")
    assert await local_game(server, page) == ["person"]
    await choose(page, "Hot seat", "Hot seat for 3")
    assert await local_game(server, page) == ["person"] * 3
    await choose(page, "Computer")
    await check_a11y(page)
    await choose(page, "2 × Hard computer")
    assert await local_game(server, page) == ["person", "hard", "hard"]
    await shows(page, "Carry on with your game")
    await page.keyboard.press("Space")
    assert await local_game(server, page) == ["person", "hard", "hard"]


async def test_a_room_is_found_by_its_code_however_typed_or_among_the_open_tables(server, new_page):
    page = await new_page(LAPTOP, allow=("404",))
    await page.add_init_script("localStorage['five-dice.best'] = 321")
    code, token = await create_room(server.url, "mooncake", 5, listed=True)
    async with Client(server.url, code, token, name="Grandpa Lim"):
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
