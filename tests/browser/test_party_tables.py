"""A promise of a table is kept or not made, and a guest is told of any change."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import id_of, seat_hosted, throw_at
from tests.support.browser import check_a11y, choose, host, join, shows, sit
from tests.support.client import Client
from tests.support.table import NOTHING

pytestmark = pytest.mark.slow

NO_HURRY = {"turn_seconds": 0, "fill_bots": False}


async def test_a_card_scanned_after_joining_is_honoured_and_a_move_is_told(server, new_page):
    console, mei, lone = await new_page(), await new_page(), await new_page()
    code, token = await host(console, server.url, None, "mooncake", 30, table_size=4, **NO_HURRY)
    await join(mei, server.url, code, "Mei")
    await lone.goto(f"{server.url}/r/{code}?card=7")
    await sit(lone, "Lone")
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ana", "Ben", card=1)
        await seat_hosted(phone, "Cy", "Di", "Ed", card=2)
        await mei.goto(f"{server.url}/r/{code}?card=2")
        await expect(mei.locator(".party-card-number")).to_have_text("Your table2")
        await shows(lone, "So far only you have asked for table 7")
        await expect(lone.locator(".party-card-number")).to_have_count(0)
        await choose(console, "Invite")
        await shows(console, "Table 7 has only one guest")
        await shows(console, "Asked for table 7")

        await choose(console, "Start the party")
        await shows(console.get_by_role("dialog"), "2 tables of 3\u20134")
        await choose(console, "Start")
        await shows(lone, "you play at table 1 instead of table 7")
        await choose(lone, "OK")
        await lone.goto(f"{server.url}/r/{code}?card=2")
        await shows(lone, "only the host can move you to table 2")
        await expect(lone.get_by_text("instead of")).to_have_count(0)

        await phone.send("reseat", player=id_of(phone, "Mei"), table=1)
        await shows(mei, "you have been moved to table 1")
        await mei.reload()
        await shows(mei, "you have been moved to table 1")
        await check_a11y(mei)
        await shows(mei, "You throw in 6 turns")
        await throw_at(server, phone, 1, NOTHING)
        await shows(mei, "You throw in 5 turns")
