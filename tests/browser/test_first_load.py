"""What a first visit waits for. How long it takes is for bench/first_load to say."""

import asyncio

import pytest
from playwright.async_api import expect

from bench.rig.waiting import until
from tests.support.browser import SOCKET_FAILED, button, is_, join, shows, sit
from tests.support.client import create_room
from tests.support.socket_proxy import hold_until, socket_proxy

ROOMS = {
    "Five Dice": {"game": "five_dice"},
    "Mooncake": {"game": "mooncake"},
    "Mooncake party": {"game": "mooncake", "seats": 30, "table_size": 10},
}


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
