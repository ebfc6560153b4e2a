"""A party's table cards."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from tests.support.browser import LAPTOP, button, check_a11y, host, sit
from tests.support.client import Client

pytestmark = pytest.mark.slow


async def test_those_who_scan_one_card_sit_together_as_the_plan_says(server, new_page):
    url = server.url.replace("127.0.0.1", LAN_NAME)
    console, printer, mei = await new_page(), await new_page(LAPTOP), await new_page()
    code, _ = await host(console, server.url, None, "mooncake", 100, table_size=4, fill_bots=False)
    await printer.goto(f"{url}/r/{code}/cards")
    await printer.get_by_label("Tables").fill("7")
    await expect(button(printer, "Print")).to_be_enabled()
    await expect(printer.get_by_role("listitem")).to_have_count(7)
    await check_a11y(printer)
    assert (await printer.pdf(format="Letter")).count(b"/Type /Page\n") == 2

    await mei.goto("http://" + await printer.get_by_role("listitem").last.locator("small").inner_text())
    await sit(mei, "Mei")
    await expect(mei.locator(".party-card-number strong")).to_have_text("7")

    async with AsyncExitStack() as stack:
        for card in (7, 2, 2, 3, 3, 5):
            await stack.enter_async_context(Client(server.url, code, name=f"Card {card}", card=card))
        await expect(console.locator(".party-count")).to_have_text("7 guests")
        await button(console, "Start the party").click()
        await expect(console.get_by_role("dialog")).to_contain_text("3 tables")
        await button(console, "Start").click()

        await expect(console.locator(".party-table > b")).to_have_text(["2", "3", "7"])
        await expect(mei.locator(".party-strip")).to_contain_text("Table 7")
        await button(mei, "Players").click()
        await expect(mei.locator(".mc-seats")).to_contain_text("Card 7")


async def test_cards_are_not_offered_with_a_link_that_no_guest_can_open(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url, None, "mooncake", 100, table_size=4, tables=23)
    await page.goto(f"{server.url}/r/{code}/cards")

    await expect(page.get_by_label("Tables")).to_have_value("23")
    await expect(page.get_by_role("alert")).to_contain_text("--host 0.0.0.0")
    await expect(button(page, "Print")).to_be_disabled()
