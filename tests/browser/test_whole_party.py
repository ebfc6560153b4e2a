"""A company's party, from the staff list to the sheet for finance: 300 scripted guests and a few pages."""

import asyncio
import io
import re
from contextlib import AsyncExitStack

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from dicehall.games.dice import Draw, draw
from tests.support.browser import PROJECTOR, check_a11y, choose, roll_button, shows
from tests.support.client import Client, request
from tests.support.dice import faces
from tests.support.pictures import plain

pytestmark = pytest.mark.slow

TITLE = "Acme Mid-Autumn Night"
SCRIPTED = [(f"Colleague {n}", f"{n:04}", ("Sales", "Plant")[n % 2], n % 30 + 1) for n in range(100, 400)]
STAFF = [
    ("Mei", "0007", "Finance", 1),
    ("<b>Ben", "0008", "Sales", 2),
    ("Lou", "0009", "Plant", 3),
    *SCRIPTED,
]
PRIZES = "Tier\tItem\tCount\tPrice\n1\tRice cooker\t30\t900\n2\tTea set\t60\t200\n5\tTowel\t301\t50"
# By table and throw. Mei sits first at table 1, at her heat and at the final. Ben sits first at table 2.
THROWS = {(1, 1): "444444", (2, 1): "444412", (2, 2): "444444", (31, 1): "444444", (34, 1): "444444"}


def dice(key, table, number):
    scripted = THROWS.get((table, number))
    return Draw(faces(scripted), 99) if scripted else draw("00" * 32, table, number)


async def throw(page, lap):
    """Each throw is named by its lap, since the scripted guests can bring the turn round at once."""
    await expect(page.locator(".mc-progress")).to_contain_text(re.compile(rf"(Lap|第) {lap}"))
    await roll_button(page).click()


async def paste(page, text, use):
    await page.get_by_role("textbox", name="Paste").fill(text)
    await choose(page, use)


async def give_name(page, name, number):
    for field, text in zip(("input:not([name])", "[name=number]"), (name, number), strict=True):
        await page.locator(f".doorway {field}").fill(text)
    await page.keyboard.press("Enter")


async def arrive(stack, url, code, name, number):
    guest = await stack.enter_async_context(Client(url, code))
    await guest.send("sit", name=name, number=number, id=number)
    await guest.expect("welcome")
    return guest


async def set_up(console):
    await choose(console, "Not now")
    await expect(console.get_by_label("Minutes you have")).to_have_value("45")
    await console.get_by_text("Timers, heats and house rules").click()
    await console.get_by_label("Throws each in a heat").select_option("2")
    await console.get_by_label("Turn timer").select_option("0")
    await console.get_by_label("Break between rounds").select_option("600")

    await choose(console, "Next: Guests")
    rows = [("Name", "Staff number", "Department", "Table"), *STAFF]
    await paste(console, "\n".join("\t".join(map(str, row)) for row in rows), "Use these guests")
    await shows(console, "303 guests are on the list")

    await choose(console, "Next: Prizes", "Enter real prizes")
    await paste(console, PRIZES, "Use these prizes")
    await expect(console.get_by_role("radio", name="Whole party")).to_be_checked()
    await shows(console, "31 tables of")
    await expect(console.get_by_text("Keep it at 31 tables")).to_have_count(0)  # there are 30 Grand Prizes
    await choose(console, "Done", "Play at 30 tables", "Edit the final\u2019s prizes")
    await paste(console, "Tier\tItem\tCount\n1\tTrip\t1", "Use these prizes")
    await choose(console, "Done")

    await choose(console, "Next: Look")
    await console.get_by_label("Title of the event").fill(TITLE)
    await console.keyboard.press("Enter")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": plain()}
    await console.get_by_role("group", name="Logo").locator("input").set_input_files(logo)
    await expect(console.locator(".look img")).to_be_visible()

    await console.reload()
    await expect(console.get_by_label("Title of the event")).to_have_value(TITLE)
    rounds = ["30 tables of 10\u201311", "3 tables of 10", "1 table of 6"]
    await expect(console.locator(".party-rounds li")).to_contain_text(rounds)
    await shows(console, "shares out what is left")
    await choose(console, "Invite")


async def test_a_companys_party_from_the_staff_list_to_the_sheet_for_finance(serve, new_page, monkeypatch):
    monkeypatch.setattr("tests.support.client.PATIENCE", 300)  # scripted guests wait while pages are read
    server = serve(dice=dice, redis=None)  # it shares a core with its guests, and SQLite never times out
    url = server.url.replace("127.0.0.1", LAN_NAME)
    console, screen, spare = await new_page(), await new_page(PROJECTOR), await new_page()
    mei, ben = await new_page(touch=True), await new_page(language="zh-CN")
    await console.goto(url)
    await console.get_by_role("button", name="Host a party").click()
    await set_up(console)
    code, token = console.url.rpartition("/")[2], await console.evaluate("history.state.token")
    await screen.goto(f"{url}/r/{code}/screen")
    await shows(screen, TITLE)
    for page, (name, number, *_) in zip((mei, ben), STAFF, strict=False):
        await page.goto(f"{url}/r/{code}")
        await give_name(page, name, number)
        await expect(page.locator(".party-card-number")).to_be_visible()

    # Mei tries for a second seat, on her own phone and then on a spare one.
    await choose(mei, "More")
    await shows(mei, "Fair dice")
    await expect(mei.get_by_text("Add someone on this device")).to_have_count(0)
    await choose(mei, "Close")
    await spare.goto(f"{url}/r/{code}")
    await give_name(spare, "mei", "7")
    await spare.get_by_role("dialog").get_by_role("button", name="Yes").click()
    await shows(console, "A second phone says it is Mei (0007 · Finance)")
    await choose(console, "Refuse")
    await expect(spare.locator(".doorway .pin")).to_have_count(0)
    await expect(spare.get_by_label("Your name")).to_be_visible()

    async with AsyncExitStack() as stack:
        others = await asyncio.gather(*(arrive(stack, server.url, code, *row[:2]) for row in SCRIPTED))
        await expect(screen.get_by_role("img", name="Scan to join")).to_be_visible()
        for page in (console, screen, mei):
            await expect(page.locator(".party-count")).to_have_text("302 guests")
            await check_a11y(page)
        await choose(console, "Missing (1)")
        await shows(console, "Lou")

        await choose(console, "Start the party")
        plan = console.get_by_role("dialog")
        await expect(plan).to_contain_text("30 tables of 10\u201311")
        await expect(plan.get_by_role("row", name="Towel").get_by_role("cell")).to_have_text(
            ["10", "300", "1"]
        )
        await choose(console, "Start")

        await expect(mei.locator(".party-strip")).to_contain_text("Table 1")
        await throw(mei, 1)
        await throw(ben, 1)
        await shows(console, "Expected to end at")

        # The host cuts the time until it runs out in the first lap, so the tables share out what is left.
        for minutes in (40, 35, 30, 25):
            await choose(console, "\u22125 min")
            left = re.compile("|".join(f"^{minutes - gone}:" for gone in range(1, 5)))
            for page in (console, screen):
                await expect(page.locator(".party-clock").get_by_role("timer")).to_have_text(left)
        at_bens = [guest for guest, (*_, table) in zip(others, SCRIPTED, strict=True) if table == 2]
        first = asyncio.gather(*(guest.play() for guest in at_bens))
        stack.callback(first.cancel)
        await expect(screen.locator(".party-feats")).to_contain_text("steals from <b>Ben")
        playing = asyncio.gather(first, *(guest.play() for guest in others if guest not in at_bens))
        stack.callback(playing.cancel)
        await expect(screen.locator("header").first).to_contain_text(
            "28 of 30 tables finished", timeout=120_000
        )
        await shows(mei, "What is left goes to those with fewest")
        for page in (console, screen, mei):
            await check_a11y(page)

        await throw(ben, 2)
        await expect(ben.locator(".party-standing")).to_contain_text("止步于第 1 场")
        await check_a11y(ben)
        await choose(ben, "看看别桌")
        await ben.get_by_role("button", name=re.compile("^1 号桌")).click()
        await expect(ben.locator(".mc-throw")).to_contain_text("Mei")

        await throw(mei, 2)
        await expect(mei.locator(".party-standing")).to_contain_text("through")
        await expect(mei.locator(".party-standing")).to_contain_text("Rice cooker")
        await expect(mei.get_by_role("timer")).to_be_visible()
        await choose(console, "Hold break")
        await expect(screen.locator(".party-break")).to_have_text("The host is holding the break.")
        await shows(console, "holding the break")
        await expect(console.get_by_text("The game is paused")).to_have_count(0)
        await check_a11y(screen)
        await choose(console, "Start now")

        await expect(mei.locator(".party-strip")).to_contain_text("Round 2")
        await throw(mei, 1)
        await expect(screen.locator(".party-table-grid li").first).to_contain_text("Mei")
        await throw(mei, 2)
        await expect(screen.locator(".party-qualifiers li")).to_have_count(6)
        await expect(console.locator(".party-controls")).to_contain_text("3 of 3 tables finished")
        await choose(console, "Start now")

        await expect(mei.locator(".party-strip")).to_contain_text("The final")
        await throw(mei, 1)
        await expect(screen.locator(".party-finalists .leads")).to_contain_text("Mei")
        await expect(ben.locator(".party-strip")).to_contain_text("决赛")
        await ben.wait_for_function(  # ahead of the last throw
            "() => performance.getEntries().some(({ name }) => name.endsWith('party.ending.js'))"
        )
        await check_a11y(screen)
        for lap in (2, 3):
            await throw(mei, lap)
        await playing

    for page in (console, screen, mei, ben):
        await expect(page.locator(".party-podium bdi").first).to_have_text("Mei")
    await expect(mei.locator(".party-standing")).to_contain_text("You won the party!")
    await expect(mei.locator(".party-standing")).to_contain_text("Trip")
    await check_a11y(mei)
    await check_a11y(screen)
    assert token not in await screen.content()

    # The spare phone helps at the prize desk.
    await choose(console, "Hand-out list", "Helpers")
    link = await console.get_by_role("textbox", name="Link for helpers").input_value()
    await choose(console, "Close")
    await spare.goto(link)
    await spare.get_by_label("Guest\u2019s code").fill(await mei.locator(".mc-ticket > strong").inner_text())
    await choose(spare, "Look up", "Tick off")
    await shows(spare, "Hand them over")
    search = console.get_by_role("dialog").get_by_role("searchbox")
    await search.fill("Mei")
    await expect(console.get_by_role("checkbox", name="Collected: Mei")).to_be_checked()
    await search.fill("Ben")
    await console.get_by_role("checkbox", name="Collected: <b>Ben").check()
    await expect(mei.locator(".mc-ticket")).to_contain_text("Collected")
    async with console.expect_download() as download:
        await choose(console, "Excel workbook")
    sheet = load_workbook(io.BytesIO((await (await download.value).path()).read_bytes())).active
    assert sheet["A1"].value == TITLE
    assert any({"Mei", "0007", "Finance"} <= set(row) for row in sheet.values)

    await choose(console, "Close", "Back to the lobby", "OK")
    await expect(screen.get_by_role("img", name="Scan to join")).to_be_visible()
    listed = (await request(f"{server.url}/api/rooms/{code}/handout")).json()
    assert [person["name"] for person in listed["people"] if person["collected"]] == ["Mei", "<b>Ben"]
    assert len(listed["people"]) == 302
    assert all(person["prizes"] for person in listed["people"])
    totals = {item["name"]: (item["won"], item["left_over"]) for item in listed["items"]}
    assert totals == {"Rice cooker": (30, 0), "Trip": (1, 0), "Tea set": (60, 0), "Towel": (300, 1)}
