"""Mooncake at the table, with scripted dice."""

import re

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.bowl import seat, throw
from tests.support.browser import LAPTOP, button, check_a11y, choose, host, join, roll_button, shows, start
from tests.support.client import create_room
from tests.support.dice import VOID

pytestmark = pytest.mark.slow

ONE_SWEET = [{"tier": 6, "name": "Sweet", "count": 1}]
NOTHING = "122356"


@pytest.fixture
def tablet(server, new_page):
    """Starts a game in which one page throws for every seat."""

    async def begin(*names, page=None, **settings):
        page = page or await new_page()
        code, token = await create_room(server.url, "mooncake", 6, fill_bots=False, **settings)
        await seat(server.url, code, token, *names)
        await join(page, server.url, code, None, token)
        await start(page)
        await expect(roll_button(page)).to_be_visible()
        return page

    return begin


async def test_a_steal_is_shown_explained_and_spoken_on_every_device(server, new_page):
    mei, ben = await new_page(), await new_page(LAPTOP, language="zh-CN")
    code, _ = await host(mei, server.url, "Mei", "mooncake", 2)
    await join(ben, server.url, code, "<b>Ben")
    await start(mei)
    await expect(ben.locator(".mc-throw")).to_be_disabled()

    await throw(server, mei, "446544")
    await expect(mei.locator(".mc-caption")).to_contain_text("Mei wins: Grand Prize")
    await expect(button(mei, "Yours: 1")).to_be_visible()
    await throw(server, ben, "244244")

    await expect(mei.locator(".mc-caption")).to_contain_text("<b>Ben steals the Grand Prize from Mei!")
    await expect(mei.locator(".mc-leader")).to_contain_text("444422 beats 444465: a pair beside the four 4s")
    await expect(mei.locator(".mc-leader").get_by_role("img")).to_have_accessible_name("4 4 4 4 2 2")
    await expect(mei.locator(".mc-die.match")).to_have_count(4)
    await expect(button(mei, "Prizes")).to_be_visible()
    await expect(ben.locator(".mc-winnings")).to_contain_text("状元")
    await expect(mei.locator("#announcer")).to_contain_text("<b>Ben threw 4 4 4 4 2 2: Four 4s.")
    await expect(ben.locator(".mc-caption")).to_contain_text("从 Mei 手中抢走状元")
    await check_a11y(ben)

    await throw(server, mei, "444431")
    await expect(mei.locator(".mc-caption")).to_contain_text("<b>Ben keeps the Grand Prize.")
    await expect(mei.locator(".mc-leader")).to_contain_text("444422 beats 444431")


async def test_a_void_throw_leaves_the_bowl_and_is_not_told_until_it_lands(server, new_page, tablet):
    page = await tablet("Mei", "Ben", page=await new_page(reduced_motion=False), out_of_bowl=5)
    await page.evaluate("""() => new MutationObserver(() => {
        if (document.querySelector(".mc-bowl[data-rolling=true]"))
            window.whileRolling = document.querySelector(".mc-caption h2").textContent;
    }).observe(document.body, { subtree: true, attributes: true, childList: true })""")
    await throw(server, page, VOID)

    await expect(page.locator(".mc-caption")).to_contain_text("Mei’s throw does not count.")
    assert await page.evaluate("window.whileRolling") == "Red 4s win prizes"
    await expect(page.locator(".mc-throw")).to_contain_text("Throw for Ben")
    await page.wait_for_function("""() => {
        const dish = document.querySelector(".mc-dish").getBoundingClientRect();
        const belowRim = (die) => die.getBoundingClientRect().top > dish.top + dish.height * 0.75;
        return [...document.querySelectorAll(".mc-die")].filter(belowRim).length === 1;
    }""")


async def test_a_shared_phone_keeps_each_seats_winnings_and_all_else_in_sight(server, tablet):
    page = await tablet("Mei", "Ah Gong", "Ben", prizes=ONE_SWEET, turn_seconds=600, limit_minutes=30)
    server.dice.script("412235")
    await page.keyboard.press("Space")
    await expect(page.locator(".mc-caption")).to_contain_text("Mei wins: Sweet (Sixth Prize)")
    await expect(page.locator(".mc-throw b")).to_contain_text("Ah Gong")
    await expect(page.locator(".mc-next")).to_have_text("Next: Ben")

    await throw(server, page, "412235")
    await expect(page.locator(".mc-caption")).to_contain_text("Ah Gong: Sixth Prize, but none left.")
    await shows(page.locator(".mc-shelf"), "Sweet")
    await expect(page.locator(".mc-shelf")).to_contain_text("Sixth Prize: 0 of 1 left")
    for part in (".mc-next", ".mc-leader", ".mc-shelf", ".mc-progress", ".mc-throw"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    await expect(page.get_by_role("timer")).to_have_count(2)
    await check_a11y(page)

    await button(page, "Prizes").click()
    await expect(page.locator(".mc-hauls > li")).to_contain_text(["Sweet", "Nothing yet", "Nothing yet"])
    await check_a11y(page)
    await choose(page, "Close", "Players")
    await expect(page.locator(".mc-seats li")).to_contain_text(["Ben", "Mei", "Ah Gong"])
    await check_a11y(page)


async def test_the_xiamen_lead_falls_back_in_the_last_lap(server, tablet):
    page = await tablet("Mei", "Ben", rules="xiamen", prizes=ONE_SWEET)
    await throw(server, page, "444453", "444465", "412235")
    await expect(page.locator(".mc-notice")).to_contain_text("Last lap")
    await throw(server, page, "444421")
    await expect(page.locator(".mc-caption")).to_contain_text("the Grand Prize falls back to Mei")
    await expect(page.locator(".mc-leader")).to_contain_text("444453 now beats 444421")

    await choose(page, "Room menu", "How to play")
    await expect(page.locator(".mc-chart li").first).to_contain_text("Golden flowers")
    await expect(page.locator(".mc-chart").nth(2)).to_contain_text("Three 4s")
    await expect(page.locator(".mc-rules")).to_contain_text("Xiamen")
    await check_a11y(page)


async def test_a_called_winner_take_all_seats_a_latecomer_and_throws_off_a_tie(server, new_page, tablet):
    page, late = await tablet("Mei", "Ben"), await new_page()
    await throw(server, page, NOTHING)
    await join(late, server.url, page.url.rsplit("/", 1)[1], "Lola")
    await expect(late.locator(".mc-notice")).to_have_text("You will be seated at the next lap.")
    await expect(button(late, "End early")).to_have_count(0)

    await button(page, "End early").click()
    await button(page, "Call winner-take-all").click()
    await expect(page.locator(".mc-notice")).to_have_text("Winner-take-all follows this lap.")
    await throw(server, page, NOTHING, "123456", "654321")
    await throw(server, late, NOTHING)
    await expect(late.locator(".mc-notice")).to_contain_text("A tie! Those tied throw again.")

    await throw(server, page, NOTHING, "441235")
    await expect(late.get_by_role("heading", name="Ben is the champion!")).to_be_focused()
    await expect(late.locator(".mc-result")).to_contain_text("Ben threw best, and takes 63 prizes.")
    await check_a11y(late)


async def test_an_ultimate_is_told_as_one_sweep_and_makes_a_picture(server, tablet):
    page = await tablet("Mei", "Ben", ultimate="everything")
    await throw(server, page, "412235", "111111")
    await expect(page.locator(".mc-result")).to_contain_text("The ultimate throw! Ben sweeps up 63 prizes.")
    await expect(page.locator(".mc-hauls > li").last).to_contain_text("No prizes")

    await page.reload()
    await expect(page.locator(".story li")).to_have_text("Ben swept up 63 prizes with one throw.")
    await choose(page, "Share a picture")
    told = re.compile(r"Ben is the champion!\sBen: 63 prizes\s.*Ben swept up 63 prizes", re.DOTALL)
    await expect(page.locator(".sharing img")).to_have_attribute("alt", told)
    await check_a11y(page)
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Save").click()
    with Image.open(await (await download.value).path()) as picture:
        red, green, blue = picture.getpixel((60, picture.height // 2))
        assert (picture.format, picture.width) == ("JPEG", 1080)
        assert blue > max(red, green) + 20  # the night sky


async def test_a_heat_shows_its_laps_and_who_would_go_on(server, new_page):
    page = await new_page()
    settings = {"table_size": 3, "playoffs": "heats", "heat_throws": 2, "advance": 1, "fill_bots": False}
    code, token = await create_room(server.url, "mooncake", 6, **settings)
    await seat(server.url, code, token, *"ABCDEF", start=True)
    await join(page, server.url, code, None, token)
    await throw(server, page, NOTHING, "441235")

    await expect(page.locator(".mc-progress")).to_have_text("Lap 1/2")
    await expect(page.locator(".mc-notice")).to_have_text("Heat · Only the best goes on.")
    await expect(page.locator(".mc-places .placed").get_by_role("img")).to_have_accessible_name("4 4 5 3 2 1")
    await check_a11y(page)
