"""A family's whole evening: nineteen round a real bowl and six abroad, from the chat message to the list."""

import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.support.bowl import enter, throw
from tests.support.browser import LAPTOP, behind_more, check_a11y, choose, shows, sit, start
from tests.support.client import Client, request
from tests.support.layout import Inspector
from tests.support.table import NOTHING

pytestmark = pytest.mark.slow

MESSAGE = """🥮 Prizes for Saturday 🥮
• Chiong Guan: Rice cooker x1
• Twi Theng: Box of hopia x2
• Si Chin: Cooking oil x2
• Sam Hong: Corned beef x3
• Di Ki: Noodles x4
• 一秀（6名）Candy"""
GRANDMA, AUNT = "阿嬷", "Wilhelmina Featherstone"
ABROAD = ["Kenji", "Lucia", "Omar", "Priya", "Sven"]  # with the aunt
COUSINS = [f"Cousin {letter}" for letter in "ABCDEFGHIJKLMNOP"]
NAMES = [GRANDMA, "Mei", AUNT, "Uncle Ben", *ABROAD, *COUSINS]


async def type_throw(page, name, faces=NOTHING):
    await expect(page.locator(".mc-keypad h3 bdi")).to_have_text(name)
    await page.keyboard.type(faces)


async def test_a_family_plays_with_its_own_dice_and_its_relatives_abroad(server, new_page):
    mei, grandma, tv = await new_page(), await new_page(language="zh-TW"), await new_page(LAPTOP)
    aunt, tour = await new_page(), Inspector()

    # Mei sets the room up from two messages in the family's chat.
    await mei.goto(server.url)
    await mei.locator(".game.night .primary").click()
    await sit(mei, "Mei")
    await mei.get_by_label("At a real bowl").check()
    await choose(mei, "Enter real prizes")
    await mei.locator(".list-import textarea").fill(MESSAGE)
    await choose(mei, "Use these prizes", "Done", "Names and order")
    await mei.locator(".lineup textarea").fill("\n".join(NAMES))
    await choose(mei, "Seat these 25 people")
    await expect(mei.locator(".lineup b")).to_have_text(NAMES)
    await choose(mei, "Close")
    async with behind_more(mei):
        await expect(mei.get_by_role("combobox", name=re.compile("^Ending"))).to_have_value("share")
    for page, name in (grandma, GRANDMA), (aunt, AUNT):
        await page.goto(mei.url)
        await choose(page, name)
        await expect(page.locator(".mc-summary")).to_contain_text("Box of hopia")
    await tv.goto(f"{mei.url}/screen")
    code = mei.url.rpartition("/")[2]

    async with AsyncExitStack() as sockets:
        phones = {
            name: await sockets.enter_async_context(Client(server.url, code, name=name)) for name in ABROAD
        }

        async def finish_lap():
            for name, phone in phones.items():
                turn = await phone.expect("turn", player=phone.you[0])
                server.dice.script(NOTHING)
                await phone.send("throw", step=turn["step"])
                await expect(mei.locator(".remote .mc-caption")).to_contain_text(name)
            for name in COUSINS[:-1]:
                await type_throw(mei, name)

        await start(mei)
        await enter(mei, GRANDMA, "444412")
        await shows(mei, f"{GRANDMA} wins: Rice cooker (Chiong Guan)")
        await expect(aunt.locator(".mc-dish")).to_have_accessible_name("4 4 4 4 1 2, Four 4s")

        # A slip steals the rice cooker, and everyone sees it go back.
        await enter(mei, "Mei", "444445")
        for page in mei, grandma:
            await expect(page.locator(".mc-leader .who")).to_contain_text("Mei")
        await choose(mei, "Take back")
        for page in aunt, tv:
            await shows(page.locator(".mc-caption"), "444445 was entered by mistake")
        await expect(grandma.locator(".mc-leader .who")).to_contain_text(GRANDMA)
        await type_throw(mei, "Mei", "444355")
        await shows(mei, "Mei wins: Corned beef (Sam Hong)")

        # Grandma's phone has every prize's name, and whoever is next in full.
        await expect(grandma.locator(".mc-shelf small:visible")).to_have_text(
            ["Rice cooker", "Box of hopia", "Cooking oil", "Corned beef", "Noodles", "Candy"]
        )
        await expect(grandma.locator(".mc-shelf")).to_contain_text("對堂 Twi Theng")
        await expect(grandma.locator("[data-tier='2'] .mc-label")).to_have_attribute("data-short", "對堂")
        await expect(grandma.locator(".mc-throw bdi")).to_have_text([AUNT, "Uncle Ben"])
        await expect(grandma.locator(".mc-shelf")).to_be_in_viewport(ratio=0.99)
        await tour.look(grandma, ".mc-shelf", in_sight=".mc-throw")
        await grandma.close()

        await throw(server, aunt, "123456")
        for caption in mei.locator(".remote .mc-caption"), tv.locator(".mc-caption"):
            await expect(caption).to_contain_text(f"{AUNT} wins: Box of hopia")
        await tv.close()

        # Uncle Ben is in the kitchen. It is late, so the shelf is to be shared after this lap.
        server.dice.script("441235")
        await choose(mei, "Throw on screen", "Throw")
        await shows(mei, "Uncle Ben wins: Noodles")
        await choose(mei, "End early")
        await mei.locator("dialog .primary").click()
        await finish_lap()
        await type_throw(mei, COUSINS[-1])

        await type_throw(mei, GRANDMA)
        await type_throw(mei, "Mei")
        await throw(server, aunt, NOTHING)
        await type_throw(mei, "Uncle Ben")
        await finish_lap()

    # The last throw cannot be taken back, so Mei is asked about it, and catches a slip in time.
    await type_throw(mei, COUSINS[-1], "444444")
    await shows(mei, f"{COUSINS[-1]}: Six 4s")
    await tour.look(mei, ".mc-last-throw")
    await check_a11y(mei)
    await choose(mei, "Enter again")
    await enter(mei, COUSINS[-1], "654321")
    await choose(mei, "Yes, end the game")
    await shows(aunt, f"{GRANDMA} is the champion!")

    # Four prizes were won, and the other fourteen go to those who had none, the best throw first.
    await choose(mei, "Hand-out list")
    owed = {GRANDMA: "Rice cooker", "Mei": "Corned beef", AUNT: "Box of hopia", COUSINS[-1]: "Box of hopia"}
    for name, prize in owed.items():
        await expect(mei.locator(".mc-handout li", has_text=name).first).to_contain_text(prize)
    listed = (await request(f"{server.url}/api/rooms/{code}/handout")).json()
    assert [(item["stocked"], item["won"]) for item in listed["items"]] == [
        (n, n) for n in (1, 2, 2, 3, 4, 6)
    ]
    assert max(sum(prize["count"] for prize in person["prizes"]) for person in listed["people"]) == 1

    await choose(aunt, "Room menu", "Dice record")
    await shows(aunt, "Taken back, and does not count")
    await tour.look(aunt, ".record-proof")
    assert not tour.faults, "\n".join(tour.faults)
