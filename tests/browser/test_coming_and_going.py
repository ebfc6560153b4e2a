"""Whoever leaves, returns or misbehaves, nobody is stuck, results stand and moderation holds."""

import asyncio
import re

from playwright.async_api import expect

from dicehall.games import hosts
from tests.support.browser import (
    behind_more,
    button,
    choose,
    host,
    join,
    let_pass,
    lobby_seat,
    open_more,
    play_to_the_end,
    roll_button,
    shows,
    start,
)
from tests.support.client import Client, create_room

ONE_LAP = {"limit_laps": 1, "fill_bots": False}


async def salt_outcome(page):
    """Check the last game's dice, which must hold, and tell what was found of this browser's salt."""
    await expect(page.locator(".rematch")).to_be_visible()  # any sooner, the record opens at the sealed game
    await choose(page, "Room menu", "Dice record", "Check these dice")
    await expect(page.locator(".record-verdict")).to_have_attribute("data-verdict", "holds")
    await shows(page, "Names are not checked")
    outcome = await page.locator(".record-verdict li").last.get_attribute("data-outcome")
    await choose(page, "Close")
    return outcome


async def test_the_dice_check_counts_only_a_salt_that_the_server_confirmed(server, new_page):
    first, second = await new_page(), await new_page()
    code, token = await host(first, server.url, game="mooncake", limit_laps=1)
    seals = f"JSON.parse(localStorage['room.{code}']).seals"
    await first.wait_for_function(f"() => {seals}?.[1].confirmed")
    await join(second, server.url, code, None, token)
    await start(second)
    await play_to_the_end(second)
    assert [await salt_outcome(page) for page in (first, second)] == ["passed", "unknown"]

    async def keep_first_seal(changes):
        script = """([key, changes]) => {
          const kept = JSON.parse(localStorage[key]);
          const { confirmed, ...seal } = kept.seals[1];
          localStorage[key] = JSON.stringify({ ...kept, seals: { 1: { ...seal, ...changes } } });
        }"""
        await first.evaluate(script, [f"room.{code}", changes])

    # As the first release kept them, and as a salt is kept that came too late for a quick rematch.
    await keep_first_seal({})
    assert await salt_outcome(first) == "passed"
    await keep_first_seal({"salt": "late"})
    assert await salt_outcome(first) == "unknown"
    await keep_first_seal({"confirmed": True})
    await choose(first, "Room menu", "Dice record", "Check these dice")
    await shows(first, "left out, although the server had confirmed it")


async def test_an_abandoned_game_is_announced_and_leaves_no_record(server, new_page):
    ana, mei = await new_page(), await new_page()
    code, _ = await host(ana, server.url, game="mooncake", **ONE_LAP)
    await join(mei, server.url, code, "Mei")
    await start(ana)
    await choose(mei, "Room menu")
    await expect(button(mei, "Dice record")).to_be_visible()
    await expect(button(mei, "Abandon the game")).to_have_count(0)
    await choose(mei, "Close")
    await choose(ana, "Room menu", "Abandon the game")
    await choose(ana, "Keep playing", "Abandon the game", "Abandon the game")
    await shows(mei, "The host ended the last game")
    await mei.wait_for_function(f"() => JSON.parse(localStorage['room.{code}']).seals[2]?.confirmed")
    await start(ana)
    await asyncio.gather(play_to_the_end(ana), play_to_the_end(mei))
    assert await salt_outcome(mei) == "passed"
    await choose(mei, "Room menu", "Dice record")
    await expect(mei.get_by_label("Game", exact=True).locator("option")).to_have_text(
        ["Game 3 (next)", "Game 2"]
    )


async def test_a_local_game_starts_afresh_and_space_rolls_after_a_dialog(server, new_page):
    page = await new_page()
    await page.goto(server.url)
    await choose(page, "Play on this device", "Play alone", "Room menu", "Close")
    await expect(roll_button(page)).to_be_visible()
    await page.keyboard.press("Space")
    await expect(page.locator("button.fd-preview").first).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await choose(page, "Room menu", "Abandon the game", "Abandon the game")
    await expect(page.locator("button.fd-preview")).to_have_count(0)
    await expect(roll_button(page)).to_be_visible()

    # Whoever reaches the button by keyboard means it.
    await button(page, "Room menu").focus()
    for key in ("Tab", "Shift+Tab", "Space"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("dialog")).to_be_visible()


async def test_a_rematch_leaves_out_the_absent_and_a_result_keeps_a_leavers_name(serve, new_page):
    server = serve(grace_seconds=0.3)
    page = await new_page()
    code, _ = await host(page, server.url, game="mooncake", seats=4, **ONE_LAP)
    async with Client(server.url, code, name="Mei") as mei, Client(server.url, code, name="Bo") as bo:
        async with Client(server.url, code, name="Wolfeschlegelsteinhausen") as wolf:
            server.dice.script("122356", "444422", "122356", "122356", "122356")
            await start(page)
            await asyncio.gather(play_to_the_end(page), mei.play(), bo.play(), wolf.play())
        await mei.send("remove", player=mei.you[0])
        await choose(page, "Room menu", "People")
        await expect(page.locator(".roster bdi")).to_have_text(["Ana", "Bo", "Wolfeschlegelsteinhausen"])
        await choose(page, "Close")
        await expect(page.locator(".mc-result")).to_contain_text("Mei")
        await expect(page.get_by_label("Play without Wolf")).to_be_checked()
        await choose(page, "Play again")
        await bo.expect("started", game=2)
        view = await bo.look()
    assert [player["name"] for player in view["players"]] == ["Ana", "Bo"]
    assert [player["name"] for player in view["bench"]] == ["Wolfeschlegelsteinhausen"]


async def test_a_host_who_lost_their_phone_is_let_back_into_a_locked_room_by_a_player(serve, new_page):
    server = serve(grace_seconds=0.3)
    mei, ana = await new_page(), await new_page()
    code, token = await create_room(server.url, seats=3)
    async with Client(server.url, code, token, name="Ana") as lost:
        await join(mei, server.url, code, "Mei")
        await lost.send("lock", locked=True)
        await lost.expect("locked")
    await shows(mei, "The host is away")
    await expect(mei.locator(".lobby-go .go")).to_have_text(["I'm ready"])

    await mei.goto("about:blank")
    await join(ana, server.url, code, None)
    await choose(ana, "I already had a seat", "I am Mei")
    await shows(ana, "Nobody who can let you in is here")
    await mei.go_back()
    await shows(mei, "Someone asks for Mei's seat")
    await choose(ana, "Withdraw the request")
    await expect(button(mei, "Let them in")).to_have_count(0)
    await choose(ana, "I already had a seat", "I am Ana")
    await shows(mei, "Someone asks for Ana's seat")
    await ana.reload()
    await shows(ana, "any player can let you in")
    await choose(mei, "Let them in")
    await expect(lobby_seat(ana, "Ana")).to_contain_text("you · acting host")
    await choose(ana, "Room menu", "Unlock the room")
    await expect(button(ana, "Delete the room")).to_have_count(0)


async def test_a_host_who_walks_away_gets_a_stand_in_and_an_heir_and_takes_both_back(
    server, new_page, monkeypatch
):
    ana, mei = await new_page(), await new_page()
    code, _ = await host(ana, server.url, "Wilhelmina Featherstone", "mooncake")
    await join(mei, server.url, code, "Mei")
    await start(ana)
    await let_pass(server, mei, 31)
    await choose(mei, "Let a stand-in play", "Room menu")
    await choose(mei, "Act as host", "Act as host")
    await shows(mei, re.compile(r"Unless the host answers, Mei will act as host in [01]:\d\d"))
    await choose(ana, "I'm here")
    await expect(mei.get_by_text("Unless the host answers")).to_have_count(0)

    monkeypatch.setattr(hosts, "ANSWER_MS", 0)
    await choose(mei, "Room menu", "Act as host", "Act as host")
    await shows(mei, "You are acting as host")
    await shows(ana, "the room is run by Mei")
    await choose(ana, "I'm here")
    await shows(mei, "You are no longer acting as host")


async def test_a_namesake_is_asked_whether_the_seat_is_theirs(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url, seats=3)
    async with Client(server.url, code, token, name="Ana"):
        await page.goto(server.url)
        await page.get_by_label("Room code").fill(f"Dice at 8/9?\n{server.url}/r/{code}，快来! See you")
        await choose(page, "Join")
        await page.get_by_label("Your name").fill("ana")
        await choose(page, "Sit down")
        await shows(page, "Is that seat yours?")
        await choose(page, "Yes, ask for it back", "Withdraw the request")
        await expect(page.get_by_label("Your name")).to_have_value("ana")
        await choose(page, "Sit down", "No, I am someone else")
        await expect(lobby_seat(page, "ana (2)")).to_contain_text("you")


async def test_the_recovery_link_is_offered_once_for_a_party_or_real_prizes(server, new_page):
    page = await new_page()
    code, token = await host(page, server.url, None, "mooncake", 30, table_size=10)
    await choose(page, "Show the link")
    await expect(page.get_by_role("textbox", name="Your recovery link")).to_have_value(
        re.compile(f"{code}#token={token}$")
    )
    await choose(page, "Close")
    await page.reload()
    await expect(page.locator(".party-host")).to_be_visible()
    await expect(button(page, "Show the link")).to_have_count(0)

    code, token = await host(page, server.url, game="mooncake")
    await expect(button(page, "Show the link")).to_have_count(0)
    async with Client(server.url, code, token) as other_tab:
        await other_tab.send("amend", changes={"prizes": [{"tier": 1, "name": "Tea", "count": 1}]})
        await choose(page, "Not now")


async def test_moderation_acts_on_a_device_and_a_refused_name_stays_in_its_form(server, new_page):
    ana, mei = await new_page(), await new_page()
    code, _ = await host(ana, server.url, seats=5)
    await join(mei, server.url, code, "Mei")
    too_long = "Mei " * 10
    await open_more(mei)
    await mei.get_by_text("Add someone on this device").click()
    await mei.get_by_label("Their name").fill(too_long)
    await choose(mei, "Add")
    await expect(mei.get_by_label("Their name")).to_have_value(too_long)
    for name in ("Bo", "Cy"):
        await mei.get_by_label("Their name").fill(name)
        await choose(mei, "Add")
    await expect(lobby_seat(ana, "Mei")).to_contain_text("same device as Bo and Cy")
    await choose(mei, "Close")
    await choose(mei, "Chat")
    await mei.get_by_label("Say something").fill("Something rude")
    await choose(mei, "Send", "Close")

    await choose(ana, "Options for Mei")
    await ana.get_by_label("Name", exact=True).fill(too_long)
    await choose(ana, "Rename")
    await expect(ana.get_by_role("dialog")).to_contain_text("at most 24 characters")
    await expect(ana.get_by_label("Name", exact=True)).to_have_value(too_long)
    await ana.get_by_label("Name", exact=True).fill("May")
    await choose(ana, "Rename")
    async with behind_more(mei):
        await expect(mei.get_by_text("Add someone on this device")).to_have_count(0)
    await choose(mei, "Options for May")
    await shows(mei, "you cannot choose another name")
    await choose(ana, "Options for May")
    await choose(ana, "Let them choose their name")
    await expect(button(mei, "Rename")).to_be_visible()

    await choose(ana, "Options for Cy", "Remove only this seat", "Remove only this seat", "Chat")
    await expect(ana.get_by_role("log")).to_contain_text("Something rude")
    await choose(ana, "Close", "Options for Bo", "Remove them all")
    await shows(ana, "Bo and May are all put out")
    await choose(ana, "Remove them all", "Chat")
    await shows(mei, "The host removed you")
    await shows(ana, "Nothing has been said yet")


async def test_at_a_party_a_removed_guests_lines_vanish_and_an_abandoned_game_is_announced(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url, "mooncake", 30, table_size=10, fill_bots=False)
    async with (
        Client(server.url, code, token) as ana,
        Client(server.url, code, name="Bo") as bo,
        Client(server.url, code, name="Cy"),
    ):
        await join(page, server.url, code, "Mei")
        await ana.send("start")
        await bo.expect("welcome")
        await bo.send("say", id="1", text="Something rude")
        await choose(page, "Chat")
        await expect(page.get_by_role("log")).to_contain_text("Something rude")
        await ana.send("remove", player=bo.you[0])
        await shows(page, "Nothing has been said yet")
        await ana.send("abandon", game=1)
        await choose(page, "Close", "Room menu")
        await expect(button(page, "Dice record")).to_be_visible()
        await expect(button(page, "Act as host")).to_have_count(0)
        await shows(page, "The host ended the last game")
