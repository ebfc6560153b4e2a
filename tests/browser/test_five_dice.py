"""The Five Dice table, played in Chromium."""

import asyncio
import re
import shutil

import pytest
from playwright.async_api import expect

from dicehall.rules.five_dice import BOXES
from tests.support.browser import (
    LAPTOP,
    PHONE,
    button,
    check_a11y,
    host,
    join,
    play_to_the_end,
    start,
    stop_clock,
)
from tests.support.client import Client, create_room, request

pytest_plugins = ["tests.support.expectations"]
pytestmark = pytest.mark.slow

# In the card's order, none a zero: 63 + 35 above and 220 below.
CLEAN_GAME = "11123 22234 33345 44456 55561 66612 66654 55552 22333 12346 23456 44444 66554".split()  # noqa: SIM905
BONUS_DUE = "It also earns a Yacht bonus of 100."


async def sit_down(page, server, names=("Ana",), bots=0, **settings):
    """Open a local game that has begun. Returns its code and token."""
    code, token = await create_room(server.url, seats=len(names) + bots, local=True, **settings)
    async with Client(server.url, code, token) as device:
        for name in names:
            await device.send("sit", name=name, id=name)
        await device.send("start")
        await device.expect("turn")
    await join(page, server.url, code, None, token)
    return code, token


async def play_out(server, code, token):
    """Finish the game from another tab of the same device."""
    async with Client(server.url, code, token) as device:
        await device.play()


def cell(page, row, column=0):
    return page.locator(f"[data-row={row}] td").nth(column)


def offers(page):
    return page.locator(".fd-card button")


def roll_button(page):
    return page.locator(".fd-roll")


async def roll(page, server, dice=None):
    """Press Space, and wait for the dice to lie."""
    if dice:
        server.dice.script(dice)
    await expect(roll_button(page)).to_be_enabled()
    left = await page.locator(".fd-rolls .left").count()
    await page.keyboard.press("Space")
    await expect(page.locator(".fd-rolls .left")).to_have_count(left - 1)
    await expect(offers(page).first).to_be_visible()


async def expect_rack(page, *labels):
    racked = page.locator(".fd-die[aria-pressed=true]")
    await expect(racked).to_have_count(len(labels))
    for place, label in enumerate(labels):
        await expect(racked.nth(place)).to_have_accessible_name(label)


async def expect_on_one_screen(page):
    for part in (".fd-card", ".fd-scene", ".fd-roll"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)


def best_score(page):
    return page.evaluate("JSON.parse(localStorage.getItem('five-dice.best'))")


async def test_solo_is_played_from_the_title_to_the_next_game_by_keyboard_alone(server, new_page):
    page = await new_page(LAPTOP)
    await page.goto(server.url)
    await expect(button(page, "Solo")).to_be_visible()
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
        await button(page, "Large straight: write 40").click()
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
    await expect(ana.get_by_label("Computer in seat 2")).to_have_count(0)
    await ana.get_by_label("Computer in seat 3").select_option("Hard")
    await ana.get_by_label("Allow live hints").check()
    await expect(mei.get_by_text("本局可以使用实时提示。")).to_be_visible()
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
    await expect(mei.locator("#announcer")).to_contain_text("Ana掷出 5 1 5 1 1。")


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


async def test_a_roll_is_acted_out_before_it_is_shown_and_a_bots_holds_come_first(serve, new_page):
    server = serve(bot_delay_ms=1600)
    page = await new_page(reduced_motion=False)
    await sit_down(page, server, bots=1)
    await expect(roll_button(page)).to_be_enabled()
    await page.evaluate("""() => {
        const count = (selector) => document.querySelectorAll(selector).length;
        window.acts = [];
        new MutationObserver(() => {
            const phase = document.querySelector(".fd-stage").dataset.phase;
            acts.push([phase ?? "rest", count("[data-place=rack]"), count(".fd-preview") > 0]);
        }).observe(document.querySelector(".fd-stage"), { attributeFilter: ["data-phase"] });
    }""")
    server.dice.script("12346", "66612", "11111")
    await roll(page, server)
    await button(page, "Small straight: write 30").click()
    await expect(page.locator("#announcer")).to_contain_text("rolled 6 6 6 1 1.")

    first = [["shaking", 0, False], ["landing", 0, False], ["rest", 0, True]]
    second = [["holding", 3, False], ["shaking", 3, False], ["landing", 3, False], ["rest", 3, True]]
    assert (await page.evaluate("acts"))[:10] == first + first + second


async def test_a_forced_joker_is_explained_and_earns_its_bonus(server, new_page):
    page = await new_page()
    await sit_down(page, server)
    await roll(page, server, "44444")
    await expect(page.locator("#announcer")).to_contain_text("Yacht!")
    await button(page, "Yacht: write 50").click()

    await roll(page, server, "44444")
    await expect(page.locator(".fd-prompt")).to_have_text(f"Joker! Five alike must go in Fours. {BONUS_DUE}")
    await expect(offers(page)).to_have_text(["20"])
    await offers(page).click()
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
    await button(page, "Large straight: write 40").click()
    await expect(cell(page, "total")).to_have_text("40")


async def test_six_columns_fit_a_phone_and_no_zero_is_written_unasked(server, new_page):
    page = await new_page(PHONE, touch=True)
    await sit_down(page, server, ("Ana", "W" * 24), bots=4)
    await roll(page, server, "12346")
    await expect_on_one_screen(page)
    question = page.get_by_role("dialog", name="Write 0 in Yacht?")

    # Time stands still, so that a tap where "Write 0" appears comes as early as a double tap's second.
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await button(page, "Yacht: write 0").tap()
    yes = await button(page, "Write 0").bounding_box()
    await page.touchscreen.tap(yes["x"] + yes["width"] / 2, yes["y"] + yes["height"] / 2)
    await check_a11y(page)
    await expect(question).to_be_visible()
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    await button(page, "Cancel").tap()

    await roll(page, server, "12346")
    await button(page, "Yacht: write 0").tap()
    await button(page, "Write 0").tap()
    await expect(cell(page, "yacht").locator(".fd-ink")).to_have_text("0")


async def test_a_hint_sets_no_best_score_and_the_coach_accounts_for_the_total(
    serve, new_page, expectations_directory, tmp_path
):
    shutil.copytree(expectations_directory, tmp_path, dirs_exist_ok=True)
    server, page = serve(), await new_page()
    code, token = await sit_down(page, server, hints=True)
    await roll(page, server, "11666")
    await button(page, "Hint").click()
    await button(page, "Show the hint").click()
    await expect(page.locator(".fd-prompt")).to_contain_text("Hold 6 6 6 and roll.")
    await expect(page.locator(".fd-die.advised")).to_have_count(3)
    await check_a11y(page)

    await button(page, "Ones: write 2").click()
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


async def test_a_hint_leaves_the_jokers_reason_in_view(serve, new_page, expectations_directory, tmp_path):
    shutil.copytree(expectations_directory, tmp_path, dirs_exist_ok=True)
    server, page = serve(), await new_page()
    await sit_down(page, server, hints=True)
    await roll(page, server, "44444")
    await button(page, "Yacht: write 50").click()
    await roll(page, server, "44444")
    await button(page, "Hint").click()
    await button(page, "Show the hint").click()
    await expect(page.locator(".fd-prompt")).to_contain_text(f"must go in Fours. {BONUS_DUE} Fill Fours.")
    await expect_on_one_screen(page)


async def test_a_new_game_leaves_the_link_to_an_unfinished_one(server, new_page):
    page = await new_page()
    code, _ = await sit_down(page, server)
    await roll(page, server)
    await page.goto(server.url)
    await expect(button(page, "Solo")).to_be_visible()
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
    await offers(page).click()
    await expect(cell(page, "total")).to_have_text("318")
    await expect(page.locator(".fd-result")).to_have_count(0)
    assert await best_score(page) == 318

    await page.clock.run_for(1500)
    await page.wait_for_selector(".fd-result", state="attached")
    await page.keyboard.press("Space")
    await page.clock.resume()
    await page.reload()
    await expect(page.get_by_text("A new best score!")).to_be_visible()


async def test_a_rematch_leaves_a_guests_coach_open(serve, new_page, expectations_directory, tmp_path):
    shutil.copytree(expectations_directory, tmp_path, dirs_exist_ok=True)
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
