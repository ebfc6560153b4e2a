"""A list as it was typed, through the preview's questions and corrections, to values and a budget."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import throw
from tests.support.browser import button, check_a11y, choose, host, start
from tests.support.client import request

pytestmark = pytest.mark.slow

MESSAGE = "Prizes for Saturday!\n1st prize: 1000\n2nd prize: 500\nConsolation: Candy x3"


async def test_a_chat_message_is_asked_about_corrected_valued_and_won(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url, "Mei", "mooncake", 1, fill_bots=False)
    await choose(page, "Enter real prizes")
    await page.get_by_label("Paste from a spreadsheet").fill(MESSAGE)
    await expect(page.get_by_role("alert")).to_contain_text("“1000” could be a count")
    await expect(button(page, "Use these prizes")).to_have_count(0)
    await choose(page, "Money")
    await expect(page.get_by_role("alert")).to_contain_text("“Consolation” is not a tier")

    await page.get_by_label("Correct “Consolation: Candy x3”").click()
    form = page.locator(".list-lines form")
    await form.get_by_label("Tier").select_option("6")
    await form.get_by_label("Count").fill("1")
    await form.get_by_label("Value of one").fill("₱20")
    await check_a11y(page)
    await choose(form, "Save")
    await expect(page.locator(".list-preview")).to_contain_text("3 in all, worth ₱1,520")
    await page.reload()
    await choose(page, "Use these prizes")

    budget = page.locator(".mc-budget")
    await budget.get_by_text("the prizes come to ₱1,520").click()
    await budget.get_by_label("Budget").fill("1,500")
    await page.keyboard.press("Enter")
    await expect(budget).to_contain_text("₱20 over")
    await choose(page, "Use these values")
    await page.locator("dialog .primary").click()
    await expect(budget).to_contain_text("₱1,500 of ₱1,500")
    candy = page.get_by_label("Sixth Prize, item 1: value of one")
    await expect(candy).to_have_value("30")
    await candy.fill("12.50")
    await page.keyboard.press("Enter")
    await expect(budget).to_contain_text("₱17.50 left")
    assert 1500 not in (await request(f"{server.url}/api/rooms/{code}")).json()["settings"].values()

    await start(page)
    await throw(server, page, "412235", "123456", "444421")
    await expect(page.locator(".mc-hauls")).to_contain_text("Worth ₱1,482.50")
