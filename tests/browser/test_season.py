"""A standing room on a phone: keeping the score, the season, and past games."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.support.browser import button, check_a11y, join
from tests.support.client import Client, create_room, request
from tests.support.layout import Inspector
from tests.support.long_room import SHORT, play_short

pytest_plugins = ["tests.support.expectations"]

NAMES = ["Wolfeschlegelsteinhausen", "欧阳慕容司马诸葛上官夏侯皇甫长孙", "<b>Zoë</b>"]


@pytest.mark.slow
async def test_friends_decide_to_keep_the_score_and_one_misses_the_next_game(serve, new_page, solved):
    server, tour = serve(grace_seconds=0.2), Inspector()
    code, token = await create_room(server.url, seats=3, fill_bots=False)
    async with AsyncExitStack() as stack:
        friends = [
            await stack.enter_async_context(Client(server.url, code, None if seat else token, name=name))
            for seat, name in enumerate(NAMES)
        ]
        await friends[0].send("start")
        await asyncio.gather(*(friend.play() for friend in friends))
        page = await new_page(touch=True)
        await join(page, server.url, code, None, token)
        await button(page, "Keep the score").click()
        await button(page.locator("dialog"), "Keep the score").click()
        await expect(page.locator(".season-table .games")).to_have_text(["1"] * 3)
        await page.keyboard.press("Escape")

        await friends.pop().close()
        await expect(page.get_by_text(f"Here for the next game: {NAMES[0]} and {NAMES[1]}")).to_be_visible()
        await button(page, "Back to the lobby").click()
        await expect(page.get_by_text("Whoever is away is not dealt in")).to_be_visible()
        await expect(page.get_by_text("Counts for the season")).to_be_visible()
        await page.goto("about:blank")
        await friends[0].send("start")
        await asyncio.gather(*(friend.play() for friend in friends))

    await join(page, server.url, code, None)
    await expect(page.locator(".story")).to_contain_text("the season")
    await button(page, "Season").click()
    season = (await request(f"{server.url}/api/rooms/{code}/season")).json()
    assert {row["name"]: row["games"] for row in season["players"]} == dict(
        zip(NAMES, (2, 2, 1), strict=True)
    )
    await expect(page.locator(".season-table bdi")).to_have_text([row["name"] for row in season["players"]])
    await expect(page.locator(".season-table .best")).to_have_text(
        [str(row["best"]) for row in season["players"]]
    )
    await expect(page.locator(".season-chart circle")).to_have_count(6)
    await check_a11y(page)
    await tour.look(page, ".season-chart")
    await button(page, "Head to head").click()
    await expect(page.locator(".season-duels li")).to_have_count(2)
    await tour.look(page, ".season-duels")
    await button(page, "Games").click()
    await tour.look(page, ".season-games")
    await page.locator(".season-games button").last.click()
    await tour.look(page, "dialog .season-table", ".record-summary")
    assert not tour.faults, "\n".join(tour.faults)


async def test_every_game_is_reached_and_an_earlier_season_stays_readable(server, new_page):
    code, token = await create_room(server.url, **SHORT, keep=True)
    async with Client(server.url, code, token, name="Ann") as ann:
        await play_short(server, ann, 22)
    page = await new_page()
    await join(page, server.url, code, None, token)
    await button(page, "Season").click()
    await button(page, "Begin a new season").click()
    await button(page, "Begin a new season").last.click()
    await expect(page.get_by_text("No game has been finished in this season yet.")).to_be_visible()

    await page.locator(".season select").select_option(label="Season 1")
    await expect(page.locator(".season-table td")).to_have_text(["22", "22", "1", "1"])
    await button(page, "Games").click()
    await button(page, "Earlier games").click()
    await expect(page.locator(".season-games li")).to_have_count(22)
    await page.locator(".season-games button").last.click()
    await expect(page.get_by_role("dialog", name="Game 1").locator(".record-summary")).to_contain_text("Ann")
