"""What a party's screens say of prizes and results, when people leave and when it is only a rehearsal."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.bowl import id_of, look_at, seat_hosted, throw, throw_at
from tests.support.browser import PROJECTOR, button, choose, host, join, shows, sit
from tests.support.client import Client, create_room
from tests.support.table import NOTHING

pytestmark = pytest.mark.slow

NO_HURRY = {"turn_seconds": 0, "fill_bots": False}
FAN = [{"tier": 1, "name": "Fan", "count": 1}]


@asynccontextmanager
async def two_tables(server, mei):
    """Mei's page and Ana are at the first, and Ben and Cy at the second. Gives the host's phone."""
    settings = {"table_size": 3, "prizes": FAN, "break_seconds": 0}
    code, token = await create_room(server.url, "mooncake", 9, **settings, **NO_HURRY)
    await mei.goto(f"{server.url}/r/{code}?card=1")
    await sit(mei, "Mei")
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ana", card=1)
        await seat_hosted(phone, "Ben", "Cy", card=2)
        yield phone


async def test_a_removed_leader_forfeits_and_a_champion_who_leaves_stays_champion(server, new_page):
    prizes = [*FAN, {"tier": 2, "name": "Tea", "count": 1}, {"tier": 6, "name": "Pen", "count": 1}]
    code, token = await create_room(server.url, "mooncake", 9, table_size=4, prizes=prizes, **NO_HURRY)
    mei, screen = await new_page(), await new_page(PROJECTOR)
    await screen.goto(f"{server.url}/r/{code}/screen")
    await join(mei, server.url, code, "Mei")
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ana", "Ben")
        mei_id = id_of(phone, "Mei")
        await phone.send("start")
        await throw(server, mei, "444412")
        await throw_at(server, phone, 1, "412235", "444442")
        await phone.send("remove", player=id_of(phone, "Ben"))
        for page in (mei, screen):
            await shows(page, "and forfeits. The Grand Prize passes to Mei")

        await phone.send("call")
        await shows(mei, "The best throw takes every prize left.")  # her turn begins again, in a closing lap
        await throw(server, mei, "123456")
        for page in (mei, screen):
            await expect(page.locator(".mc-leader .who")).to_have_text("Grand PrizeMei")
            await expect(page.locator(".mc-leader .mark")).to_contain_text("Four 4s")
            await shows(page.locator(".mc-leader .rest"), "Mei")
        await throw_at(server, phone, 1, NOTHING)
        await shows(screen, "Mei won the party")
        await choose(mei, "Share a picture")
        await expect(mei.get_by_role("img", name="Mei won the party!")).to_be_visible()
        await choose(mei, "Close")

        await choose(mei, "Hand-out list")
        await phone.send("rename", player=mei_id, name="Mei Lin")
        await expect(mei.locator(".mc-handout")).to_contain_text("Mei Lin")
        await phone.send("remove", player=mei_id)
        await expect(mei.locator(".party-podium")).to_have_count(0)
    await screen.reload()
    await shows(screen, "Mei Lin won the party")
    await join(screen, server.url, code, None)
    await choose(screen, "Just watch", "Room menu", "Dice record")
    await shows(screen, "and forfeits")


async def test_a_finalist_still_sees_what_they_won(server, new_page):
    async with two_tables(server, mei := await new_page()) as phone:
        await phone.send("start")
        await throw(server, mei, "444412")
        await throw_at(server, phone, 2, "444412")
        await expect(mei.locator(".party-strip")).to_contain_text("The final")
        await choose(mei, "Yours: 1")
        await shows(mei, "Won by Mei at other tables")


async def test_a_guest_who_is_out_is_no_longer_told_of_a_stand_in(server, new_page):
    async with two_tables(server, mei := await new_page()) as phone:
        server.dice.script(NOTHING)
        await phone.send("start")
        await phone.send("nudge", step=(await look_at(phone, 1))["turn"]["step"])
        await phone.expect("thrown", by="stand_in")
        await shows(mei, "A stand-in is playing for Mei")
        for table in (1, 2):
            await throw_at(server, phone, table, "444444")
        await expect(mei.locator(".party-strip")).to_contain_text("The final")
        await expect(mei.get_by_text("A stand-in is playing")).to_have_count(0)


async def test_a_host_is_told_whose_result_it_is_and_its_prizes_in_words_they_can_read(server, new_page):
    console = await new_page()
    settings = {"table_size": 4, "prizes": [{"tier": 1, "name": "", "count": 1}], "tier_names": "chinese"}
    code, token = await host(console, server.url, None, "mooncake", 9, **settings, **NO_HURRY)
    async with Client(server.url, code, token) as phone, Client(server.url, code, name="Mei") as mei:
        await seat_hosted(phone, "Lola")
        await phone.send("start")
        await phone.expect("started")
        await throw_at(server, mei, 1, "444444")
    await expect(console.locator(".party-standing h2")).to_contain_text("Lola")
    await choose(console, "Hand-out list")
    await expect(console.locator(".mc-handout")).to_contain_text("Grand Prize 状元")


async def test_a_rehearsal_is_marked_everywhere_and_leaves_nothing(server, new_page):
    console, mei, screen = await new_page(), await new_page(), await new_page(PROJECTOR)
    code, _ = await host(console, server.url, None, "mooncake", 9, table_size=4, prizes=FAN, **NO_HURRY)
    await screen.goto(f"{server.url}/r/{code}/screen")
    await join(mei, server.url, code, "Mei")

    async def rehearse():
        await choose(console, "Rehearse")
        await console.get_by_role("spinbutton", name="Computer players").fill("1")
        await console.keyboard.press("Enter")
        for page in (console, mei, screen):
            await shows(page, "Rehearsal: no prize is really won")

    await rehearse()
    await shows(console, "End the rehearsal")
    await choose(console, "End the rehearsal")
    await shows(mei, "The host will start soon")
    await rehearse()
    await throw(server, mei, "444412")
    await shows(mei, "You won the party")
    await expect(mei.get_by_text("You keep")).to_have_count(0)
    await choose(mei, "Room menu", "Dice record")
    await shows(mei.locator(".record"), "Rehearsal")
    await choose(mei, "Close", "Hand-out list")
    await shows(mei.locator(".mc-handout"), "Rehearsal")
    await choose(console, "End the rehearsal")
    await shows(mei, "This room has no finished game")
    await expect(button(console, "Rehearse")).to_be_visible()
    await expect(button(console, "Hand-out list")).to_have_count(0)


async def test_a_party_after_a_rehearsal_is_not_called_game_2(server, new_page):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    code, token = await create_room(server.url, "mooncake", 9, table_size=4, prizes=FAN, **NO_HURRY)
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ana", "Ben")
        await phone.send("start", rehearsal=True)
        await phone.send("abandon", game=1)
        await phone.send("start")
        await phone.expect("started", game=2)
        await throw_at(server, phone, 1, "444412")
        await phone.expect("finished")
    await join(page, server.url, code, None, token)
    await choose(page, "Room menu", "Dice record")
    await expect(page.locator(".record > select option")).to_have_text(["The next party", "This party"])
    await choose(page, "Close", "Hand-out list")
    await page.locator(".mc-handout").get_by_role("button", name="Copy").click()
    await shows(page, "Copied")
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[0] == f"Hand-out list: room {code}"
    await page.goto(f"{server.url}/r/{code}/desk")
    await page.get_by_role("button", name="Ana").click()
    await expect(page.locator(".mc-handover .muted")).to_have_text("Table 1")
