"""What a party's host can do, on a phone."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.support.browser import PROJECTOR, button, check_a11y, choose, host, join, sit
from tests.support.client import Client

pytestmark = pytest.mark.slow

NO_HURRY = {"turn_seconds": 0, "fill_bots": False}


async def start(page):
    await button(page, "Start the party").click()
    await button(page, "Start").click()


async def find(page, query, name):
    await page.get_by_role("searchbox").fill(query)
    await page.get_by_role("button", name=name).click()


async def test_the_console_finds_the_stalled_table_and_any_person(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url, None, "mooncake", 30, table_size=4, **NO_HURRY)
    async with AsyncExitStack() as stack:
        names = ["Ana", "Ben", "Cy", "Di", "José", "Flo", "Gil", "Hal"]  # dealt in turn to tables 1 and 2
        ana, ben, _, _, jose, *_ = [
            await stack.enter_async_context(Client(server.url, code, name=name)) for name in names
        ]
        await start(page)
        view = (await ana.expect("welcome"))["room"]
        server.skew += 600_000
        await ana.send("throw", step=view["turn"]["step"])
        await page.reload()

        stalled = page.locator(".party-tables li").first
        await expect(stalled).to_contain_text("Waiting for Ben")
        await check_a11y(page)
        await button(page, "Nudge Ben").click()
        assert (await ben.expect("thrown"))["by"] == "stand_in"

        await page.get_by_role("button", name="Table 1").click()
        await check_a11y(page)
        await page.get_by_role("dialog").get_by_role("button", name="End early").click()
        await button(page, "Call winner-take-all").click()
        await ana.expect("called", table=1)
        await button(page, "Close").click()

        await button(page, "Guests (8)").click()
        await check_a11y(page)
        await find(page, "jose", "José")
        await check_a11y(page)
        await button(page, "Move").click()
        await expect(page.get_by_role("button", name="José")).to_contain_text("Table 2")
        await find(page, "2", "José")
        await page.get_by_label("Name", exact=True).fill("Ana")
        await button(page, "Rename").click()
        await find(page, "ana", "Ana (2)")
        await button(page, "Remove").click()
        await page.get_by_role("dialog", name="Remove").get_by_role("button", name="Remove").click()
        await jose.expect("error", code="removed")

        await button(page, "Lock joining").click()
        await ana.expect("locked", locked=True)
        await button(page, "Pause").click()
        await ana.expect("paused")
        await page.get_by_role("main").get_by_role("button", name="Resume").click()
        await button(page, "End early").click()
        await button(page, "Call winner-take-all").click()
        await ben.expect("called", table=2)


async def test_a_host_is_called_to_throw_at_any_table_from_the_console(server, new_page):
    page = await new_page()
    code, token = await host(page, server.url, None, "mooncake", 30, table_size=3, **NO_HURRY)
    async with Client(server.url, code, token, name="Host") as phone:
        for name in ("Grandma", "Uncle", "Auntie"):
            await phone.send("sit", name=name, id=name, hosted=True)
        await expect(page.locator(".party-count")).to_have_text("4 guests")
        await start(page)
        await expect(page.locator(".party-due")).to_contain_text("Grandma’s turn at table 2")

        await button(page, "Console").click()
        await expect(page.locator(".party-due")).to_contain_text("Host’s turn at table 1")
        await check_a11y(page)
        await page.locator(".party-due .button").click()
        await phone.expect("thrown", table=1)

        await expect(page.locator(".party-due")).to_contain_text("Grandma’s turn at table 2")
        await page.locator(".party-due .button").click()
        await expect(page.locator(".party-strip")).to_contain_text("Table 2")
        await expect(page.locator(".mc-throw")).to_contain_text("Throw for Auntie")


async def test_a_host_sets_up_heats_and_rehearses_them_with_bots(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url, None, "mooncake", 100, table_size=10, advance=5)
    await expect(button(page, "Waiting for guests")).to_be_disabled()
    ink = await page.locator(".panel").first.evaluate("(panel) => getComputedStyle(panel).color")
    await expect(page.get_by_role("heading", name="Playoffs")).to_have_css("color", ink)

    await page.get_by_role("radio", name="Heats").check()
    await check_a11y(page)
    await choose(page, "Next: Guests")
    async with Client(server.url, code) as watcher:
        await page.get_by_label("Guests at a table").select_option("4")
        while (await watcher.expect("configured"))["settings"]["table_size"] != 4:
            pass
    await page.reload()
    await expect(page.get_by_label("Guests at a table")).to_be_visible()
    await choose(page, "Rules")
    await page.get_by_text("Timers, heats and house rules").click()
    await expect(page.get_by_label("Places from each heat")).to_have_value("3")
    await page.get_by_label("Places from each heat").select_option("1")
    await page.get_by_label("Break between rounds").select_option("0")
    await page.get_by_label("Lap limit").select_option("1")
    await page.get_by_label("Guests you expect").fill("32")
    rounds = ["Round 18 tables of 4", "Round 22 tables of 4", "The final1 table of 2"]
    await expect(page.locator(".party-rounds li")).to_contain_text(rounds)

    await button(page, "Rehearse").click()
    await page.get_by_role("spinbutton", name="Computer players").fill("32")
    await check_a11y(page)
    await page.keyboard.press("Enter")
    await expect(page.locator(".party-podium li")).to_have_count(2)


async def test_the_largest_party_fits_the_big_screen_and_the_console(serve, new_page):
    server = serve(bot_delay_ms=600_000)
    console, screen, late = await new_page(), await new_page(PROJECTOR), await new_page()
    code, token = await host(console, server.url, None, "mooncake", 1000, table_size=3)
    await screen.goto(f"{server.url}/r/{code}/screen")
    async with Client(server.url, code, token) as phone:
        await phone.send("start", bots=1000)
        await phone.expect("welcome")

    tiles = screen.locator(".party-table-grid li")
    await expect(tiles).to_have_count(334)
    await expect(tiles.last).to_be_in_viewport(ratio=1)
    assert await tiles.last.evaluate("(tile) => parseFloat(getComputedStyle(tile).fontSize)") >= 20

    await join(late, server.url, code, None)
    await late.locator(".doorway").get_by_role("button", name="watch").click()
    await expect(button(late, "Show all 334")).to_be_visible()
    await check_a11y(late)
    await button(late, "Sit down").click()
    await sit(late, "Mei")
    await expect(late.locator(".party-strip")).to_contain_text("Table")
    await console.get_by_role("button", name="Guests (").click()
    await find(console, "mei", "Mei")
    await expect(console.get_by_role("dialog", name="Mei")).to_be_visible()
