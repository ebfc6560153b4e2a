"""Absent players, absent hosts and latecomers."""

import re

from playwright.async_api import expect

from tests.support.browser import (
    button,
    check_a11y,
    choose,
    heard,
    host,
    join,
    let_pass,
    lobby_seat,
    open_more,
    play_to_the_end,
    roll_button,
    shows,
    sit,
    start,
)
from tests.support.client import Client, create_room

NOTE_PITCHES = """
window.pitches = [];
window.OscillatorNode = class extends OscillatorNode {
  start(at) { pitches.push(this.frequency.value); super.start(at); }
};"""
CHIMES = "() => pitches.filter((hertz) => hertz > 700).length"  # dice thud far lower


def row(page, name):
    return page.locator(".roster li").filter(has_text=name)


async def test_your_turn_is_a_sound_a_title_a_banner_and_an_announcement(server, new_page):
    page = await new_page(sound=True)
    await page.add_init_script(NOTE_PITCHES)
    code, token = await create_room(server.url)
    async with Client(server.url, code, token, name="Ana") as ana:
        await join(page, server.url, code, "Mei")
        await choose(page, "I'm ready")
        await ana.send("start")
        await ana.send("roll", step=(await ana.expect("turn"))["step"])
        rolled = await ana.expect("rolled")
        await heard(page, " ".join(map(str, rolled["dice"])))
        await expect(page).not_to_have_title(re.compile("Your turn"))
        assert await page.evaluate(CHIMES) == 0
        await ana.send("score", step=rolled["step"], box="chance")
        await expect(page).to_have_title(re.compile("Your turn"))
        await expect(page.locator(".your-turn")).to_be_visible()
        await heard(page, "Your turn")
        await page.wait_for_function(f"() => ({CHIMES})() === 2")  # a timer starts each note


async def test_someone_is_listed_as_away_until_they_are_back(serve, new_page):
    server = serve(grace_seconds=0.3)
    page = await new_page()
    code, token = await create_room(server.url, "mooncake")
    async with Client(server.url, code, name="Mei") as mei:
        await join(page, server.url, code, "Ana", token)
        await start(page)
    await expect(roll_button(page)).to_be_visible()
    await choose(page, "Room menu", "People")
    await expect(row(page, "Mei")).to_contain_text("away")
    async with Client(server.url, code, mei.token) as back:
        assert back.you == mei.you
        await expect(row(page, "Mei")).not_to_contain_text("away")


async def test_the_host_nudges_a_slow_player_who_takes_the_seat_back(server, new_page):
    ana, mei = await new_page(), await new_page()
    code, _ = await host(ana, server.url, game="mooncake")
    await join(mei, server.url, code, "Mei")
    await start(ana)
    await roll_button(ana).click()
    await expect(roll_button(mei)).to_be_visible()
    await let_pass(server, ana, 60)
    await choose(ana, "Let a stand-in play")
    await shows(mei, "A stand-in is playing for Mei")
    await check_a11y(mei)
    await choose(mei, "I'm back")
    await expect(mei.get_by_text("A stand-in is playing for Mei")).to_have_count(0)
    await roll_button(ana).click()
    await expect(roll_button(mei)).to_be_visible()


async def test_while_the_host_is_away_a_player_may_start_pause_and_rematch_and_no_more(serve, new_page):
    server = serve(grace_seconds=0.3)
    page = await new_page()
    code, token = await create_room(server.url, "mooncake", limit_laps=1)
    async with Client(server.url, code, token, name="Ana"):
        await join(page, server.url, code, "Mei")
        await shows(page, "The host starts the game")
    await choose(page, "Start without them", "Start the game", "Room menu")
    await expect(button(page, "Pause the game")).to_be_visible()
    await expect(button(page, re.compile("Lock|Delete"))).to_have_count(0)
    await choose(page, "Pause the game", "Resume")
    await play_to_the_end(page)
    await expect(button(page, "Back to the lobby")).to_have_count(0)
    await choose(page, "Play again")
    await expect(roll_button(page)).to_be_visible()


async def test_the_host_renames_shares_passes_locks_and_deletes(server, new_page):
    page, late = await new_page(), await new_page()
    code, _ = await host(page, server.url, seats=4)
    async with Client(server.url, code, name="Mei") as mei:
        await choose(page, "Options for Mei")
        await page.get_by_label("Name", exact=True).fill("May")
        await check_a11y(page)
        await choose(page, "Rename", "Options for May", "Make them a host too")
        await mei.expect("welcome", host=True)
        await choose(page, "Room menu", "Lock the room")
        await check_a11y(page)
        await join(late, server.url, code, None)
        await shows(late, "The host has locked this room")
        await choose(page, "Close", "Options for May", "Hand over the room", "Hand over the room")
        await shows(page, "The host starts the game")
        await mei.send("appoint", player=1)
        await choose(page, "Room menu", "Delete the room", "Delete the room")
        await shows(late, "This room is closed")
        assert (await mei.expect("error"))["code"] == "no_room"


async def test_someone_removed_is_told_and_stays_out(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url)
    async with Client(server.url, code, token, name="Ana") as ana:
        await join(page, server.url, code, "Mei")
        await ana.send("remove", player=2)
        await shows(page, "The host removed you")
        await page.reload()
        await shows(page, "The host removed you")
        await check_a11y(page)


async def test_a_latecomer_watches_may_take_over_a_bot_and_is_seated_at_the_rematch(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url, seats=3)
    async with Client(server.url, code, token, name="Ana") as ana:
        await ana.send("start")
        await join(page, server.url, code, None)
        await choose(page, "Just watch", "Sit down")
        await sit(page, "Mei")
        await shows(page, "You have a seat in the next game")
        await ana.send("roll", step=(await ana.look())["turn"]["step"])
        await heard(page, "Ana rolled")
        await page.goto("about:blank")  # sparing it the drawing of a whole game
        await ana.look()
        await ana.play()
        await ana.send("start")
        await page.go_back()
        await expect(page.get_by_role("columnheader", name="Mei")).to_be_visible()

        late = await new_page()
        await join(late, server.url, code, "Raj")
        await button(late, re.compile("Take over from")).click()
        await expect(page.get_by_role("columnheader", name="Raj")).to_be_visible()
        await expect(late.locator(".banner")).to_have_count(0)


async def test_a_device_seats_several_and_a_host_seats_someone_with_none(server, new_page):
    page = await new_page()
    await host(page, server.url, game="mooncake", seats=2)
    await open_more(page)
    await page.get_by_label("Seats").first.select_option("3")
    await page.get_by_label("Turn timer").select_option("30")
    await page.get_by_text("Add someone on this device").click()
    await page.get_by_label("Their name").fill("Bo")
    await choose(page, "Add")
    await page.get_by_label("Their name").fill("Gran")
    await page.get_by_label("They have no device").check()
    await choose(page, "Add")
    await expect(lobby_seat(page, "Bo")).to_contain_text("you")
    await expect(lobby_seat(page, "Gran")).to_contain_text("no device")
    await expect(page.get_by_label("Turn timer")).to_have_value("30")
    await choose(page, "Close")
    await start(page)
    for name in ("Ana", "Bo", "Gran"):
        await expect(page.locator(".your-turn")).to_have_text(f"{name}'s turn")
        await roll_button(page).click()


async def test_each_device_has_its_own_language_refusals_included(server, new_page):
    code, _ = await create_room(server.url)
    for locale, refusal in (("zh-CN", "看得见的名字"), ("zh-TW", "看得見的名字")):
        page = await new_page(language=locale)
        await join(page, server.url, code, None)
        await choose(page, "入座")
        await shows(page, refusal)
    await choose(page, "English", "Sit down")
    await shows(page, "Type a name that people can see")
    await expect(page.locator("html")).to_have_attribute("lang", "en")
