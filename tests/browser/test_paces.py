"""Five Dice side by side: together, with same dice, for a crowd and at leisure."""

import asyncio
import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    MOVE,
    PROJECTOR,
    SOCKET_FAILED,
    behind_more,
    check_a11y,
    choose,
    host,
    is_,
    join,
    play_to_the_end,
    roll_button,
    shows,
    sit,
    start,
    write,
)
from tests.support.client import Client, request

pytest_plugins = ["tests.support.expectations"]
pytestmark = pytest.mark.slow

PLAY_OWN_CARD = f'() => document.querySelector(".fd-wait .button") ?? ({MOVE})()'


async def play_round(page, server, dice, box):
    """Roll once, these dice if any are given, and fill the box."""
    await expect(roll_button(page)).to_be_visible()
    if dice:
        server.dice.script(dice)
    await roll_button(page).click()
    await fill(page, box)


async def fill(page, box):
    await write(page, box)
    await expect(page.locator(f"[data-row={box}] .fd-ink")).to_be_visible()


async def board_rows(server, code):
    return (await request(f"{server.url}/api/rooms/{code}")).json()["board"]["rows"]


def row(page, name):
    return page.locator(".fd-leaders li", has_text=name).last


def felt(page):
    return page.locator(".fd-call")


async def test_four_play_together_and_the_late_one_catches_up(server, new_page):
    ana, bo, mei, late = [await new_page() for _ in range(4)]
    await ana.goto(server.url)
    await choose(ana, "Play with friends")
    await sit(ana, "Ana")
    await expect(ana.get_by_role("radio", name="Together")).to_be_checked()
    code = ana.url[-6:]
    await join(bo, server.url, code, "Bo", "b0" * 16)
    await join(mei, server.url, code, "Mei", "3e" * 16)
    await start(ana)

    await play_round(ana, server, "23456", "large_straight")
    await expect(felt(ana)).to_have_text("Waiting for Bo and Mei")
    await play_round(mei, server, "66612", "sixes")
    server.dice.script("22333")
    await roll_button(bo).click()
    await expect(felt(ana)).to_have_text("Waiting for Bo")
    await expect(row(ana, "Bo").get_by_role("img", name="2 2 3 3 3")).to_be_visible()
    await check_a11y(ana)
    await fill(bo, "full_house")
    await expect(felt(mei)).to_have_text("Round 2/13Place 3 of 3")
    await expect(mei.locator(".fd-written")).to_have_text(["Large straight+40", "Full house+25", "Sixes+18"])

    await join(late, server.url, code, "Lee")
    await expect(felt(late)).to_contain_text("Catching up to round 2")
    await play_round(ana, server, "11234", "ones")
    await expect(row(mei, "Ana").get_by_role("img", name="Done")).to_be_visible()
    await expect(row(mei, "Ana")).to_contain_text(
        "Large straight+40"
    )  # the reveal stays until Mei has played
    for page in (bo, mei):
        await play_round(page, server, "11234", "ones")
    await expect(felt(late)).to_contain_text("Catching up to round 3")
    await play_round(late, server, "55555", "yacht")
    await expect(ana.locator(".fd-leaders li").first).to_contain_text("Lee")
    await choose(bo, "Show the standings and cards")
    await expect(bo.locator("dialog [data-row=total] td")).to_have_text(["42", "27", "20", "50"])
    await check_a11y(bo)

    # Two carry on without their pages, which take most of the test's time.
    async with Client(server.url, code, "b0" * 16) as one, Client(server.url, code, "3e" * 16) as other:
        await asyncio.gather(bo.close(), mei.close())
        await asyncio.gather(one.play(), other.play(), play_to_the_end(ana), play_to_the_end(late))
    rows = await board_rows(server, code)
    assert [each["done"] for each in rows] == [13] * 4
    for page in (ana, late):
        await expect(page.locator(".fd-standings b")).to_have_text([str(each["total"]) for each in rows])
    await choose(ana, "Play again")
    await expect(felt(late)).to_have_text("Round 1/13")


async def test_a_game_at_leisure_waits_across_a_restart_and_marks_a_stand_ins_turns(serve, new_page):
    server = serve(grace_seconds=1)
    ana, bo = await new_page(allow=SOCKET_FAILED), await new_page()
    code, _ = await host(ana, server.url)
    await ana.get_by_role("radio", name="Own pace").check()
    await join(bo, server.url, code, "Bo")
    await start(ana)
    await play_round(bo, server, "55555", "yacht")
    await bo.goto("about:blank")
    await shows(ana, "Bo is away. The game waits for them.")
    await play_round(ana, server, "12346", "small_straight")

    await asyncio.to_thread(server.stop)
    await is_(ana, "reconnecting")
    server.skew = 3 * 24 * 3600 * 1000
    await asyncio.to_thread(server.start)
    await is_(ana, "live")
    await play_round(ana, server, "11234", "ones")
    await join(bo, server.url, code, None)
    news = bo.get_by_role("region", name="Since you last looked")
    await expect(news.get_by_role("listitem")).to_have_text("Ana played 2 rounds.Small straight 30 · Ones 2")
    await check_a11y(bo)
    await play_round(bo, server, "55555", "fives")
    await expect(news).to_have_count(0)

    server.dice.script(*["11223"] * 11)
    await ana.wait_for_function(PLAY_OWN_CARD, polling=50)
    await expect(felt(ana)).to_contain_text("Waiting for Bo")
    await choose(ana, "End the wait", "Finish the cards")
    await expect(bo.locator(".fd-result h2")).to_have_text("Bo’s card wins, with a stand-in’s help")
    await expect(bo.locator(".fd-card").get_by_role("img", name="Filled by a stand-in")).to_have_count(11)
    await expect(bo.locator("[data-row=yacht] .fd-stand-in")).to_have_count(0)
    await expect(ana.locator(".fd-note")).to_contain_text("For Bo, a stand-in filled")
    await check_a11y(bo)


async def test_same_dice_hide_a_round_then_show_where_the_cards_parted_and_pass_the_check(
    serve, new_page, solved
):
    server, ana = serve(), await new_page()
    code, _ = await host(ana, server.url, pace="own")
    async with behind_more(ana):
        await ana.get_by_label("Same dice").check()
    async with Client(server.url, code, name="Bo") as bo:
        await start(ana)
        playing = asyncio.create_task(bo.play())
        await expect(row(ana, "Bo").get_by_role("img", name="Done")).to_be_visible()
        await expect(row(ana, "Bo").locator("b")).to_have_text("0")
        await roll_button(ana).click()
        await ana.locator(".fd-die[aria-disabled=false]").first.click()
        await roll_button(ana).click()
        await expect(ana.get_by_role("img", name="1 of 3 rolls left")).to_be_visible()
        await play_to_the_end(ana)
        await playing

    perfect = (await request(f"{server.url}/api/rooms/{code}/perfect")).json()
    await shows(ana, f"Perfect play scores {perfect['total']} on these dice.")
    await choose(ana, "Where the cards parted", "Perfect play")
    totals = {each["player"]["name"]: each["total"] for each in await board_rows(server, code)}
    lead = await ana.locator(".fd-compare tbody td").last.inner_text()
    assert int(lead.replace("\N{MINUS SIGN}", "-")) == totals["Ana"] - perfect["total"]
    await expect(ana.locator(".fd-compare .parted")).to_have_count(1)
    await check_a11y(ana)
    await choose(ana, "Close", "Room menu", "Dice record")
    await ana.locator(".record-check .primary").click()
    await expect(ana.locator(".record-verdict")).to_have_attribute("data-verdict", "holds")
    await expect(ana.locator(".record-history .place").first).not_to_contain_text("Table")


async def test_a_crowd_has_a_timer_neighbours_and_a_big_screen(server, new_page):
    organiser, guest, screen = await new_page(), await new_page(), await new_page(PROJECTOR)
    code, _ = await host(organiser, server.url, None)
    await choose(organiser, "Host without playing")
    async with behind_more(organiser):
        await organiser.get_by_role("checkbox", name="A crowd").check()
        await expect(organiser.get_by_label("Round timer")).to_have_value("45")
    await expect(organiser.get_by_role("radio", name="A crowd")).to_be_checked()
    await screen.goto(f"{server.url}/r/{code}/screen")
    await shows(screen, code)
    async with AsyncExitStack() as stack:
        others = [
            await stack.enter_async_context(Client(server.url, code, name=f"Guest {n}")) for n in range(14)
        ]
        await join(guest, server.url, code, None)
        await choose(guest, "I already had a seat")
        await expect(guest.locator("[name=seat]")).to_be_visible()
        await guest.reload()
        await sit(guest, "Ana")
        await shows(guest, "Players (15 of 1000)")
        await shows(screen, "15 players")
        await start(organiser)
        await expect(guest.get_by_role("timer")).to_have_text(re.compile(r"0:\d\d"))
        server.dice.script(*["23456"] * 14)
        playing = asyncio.gather(*(other.play() for other in others))
        await shows(screen, "Waiting for Ana")
        await play_round(guest, server, "11234", "ones")
        await expect(felt(guest)).to_contain_text("Place 15 of 15")
        await expect(guest.locator(".fd-leaders li").last).to_contain_text("Ana")
        await expect(screen.locator(".fd-leaders li")).to_have_count(15)
        await check_a11y(screen)
        await choose(organiser, "End the wait", "Finish the cards")
        await playing

    best = [str(each["total"]) for each in (await board_rows(server, code))[:3]]
    await expect(screen.locator(".fd-podium b")).to_have_text(best)
    await expect(guest.locator(".fd-standings")).to_contain_text("Ana")
    await expect(guest.locator(".fd-result")).to_contain_text(re.compile(r"Place \d+ of 15"))
    await check_a11y(screen)


async def test_a_stand_in_can_be_called_for_whoever_holds_up_a_round(server, new_page):
    ana = await new_page()
    code, _ = await host(ana, server.url, pace="together")
    async with Client(server.url, code, name="Bo"):
        await start(ana)
        await roll_button(ana).click()
        await ana.locator(".fd-die[aria-disabled=false]").first.click()
        await roll_button(ana).click()
        await expect(ana.get_by_role("img", name="1 of 3 rolls left")).to_be_visible()
        await fill(ana, "chance")
        await expect(ana.locator(".fd-die[data-place=cup]")).to_have_count(5)  # the held one too
        server.skew = 31_000
        await ana.reload()
        await choose(ana, "Let a stand-in play")
        await expect(felt(ana)).to_contain_text("Round 2/13")
        await expect(row(ana, "Bo").get_by_role("img", name="Filled by a stand-in")).to_be_visible()
