"""From a winner's QR code, past two helpers, to the sheets for finance."""

import io

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from tests.support.bowl import id_of, look_at, seat_hosted, throw_at
from tests.support.browser import check_a11y, choose, join, shows
from tests.support.client import Client, create_room, request
from tests.support.delay import Delay
from tests.support.layout import Inspector
from tests.support.table import NOTHING

pytestmark = pytest.mark.slow

NAME = "Wilhelmina Featherstone"
PRIZES = [{"tier": 1, "name": "Stainless steel rice cooker", "count": 1, "value": 1250}]


async def test_two_helpers_cannot_hand_one_prize_out_twice_and_finance_gets_its_sheets(server, new_page):
    url, tour = server.url.replace("127.0.0.1", LAN_NAME), Inspector()  # plain HTTP, as in a hall
    console, guest, hal = await new_page(), await new_page(), await new_page()
    ivy = await new_page(allow=("/tickets/",))
    settings = {"table_size": 4, "fill_bots": False, "prizes": PRIZES, "title": "Acme", "turn_seconds": 0}
    code, token = await create_room(server.url, "mooncake", 10, **settings)
    await join(guest, url, code, NAME)
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ben", "Cy")
        await phone.send("start")
        while (await look_at(phone, 1))["turn"]["player"] != id_of(phone, NAME):
            await throw_at(server, phone, 1, NOTHING)
        server.dice.script("444421")
        await guest.locator(".mc-throw[aria-disabled=false]").click()
        await phone.expect("finished")

    await expect(guest.get_by_role("img", name="QR code for your prizes")).to_be_visible()
    await tour.look(guest, ".mc-ticket")
    await expect(guest.locator(".party-standing ~ .party-podium")).to_be_visible()
    digits = await guest.locator(".mc-ticket > strong").inner_text()
    own_token = await guest.evaluate("history.state.token")
    (ticket,) = (await request(f"{server.url}/api/rooms/{code}/tickets?base={url}", token=own_token)).json()[
        "tickets"
    ]
    assert ticket["code"] == digits.replace(" ", "")

    await join(console, url, code, None, token)
    await choose(console, "Hand-out list")
    await tour.look(console, "dialog .blocks")
    await expect(console.locator("dialog .blocks h3")).to_have_text([NAME, "Won nothing"])
    await choose(console, "Helpers")
    link = await console.get_by_role("textbox", name="Link for helpers").input_value()
    await tour.look(console, "dialog .mc-ticket")
    await choose(console, "Close")

    # One helper scans, which opens the QR's link, and the other types.
    await hal.goto(ticket["url"])
    await shows(hal, "This page is for helpers")
    await hal.goto("about:blank")
    await hal.goto(link)
    await shows(hal, "0 of 1 have collected")
    await tour.look(hal, ".mc-desk .found")
    await hal.goto(ticket["url"])
    await tour.look(hal, ".mc-handover")
    delay = await Delay().attach(ivy)
    await ivy.goto(link)
    for typed, answer in ("12", "Nobody here has that code"), (digits, "Stainless steel"):
        await ivy.get_by_label("Guest\u2019s code").fill(typed)
        await choose(ivy, "Look up")
        await shows(ivy, answer)
        if typed != digits:
            await choose(ivy, "Next guest")

    delay.hold()
    await choose(ivy, "Tick off")
    await choose(hal, "Tick off")
    await shows(hal, "Hand them over")
    delay.release()
    await shows(ivy, "Already collected")
    await expect(guest.locator(".mc-ticket")).to_contain_text("Collected")
    await expect(console.get_by_label(f"Collected: {NAME}")).to_be_checked()
    await tour.look(hal, ".verdict")
    await check_a11y(ivy)

    await console.evaluate("() => { window.print = () => { window.printed = true } }")
    await choose(console, "Print the sheet to sign")
    await console.wait_for_function("() => window.printed")
    await expect(console.locator(".mc-sign-off tbody tr", has_text=NAME)).to_contain_text("1,250.00")
    async with console.expect_download() as download:
        await choose(console, "Excel workbook")
    assert token not in (await download.value).url
    sheet = load_workbook(io.BytesIO((await (await download.value).path()).read_bytes())).active
    assert (sheet["A1"].value, sheet["B5"].value) == ("Acme", NAME)
    assert not tour.faults, "\n".join(tour.faults)
