"""A party from every side at once: the host's console, the big screen and the guests' phones."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from dicehall.games.dice import Draw, draw
from tests.support.browser import LAPTOP, PROJECTOR, button, check_a11y, host, join, sit
from tests.support.client import Client, create_room, request
from tests.support.dice import faces

pytestmark = pytest.mark.slow

PRIZES = [
    {"tier": 1, "name": "Rice cooker", "count": 3},
    {"tier": 5, "name": "Towel", "count": 31},
]
TRIP = [{"tier": 1, "name": "Trip", "count": 1}]
# By table and throw. Mei sits first at table 1 and at the final, table 4; Ben sits first at table 2.
THROWS = {(1, 1): "444444", (2, 1): "444412", (2, 2): "444444", (4, 1): "444444"}


def dice(key, table, number):
    scripted = THROWS.get((table, number))
    return Draw(faces(scripted), 99) if scripted else draw("00" * 32, table, number)


async def throw(page):
    await page.locator(".mc-throw[aria-disabled=false]").click()
    await expect(page.locator(".mc-throw[aria-disabled=false]")).to_have_count(0)


async def test_thirty_guests_play_to_the_podium_and_the_host_ticks_off_a_prize(serve, new_page):
    server = serve(dice=dice)
    url = server.url.replace("127.0.0.1", LAN_NAME)
    console, screen = await new_page(), await new_page(PROJECTOR)
    mei, ben = await new_page(touch=True), await new_page(language="zh-CN")
    settings = {"table_size": 10, "limit_laps": 1, "turn_seconds": 0, "break_seconds": 600}
    prizes = {"prizes": PRIZES, "split_prizes": True, "final_prizes": TRIP}
    code, token = await host(console, server.url, None, "mooncake", 30, **settings, **prizes)
    await screen.goto(f"{url}/r/{code}/screen")
    await join(mei, url, code, "Mei")
    await join(ben, url, code, "<b>Ben")

    async with AsyncExitStack() as stack:
        others = [await stack.enter_async_context(Client(server.url, code, name="Jun")) for _ in range(28)]
        await expect(screen.get_by_role("img", name="Scan to join")).to_be_visible()
        for page in (console, screen, mei):
            await expect(page.locator(".party-count")).to_have_text("30 guests")
            await check_a11y(page)

        await button(console, "Start the party").click()
        plan = console.get_by_role("dialog")
        await expect(plan).to_contain_text("3 tables of 10")
        await expect(plan.get_by_role("row", name="Towel").get_by_role("cell")).to_have_text(
            ["10", "30", "1"]
        )
        await button(console, "Start").click()

        await expect(mei.locator(".party-strip")).to_contain_text("Table 1")
        await throw(mei)
        await throw(ben)
        playing = asyncio.gather(*(guest.play() for guest in others))
        stack.callback(playing.cancel)
        await expect(screen.locator(".party-feats")).to_contain_text("steals from <b>Ben")
        await expect(screen.locator("header")).to_contain_text("1 of 3 tables finished")
        await expect(screen.locator(".party-table-grid li").first).to_contain_text("Mei")
        for page in (console, screen, mei):
            await check_a11y(page)

        await throw(ben)
        await expect(ben.locator(".party-standing")).to_contain_text("止步于第 1 场")
        await check_a11y(ben)
        await button(ben, "看看别桌").click()
        await ben.get_by_role("button", name="1 号桌").click()
        await expect(ben.locator(".mc-throw")).to_contain_text("Mei")

        await throw(mei)
        await expect(mei.locator(".party-standing")).to_contain_text("through")
        await expect(mei.locator(".party-standing")).to_contain_text("Rice cooker")
        await expect(screen.locator(".party-qualifiers li")).to_have_count(3)
        await expect(mei.get_by_role("timer")).to_be_visible()
        await button(console, "Hold break").click()
        await expect(screen.locator(".party-break")).to_have_text("The host is holding the break.")
        await check_a11y(screen)
        await button(console, "Start now").click()

        await mei.locator(".mc-throw[aria-disabled=false]").click()
        await expect(screen.locator(".party-finalists .leads")).to_contain_text("Mei")
        await expect(ben.locator(".party-strip")).to_contain_text("决赛")
        await ben.wait_for_function(  # ahead of the last throw
            "() => performance.getEntries().some(({ name }) => name.endsWith('party.ending.js'))"
        )
        await check_a11y(screen)
        for lap in (2, 3):
            await expect(mei.locator(".mc-progress")).to_contain_text(f"Lap {lap}")
            await mei.locator(".mc-throw[aria-disabled=false]").click()
        await playing

    for page in (console, screen, mei, ben):
        await expect(page.locator(".party-podium bdi").first).to_have_text("Mei")
    await expect(mei.locator(".party-standing")).to_contain_text("You won the party!")
    await expect(mei.locator(".party-standing")).to_contain_text("Trip")
    await check_a11y(mei)
    await check_a11y(screen)
    assert token not in await screen.content()

    await button(console, "Hand-out list").click()
    await console.get_by_role("checkbox", name="Collected: Mei").check()
    await button(console, "Close").click()
    await button(console, "Back to the lobby").click()
    await button(console, "OK").click()
    await expect(screen.get_by_role("img", name="Scan to join")).to_be_visible()
    people = (await request(f"{server.url}/api/rooms/{code}/handout")).json()["people"]
    assert [person["name"] for person in people if person["collected"]] == ["Mei"]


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
    code, _ = await host(page, server.url, None, "mooncake", 100, table_size=4)
    await page.goto(f"{server.url}/r/{code}/cards")

    await expect(page.get_by_role("alert")).to_contain_text("--host 0.0.0.0")
    await expect(button(page, "Print")).to_be_disabled()


async def test_a_guests_first_load_is_at_most_100_kb(server, new_page):
    """All that is fetched from the link, through the name form and the lobby, to the first turn."""
    page = await new_page(language="zh-TW")
    code, token = await create_room(server.url, "mooncake", 30, table_size=10)
    await join(page, server.url, code, "Mei")
    await expect(page.locator(".party-ticket")).to_be_visible()
    async with Client(server.url, code, token) as ana:
        await ana.send("start")
        await expect(page.locator(".mc-throw")).to_be_enabled()
    await page.wait_for_load_state("networkidle")
    sizes = await page.evaluate(
        "Object.fromEntries(performance.getEntries().map((each) => [each.name, each.encodedBodySize ?? 0]))"
    )
    assert 50_000 < sum(sizes.values()) <= 100_000, sizes
    # Showing the list of tables, even for a moment, asks for overviews that grow with the party.
    assert not any(name.endswith("party.tables.js") for name in sizes)
