"""The Five Dice table, played in Chromium."""

import re

import pytest
from playwright.async_api import expect

from dicehall.rules.five_dice import BOXES
from tests.support.browser import (
    LAPTOP,
    PHONE,
    behind_more,
    button,
    check_a11y,
    heard,
    host,
    join,
    start,
    stop_clock,
    write,
)
from tests.support.client import Client, create_room, request
from tests.support.five_dice import (
    BONUS_DUE,
    CLEAN_GAME,
    best_score,
    cell,
    expect_on_one_screen,
    expect_rack,
    offers,
    play_out,
    roll,
    roll_button,
    sit_down,
)

pytestmark = pytest.mark.slow


async def test_solo_is_played_from_the_title_to_the_next_game_by_keyboard_alone(server, new_page):
    page = await new_page(LAPTOP)
    await page.goto(server.url)
    await expect(button(page, "Play on this device")).to_be_visible()
    await page.keyboard.press("Space")

    await roll(page, server, "16161")
    for key in "12352":
        await page.keyboard.press(key)
    await expect_rack(page, "Die 1: 1", "Die 3: 1", "Die 5: 1")
    await page.keyboard.press("ArrowUp")
    await expect(button(page, "Chance: write 15")).to_be_focused()
    await check_a11y(page)
    await roll(page, server, "62636")  # Space rolls, and does not write the chosen box
    await expect(page.locator("#announcer")).to_contain_text("rolled 1 2 1 3 1.")

    for dice in (*CLEAN_GAME[1:], None):
        await page.keyboard.press("ArrowDown")
        await page.keyboard.press("Enter")
        await expect(offers(page)).to_have_count(0)
        if dice:
            await roll(page, server, dice)

    await expect(page.get_by_role("heading", name="318 points")).to_be_focused()
    await expect(cell(page, "upper_bonus")).to_have_text("35")
    await expect(page.locator(".fd-grade strong")).to_have_text("Commodore")
    await expect(page.get_by_text("A new best score!")).to_be_visible()
    assert await best_score(page) == 318
    await check_a11y(page)

    while await page.locator(".fd-result").count():  # it heeds Space only after a moment
        await page.keyboard.press("Space", delay=200)
    await expect(page.get_by_role("columnheader", name="Round 1/13")).to_be_visible()


async def test_hot_seat_hands_the_cup_over_and_equal_totals_share_the_win(server, new_page):
    page = await new_page()
    code, token = await sit_down(page, server, ("Ana", "<b>Bo"))
    await expect(page.locator(".fd-call")).to_contain_text("Pass the cup to Ana")
    await expect_on_one_screen(page)
    for column, following in enumerate(("<b>Bo", "Ana")):
        await roll(page, server, "23456")
        await write(page, "large_straight")
        await expect(cell(page, "large_straight", column)).to_have_text("40")
        await expect(page.locator(".fd-call")).to_contain_text(f"Pass the cup to {following}")
        await expect(page.locator("#announcer p").last).to_contain_text(following)
    await check_a11y(page)

    server.dice.script(*["22335"] * 24)
    await play_out(server, code, token)
    await expect(page.get_by_role("heading", name="Ana and <b>Bo share the win!")).to_be_visible()
    assert await best_score(page) is None
    await check_a11y(page)


async def test_a_game_against_bots_is_played_by_touch_on_a_phone(server, new_page):
    page = await new_page(PHONE, touch=True)
    code, _ = await sit_down(page, server, bots=2)
    for number in range(1, 14):
        await expect(page.get_by_role("columnheader", name=f"Round {number}/13")).to_be_visible()
        await expect(roll_button(page)).to_be_enabled()
        server.dice.script(CLEAN_GAME[number - 1])
        await roll_button(page).tap()
        if number == 2:
            await button(page, "Die 4: 3").tap()
            await expect_rack(page, "Die 4: 3")
            await button(page, "Die 4: 3").tap()
            await expect_rack(page)
            await expect_on_one_screen(page)
            await check_a11y(page)
        await offers(page).first.tap()
        await page.locator(".fd-write").tap()

    await expect(page.locator(".fd-standings li")).to_have_count(3)
    cards = (await request(f"{server.url}/api/rooms/{code}")).json()["table"]["cards"]
    totals = [card["total"] for card in cards.values()]
    assert totals[0] == 318
    await expect(page.locator("[data-row=total] td")).to_have_text([str(total) for total in totals])
    await expect(page.locator(".fd-standings b")).to_have_text([str(n) for n in sorted(totals, reverse=True)])


async def test_holds_are_seen_by_the_others_and_survive_a_reload(server, new_page):
    ana, mei = await new_page(), await new_page(language="zh-CN")
    code, _ = await host(ana, server.url, seats=3, turn_seconds=300)
    await join(mei, server.url, code, "美玲")
    async with behind_more(ana), behind_more(mei):
        await expect(ana.get_by_label("Computer in seat 3")).to_be_visible()
        await expect(ana.get_by_label("Computer in seat 2")).to_have_count(0)
        await ana.get_by_label("Computer in seat 3").select_option("Hard")
        await ana.get_by_label("Allow live hints").check()
        await expect(mei.locator(".lobby-plan").get_by_text("可用提示", exact=True)).to_be_visible()
        await expect(mei.locator(".field", has_text="3 号座的电脑")).to_contain_text("困难")
        await check_a11y(ana)
    await start(ana)

    await roll(ana, server, "52536")
    await button(ana, "Die 1: 5").click()
    await button(ana, "Die 3: 5").click()
    await expect_rack(mei, "第 1 颗骰子：5 点", "第 3 颗骰子：5 点")
    await expect(cell(mei, "fives")).to_have_text("10")
    await expect(offers(mei)).to_have_count(0)
    await expect(mei.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    await check_a11y(mei)

    await ana.reload()
    await expect_rack(ana, "Die 1: 5", "Die 3: 5")
    await roll(ana, server, "11111")
    await expect(mei.locator("#announcer")).to_contain_text("Ana 掷出 5 1 5 1 1。")


async def test_an_absent_player_is_marked_and_their_stand_in_named(serve, new_page):
    server = serve(grace_seconds=1, bot_delay_ms=60_000)
    page = await new_page()
    code, token = await create_room(server.url)
    async with Client(server.url, code, token, name="Bo") as bo:
        await join(page, server.url, code, "Ana")
        await bo.send("start")
        await expect(page.locator(".fd-call")).to_contain_text(re.compile("Bo.s turn"))
    await expect(page.get_by_role("columnheader", name="Bo Away")).to_be_visible()
    await expect(page.locator(".fd-call")).to_contain_text("A stand-in plays for Bo")


async def test_a_forced_joker_is_explained_and_earns_its_bonus(server, new_page):
    page = await new_page()
    await sit_down(page, server)
    await roll(page, server, "44444")
    await expect(page.locator("#announcer")).to_contain_text("Yacht!")
    await write(page, "yacht")

    await roll(page, server, "44444")
    await expect(page.locator(".fd-prompt")).to_have_text(f"Joker! Five alike must go in Fours. {BONUS_DUE}")
    await expect(offers(page)).to_have_text(["20"])
    await write(page, "fours")
    await expect(cell(page, "yacht_bonus")).to_have_text("100")
    await expect(page.get_by_role("img", name="20 of 63")).to_be_visible()

    await roll(page, server, "44444")
    await expect(page.locator(".fd-prompt")).to_have_text(
        f"Joker! Any open lower box pays in full. {BONUS_DUE}"
    )
    await expect(offers(page)).to_have_text(["20", "20", "25", "30", "40", "20"])


async def test_a_double_click_rolls_once_and_typing_does_not_play(server, new_page):
    page = await new_page()
    await host(page, server.url)
    await start(page)
    server.dice.script("23456", "11111")
    await roll_button(page).click()
    await expect(offers(page)).to_have_count(13)
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)

    await button(page, re.compile("Chat")).click()
    await page.get_by_role("textbox").press_sequentially("r 12")
    await expect(page.get_by_role("textbox")).to_have_value("r 12")
    await page.keyboard.press("Escape")
    await expect_rack(page)
    await write(page, "large_straight")
    await expect(cell(page, "total")).to_have_text("40")


async def test_six_columns_fit_a_phone_where_a_tap_only_chooses_a_box(server, new_page):
    page = await new_page(PHONE, touch=True)
    await sit_down(page, server, ("Ana", "W" * 24), bots=4)
    await roll(page, server, "12346")
    await expect_on_one_screen(page)
    confirm = page.locator(".fd-write")

    await page.set_viewport_size({"width": 360, "height": 560})
    await button(page, "Chance: write 16").dblclick()
    await expect(confirm).to_have_text("Write 16 in Chance")
    card, target = [await part.bounding_box() for part in (page.locator(".fd-card"), confirm)]
    assert target["height"] >= 44
    assert target["y"] > card["y"] + card["height"] + 44  # out of a double tap's reach
    await button(page, "Small straight: write 30").tap()
    await expect(confirm).to_have_text("Write 30 in Small straight")
    await check_a11y(page)
    await button(page, "Die 1: 1").tap()
    await expect(confirm).to_have_count(0)

    await button(page, "Chance: write 16").tap()
    await roll_button(page).tap()
    await expect(page.locator(".fd-rolls .left")).to_have_count(1)
    await expect(confirm).to_have_count(0)
    await roll(page, server, "12346")
    await button(page, "Yacht: write 0").tap()
    await expect(page.locator(".fd-prompt")).to_have_text("The box is then closed for the rest of the game.")
    await button(page, "Write 0 in Yacht").tap()
    await expect(cell(page, "yacht").locator(".fd-ink")).to_have_text("0")
    await expect(cell(page, "total")).to_have_text("0")


async def test_a_mouse_or_a_key_writes_at_once_but_no_zero_unasked(server, new_page):
    page = await new_page(LAPTOP)
    await sit_down(page, server)
    await roll(page, server, "12346")
    await button(page, "Chance: write 16").click()
    await expect(cell(page, "total")).to_have_text("16")

    await roll(page, server, "12346")
    await button(page, "Yacht: write 0").click()
    await expect(page.locator(".fd-prompt")).to_contain_text("You could roll again instead")
    await page.keyboard.press("Escape")
    await expect(page.locator(".fd-write")).to_have_count(0)
    await button(page, "Full house: write 0").press("Enter")
    await expect(button(page, "Write 0 in Full house")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(cell(page, "full_house").locator(".fd-ink")).to_have_text("0")
    await expect(roll_button(page)).to_be_focused()


async def test_a_new_game_leaves_the_link_to_an_unfinished_one(server, new_page):
    page = await new_page()
    code, _ = await sit_down(page, server)
    await roll(page, server)
    await page.goto(server.url)
    await expect(button(page, "Play on this device")).to_be_visible()
    await page.keyboard.press("Space")
    await expect(roll_button(page)).to_be_enabled()
    await page.goto(server.url)
    await page.locator(f"a[href='r/{code}']").click()
    await expect(offers(page)).to_have_count(13)


async def test_the_best_score_is_kept_with_the_last_box_and_a_stray_space_leaves_the_result(server, new_page):
    page = await new_page(reduced_motion=False)
    await page.clock.install()
    code, token = await create_room(server.url, seats=1, local=True)
    server.dice.script(*CLEAN_GAME)
    async with Client(server.url, code, token, name="Ana") as ana:
        await ana.send("start")
        for box in BOXES:
            await ana.send("roll", step=(await ana.expect("turn"))["step"])
            step = (await ana.expect("rolled"))["step"]
            if box != "chance":
                await ana.send("score", step=step, box=box)
    await join(page, server.url, code, None, token)
    await expect(offers(page)).to_have_count(1)
    await stop_clock(page)
    await offers(page).click()  # `write` would wait for the card, which stands still with the clock
    await page.locator(".fd-write").click()
    await heard(page, "318")
    await page.clock.run_for(100)  # the card follows the dice by a few frames
    await expect(cell(page, "total")).to_have_text("318")
    await expect(page.locator(".fd-result")).to_have_count(0)
    assert await best_score(page) == 318

    await page.clock.run_for(1500)
    await page.wait_for_selector(".fd-result", state="attached")
    await page.keyboard.press("Space")
    await page.clock.resume()
    await page.reload()
    await expect(page.get_by_text("A new best score!")).to_be_visible()


async def test_a_latecomer_has_one_offer_for_all_the_bots_and_can_dismiss_it(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url, seats=6, fill_bots=True)
    async with Client(server.url, code, token, name="Bo") as bo:
        await bo.send("start")
        await bo.expect("turn")
        await join(page, server.url, code, "Ana")
        await expect(page.locator(".banner .button")).to_have_text(["Take a computer's seat"])
        await button(page, "Dismiss").click()
        await expect(page.locator(".banner")).to_have_count(0)
        await page.reload()
        await button(page, "Take a computer's seat").click()
        await button(page, re.compile("Take over from")).nth(4).click()
        await expect(page.locator("[data-row=names] th").last.locator(".yours")).to_have_text("Ana")
