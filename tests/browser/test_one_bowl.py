"""A family's bowl, from the pasted names to next year's."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import throw
from tests.support.browser import button, check_a11y, choose, open_more, shows, sit, start
from tests.support.client import Client
from tests.support.layout import Inspector

pytestmark = pytest.mark.slow

NAMES = [
    "阿嬷",
    "Wilhelmina Featherstone",
    "Mei",
    *(f"Cousin {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"),
]
PRIZES = [{"tier": 1, "name": "Rice cooker", "count": 1}, {"tier": 3, "name": "Tea", "count": 1, "rank": 10}]


async def test_a_family_of_25_is_pasted_in_and_next_years_host_starts_from_it(server, new_page):
    mei, aunt, tour = await new_page(language="zh-CN"), await new_page(), Inspector()
    await mei.goto(server.url)
    await mei.locator(".game.night .primary").click()
    await sit(mei, "Mei")
    await open_more(mei)
    await expect(mei.get_by_label("厦门")).to_be_checked()
    await shows(mei, "状元 · 对堂 · 三红 · 四进 · 二举 · 一秀")
    await mei.get_by_label("奖项叫法").select_option("hokkien")

    await choose(mei, "名单和顺序")
    await mei.locator(".lineup textarea").fill("\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)))
    await choose(mei, "让这 25 人入座")
    await expect(mei.locator(".lineup b")).to_have_text(NAMES)
    await mei.get_by_label("Wilhelmina Featherstone 的顺序").select_option("1")
    order = [NAMES[1], NAMES[0], *NAMES[2:]]
    await expect(mei.locator(".lineup b")).to_have_text(order)
    await mei.get_by_label("阿嬷 用的手机").select_option(label="与 Wilhelmina… 共用")
    await mei.get_by_label("Cousin A 用的手机").select_option("none")
    await tour.look(mei, ".lineup li")
    await check_a11y(mei)
    await choose(mei, "关闭", "关闭")

    await aunt.goto(mei.url)
    await expect(aunt.locator(".expected-names button")).to_have_text([NAMES[1], *NAMES[4:]])
    await tour.look(aunt, ".expected-names")
    await choose(aunt, NAMES[1])
    await shows(aunt, "Players (25)")

    code = mei.url.rpartition("/")[2]
    token = await mei.evaluate("history.state.token")
    async with Client(server.url, code, token) as other_tab:
        await other_tab.send("amend", changes={"prizes": PRIZES, "last_lap": False})
        await shows(mei, "Rice cooker")
        await start(mei)
        await throw(server, aunt, "444123")
        await expect(aunt.locator(".mc-caption")).to_contain_text("Sam Hong")
        await throw(server, aunt, "444421")
        await choose(aunt, "Save for next year")
        link = await aunt.get_by_label("Link for next year").input_value()
        await tour.look(aunt, "dialog input")
        await choose(aunt, "Close")
        await aunt.goto(link)
        await mei.wait_for_function("() => localStorage.lastBowl")  # a host's browser saves it unasked
        await other_tab.send("delete")
        await shows(mei, "房间已关闭")

    await tour.look(aunt, "dialog .mc-summary")
    await expect(aunt.locator("dialog .mc-summary")).to_have_css("text-align", "start")
    await choose(aunt, "Open the bowl")
    await choose(aunt, "Cousin A")
    await expect(aunt.locator(".lobby-name")).to_have_text(order)
    await shows(aunt, "Xiamen rules")
    await expect(aunt.locator(".mc-summary li", has_text="Sam Hong")).to_contain_text("Tea")
    await tour.look(aunt, ".lobby .choice")
    await aunt.goto(server.url)
    await expect(button(aunt, "Start from last time")).to_be_visible()
    assert not tour.faults, "\n".join(tour.faults)
