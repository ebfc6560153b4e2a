"""What a first visit fetches and waits for. How long it takes is for bench/first_load to say."""

import asyncio

import pytest
from playwright.async_api import expect

from bench.rig.waiting import until
from tests.support.browser import SOCKET_FAILED, button, is_, join, roll_button, shows, sit
from tests.support.client import Client, create_room
from tests.support.socket_proxy import hold_until, socket_proxy

ROOMS = {
    "Five Dice": {"game": "five_dice"},
    "Mooncake": {"game": "mooncake"},
    "Mooncake party": {"game": "mooncake", "seats": 30, "table_size": 10},
}


@pytest.mark.parametrize("title", ROOMS)
async def test_a_guests_first_load_is_at_most_100_kb(server, new_page, title):
    """All that is fetched from the link, through the name form and the lobby, to the first turn."""
    page, under_way = await new_page(language="zh-TW"), set()
    page.on("request", lambda request: under_way.add(request))
    page.on("requestfinished", lambda request: under_way.discard(request))

    async def loaded(part):
        await expect(part).to_be_visible()
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        await until(lambda: not under_way)

    code, token = await create_room(server.url, **ROOMS[title])
    await join(page, server.url, code, "Mei")
    await loaded(page.locator(".lobby-ways, .party-ticket"))
    async with Client(server.url, code, token) as ana:
        await ana.send("start")
        await loaded(roll_button(page))
    sizes = await page.evaluate(
        "Object.fromEntries(performance.getEntries().map((each) => [each.name, each.encodedBodySize ?? 0]))"
    )
    assert 50_000 < sum(sizes.values()) <= 100_000, sizes
    # Showing the list of tables, even for a moment, asks for overviews that grow with the party.
    assert not any(name.endswith("party.tables.js") for name in sizes)


async def test_the_socket_and_the_words_do_not_wait_for_the_scripts_or_styles(server, new_page):
    page, held, heard, fetched = await new_page(language="zh-CN"), [], [], []
    code, _ = await create_room(server.url)
    for files in ("**/*.js", "**/*.css"):
        await page.route(files, lambda route: held.append(route))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    page.on("response", lambda response: fetched.append(response.url))
    await page.goto(f"{server.url}/r/{code}", wait_until="commit")
    await until(lambda: heard and any(url.endswith("zh-Hans.json") for url in fetched))
    assert '"welcome"' in heard[0]
    await page.unroute_all()
    await is_(page, "live")


@pytest.mark.parametrize("title", ROOMS)
async def test_the_name_form_does_not_wait_for_the_socket_and_typing_survives_it(server, new_page, title):
    page, answered = await new_page(allow=SOCKET_FAILED), asyncio.Event()
    code, _ = await create_room(server.url, **ROOMS[title])
    async with socket_proxy(server.port, hold_until(answered)) as url:
        await join(page, url, code, None)
        await expect(page.locator(".doorway h2")).to_have_text(title)
        await expect(page.get_by_label("Your name")).to_be_focused()
        await page.keyboard.type("Mei ")
        answered.set()
        await expect(button(page, "Room menu")).to_be_visible()
        await page.keyboard.type("Tan\n")
        await shows(page, "Mei Tan")

        answered.clear()
        await page.reload()
        await shows(page, "Connecting")
        await expect(page.locator(".doorway")).to_have_count(0)  # someone with a seat is not asked again


@pytest.mark.parametrize("name", ["main.js", "styles.css", "en.json"])
async def test_a_file_that_is_lost_on_the_way_is_fetched_again(server, new_page, name):
    page, asked = await new_page(allow=[name, "Failed to fetch"]), []
    code, _ = await create_room(server.url)
    page.on("request", lambda request: request.url.endswith(name) and asked.append(request))
    await page.route(f"**/{name}", lambda route: route.abort(), times=1)
    await page.goto(f"{server.url}/r/{code}", wait_until="commit")
    await until(lambda: len(asked) == 2)
    await sit(page, "Mei")
