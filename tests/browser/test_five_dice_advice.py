"""Five Dice's hints, coach and guide."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    button,
    check_a11y,
    join,
    play_to_the_end,
    write,
)
from tests.support.client import Client, create_room
from tests.support.five_dice import (
    BONUS_DUE,
    CLEAN_GAME,
    best_score,
    cell,
    expect_on_one_screen,
    play_out,
    roll,
    roll_button,
    sit_down,
)

pytest_plugins = ["tests.support.expectations"]
pytestmark = pytest.mark.slow


async def test_a_hint_sets_no_best_score_and_the_coach_accounts_for_the_total(serve, new_page, solved):
    server, page = serve(), await new_page()
    code, token = await sit_down(page, server, hints=True)
    await roll(page, server, "11666")
    await button(page, "Hint").click()
    await button(page, "Show the hint").click()
    await expect(page.locator(".fd-prompt")).to_contain_text("Hold 6 6 6 and roll.")
    await expect(page.locator(".fd-die.advised")).to_have_count(3)
    await check_a11y(page)

    await write(page, "ones")
    await expect(page.locator(".advised")).to_have_count(0)
    server.dice.script(*CLEAN_GAME[1:])
    await play_out(server, code, token)
    await expect(page.get_by_text("A game with hints sets no best score.")).to_be_visible()
    assert await best_score(page) is None

    await button(page, "Ask the coach").click()
    figures = page.locator(".fd-split dd")
    await expect(figures.first).to_have_text("254.59")
    *parts, total = [float(text.replace("\N{MINUS SIGN}", "-")) for text in await figures.all_inner_texts()]
    assert sum(parts) == pytest.approx(total)
    await expect(cell(page, "total")).to_have_text(f"{total:.0f}")
    await button(page, re.compile("Show all")).click()
    slip = page.locator(".fd-slips li", has_text="Round 1, roll 1")
    await expect(slip).to_contain_text("Fill Ones")
    await expect(slip.locator(".better").get_by_role("img", name="6 6 6")).to_be_visible()
    await check_a11y(page)


async def test_the_guide_shows_the_servers_odds_and_leaves_the_game_alone(server, new_page):
    page = await new_page()
    await sit_down(page, server)
    await button(page, "Room menu").click()
    await button(page, "How to play").click()
    guide = page.get_by_role("dialog")
    pages = {"Rules": "The joker", "Boxes": "Full house", "Odds": "4.60%", "Advice": "Save Chance"}
    for name, text in pages.items():
        await button(page, name).click()
        await expect(guide).to_contain_text(text)
        await check_a11y(page)
    await page.keyboard.press("r")
    await page.keyboard.press("Escape")
    await roll_button(page).focus()
    await roll(page, server)
    await expect(page.get_by_role("img", name="2 of 3 rolls left")).to_be_visible()


async def test_a_hint_leaves_the_jokers_reason_in_view(serve, new_page, solved):
    server, page = serve(), await new_page()
    await sit_down(page, server, hints=True)
    await roll(page, server, "44444")
    await write(page, "yacht")
    await roll(page, server, "44444")
    await button(page, "Hint").click()
    await button(page, "Show the hint").click()
    await expect(page.locator(".fd-prompt")).to_contain_text(f"must go in Fours. {BONUS_DUE} Fill Fours.")
    await expect_on_one_screen(page)


async def test_a_rematch_leaves_a_guests_coach_open(serve, new_page, solved):
    server, page = serve(), await new_page()
    code, token = await create_room(server.url)
    async with Client(server.url, code, token, name="Bo") as bo:
        await join(page, server.url, code, "Ana")
        await bo.send("start")
        await asyncio.gather(bo.play(), play_to_the_end(page))
        await button(page, "Ask the coach").click()
        await bo.send("start", game=2)
        await expect(page.locator(".room")).to_have_attribute("data-phase", "playing")
        await page.get_by_role("dialog").get_by_role("button", name="Bo").click()
        await expect(page.locator(".fd-split dd").first).to_have_text("254.59")
