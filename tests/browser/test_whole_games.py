"""From the link to the result, as friends would play."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    button,
    check_a11y,
    choose,
    host,
    join,
    play_to_the_end,
    roll_button,
    shows,
    start,
)
from tests.support.client import request

PRIZES = [{"tier": 1, "name": "Teapot", "count": 1}, {"tier": 6, "name": "Orange", "count": 6}]


@pytest.mark.parametrize(("game", "settings"), [("five_dice", {}), ("mooncake", {"limit_laps": 5})])
async def test_two_browsers_and_two_bots_finish_a_game(server, new_page, game, settings):
    ana, mei = await new_page(sound=True), await new_page(touch=True, language="zh-CN")
    code, _ = await host(ana, server.url, "Ana", game, 4, **settings)
    await join(mei, server.url, code, "美玲")
    await choose(mei, "准备好了")
    await shows(ana, "Ready: 1 of 1")
    await check_a11y(ana)
    await start(ana)
    await asyncio.gather(play_to_the_end(ana), play_to_the_end(mei))

    view = (await request(f"{server.url}/api/rooms/{code}")).json()
    assert view["phase"] == "finished"
    assert [bool(player["bot"]) for player in view["players"]] == [False, False, True, True]
    await choose(ana, "Back to the lobby")
    await shows(mei, "玩家（2/4）")


async def test_a_rematch_asks_before_it_restocks_real_prizes(server, new_page):
    page = await new_page()
    await host(page, server.url, game="mooncake", prizes=PRIZES, limit_laps=1)
    await start(page)
    await play_to_the_end(page)
    await choose(page, "Play again", "Cancel", "Play again", "Restock and play")
    await expect(roll_button(page)).to_be_visible()


async def test_a_room_is_played_by_keyboard_alone_at_double_zoom(server, new_page):
    page = await new_page((320, 400))
    await host(page, server.url, None, "mooncake")
    await expect(page.get_by_label("Your name")).to_be_focused()
    await page.keyboard.type("Ana\n")
    await shows(page, "Enter real prizes")
    assert await page.locator(".stage").evaluate("(stage) => stage.scrollWidth <= innerWidth")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for _ in range(60):
        await page.keyboard.press("Tab")
        if await button(page, "Start the game").and_(page.locator(":focus")).count():
            break
    await page.keyboard.press("Enter")
    await expect(roll_button(page)).to_be_visible()
    server.dice.script("123456")
    await page.keyboard.press("Space")
    await expect(page.locator("#announcer")).to_contain_text("One of each")
