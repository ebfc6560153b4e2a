"""A page keeps its seat through whatever a phone or a network does to it."""

import json
import shutil
from itertools import pairwise

import pytest_asyncio
from playwright.async_api import expect

from bench.rig.processes import RedisServer
from bench.rig.proxy import Proxy
from bench.rig.waiting import until
from dicehall.bundle import client_directory
from dicehall.web.config import Limits
from dicehall.web.pages import Pages
from tests.support.browser import (
    NOTE_SOCKETS,
    SOCKET_FAILED,
    button,
    choose,
    host,
    is_,
    join,
    note_commands,
    roll_button,
    shows,
    sit,
    start,
    stop_clock,
)
from tests.support.client import Client, create_room

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def proxy(server):
    async with Proxy(server.port) as proxy:
        proxy.url = f"http://127.0.0.1:{proxy.port}"
        yield proxy


async def roll_large_straight(server, page):
    server.dice.script("23456")
    await roll_button(page).click()
    await has_large_straight(page)


async def has_large_straight(page):
    await expect(page.locator('button[data-points="40"]')).to_be_visible()


async def test_a_reload_mid_turn_keeps_the_seat_and_the_dice(server, new_page):
    page = await new_page()
    await host(page, server.url)
    await start(page)
    await roll_large_straight(server, page)
    await page.reload()
    await has_large_straight(page)


async def test_a_dead_link_is_noticed_and_what_it_swallowed_is_sent_again(server, proxy, new_page):
    page = await new_page()
    await page.add_init_script(NOTE_SOCKETS)
    await page.clock.install()
    await host(page, proxy.url)
    await start(page)
    await expect(roll_button(page)).to_be_visible()
    server.dice.script("23456")
    await stop_clock(page)

    proxy.silence()
    await page.keyboard.press("r")
    for _ in range(90):
        await page.clock.run_for(100)
        if await page.get_by_text("Reconnecting").count():
            break
    await shows(page, "Reconnecting")
    await page.clock.resume()
    await has_large_straight(page)
    await is_(page, "live")

    for waking in (
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('online'))",
    ):
        await stop_clock(page)
        proxy.silence()
        before = await page.evaluate("sockets.length")
        await page.evaluate(waking)
        await page.clock.run_for(1000)
        assert await page.evaluate("sockets.length") == before + 1
        await is_(page, "live")
        await page.clock.resume()
        await has_large_straight(page)


async def test_retries_back_off_with_jitter_and_stay_within_seconds(server, new_page):
    page = await new_page(allow=SOCKET_FAILED)
    await page.add_init_script(NOTE_SOCKETS)
    await page.clock.install()
    await host(page, server.url)
    await shows(page, "Invite friends")
    await stop_clock(page)
    server.stop()
    await page.evaluate("sockets.at(-1).at = performance.now(); sockets = sockets.slice(-1)")
    while await page.evaluate("sockets.length") < 8:
        await until(lambda: page.evaluate("sockets.at(-1).socket.readyState === WebSocket.CLOSED"))
        await page.clock.run_for(150)
    waits = [b - a for a, b in pairwise(await page.evaluate("sockets.map(({ at }) => at)"))]
    assert waits[0] <= 250
    assert all(1500 <= wait <= 3150 for wait in waits[4:])
    assert len(set(waits[4:])) > 1
    server.start()
    await page.clock.resume()
    await is_(page, "live")


async def test_two_tabs_share_a_seat_and_a_personal_link_takes_it_to_another_browser(server, new_page):
    first, other = await new_page(), await new_page()
    await host(first, server.url)
    second = await first.context.new_page()
    await second.goto(first.url)
    await start(second)
    await roll_large_straight(server, first)
    await has_large_straight(second)

    await choose(first, "Room menu")
    await first.get_by_text("Your recovery link").click()
    await other.goto(await first.get_by_label("Your recovery link").input_value())
    await has_large_straight(other)
    assert "token" not in other.url
    await choose(other, "Room menu")
    await expect(button(other, "Delete the room")).to_be_visible()


async def test_another_persons_link_does_not_cost_a_browser_its_seat_unasked(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url)
    async with Client(server.url, code, name="Mei") as mei:
        await page.goto(f"{server.url}/r/{code}#token={mei.token}")
        await choose(page, "Cancel")
        await expect(button(page, "Start the game")).to_be_visible()


async def test_the_host_lets_someone_who_lost_their_token_back_in(server, new_page):
    ana, mei = await new_page(), await new_page()
    code, _ = await host(ana, server.url)
    async with Client(server.url, code, name="Mei"):
        pass
    await join(mei, server.url, code, None)
    await shows(mei, "Ask the host to add one")
    await choose(mei, "I already had a seat", "I am Mei")
    await choose(ana, "Refuse")
    await shows(mei, "The host did not give you that seat")
    await choose(mei, "I am Mei")
    await shows(ana, f"their screen shows {await mei.locator('.pin').inner_text()}")
    await choose(ana, "Let them in")
    await expect(mei.get_by_role("listitem").filter(has_text="Mei")).to_contain_text("you")


async def test_at_a_party_a_lost_seat_is_asked_for_by_its_number(server, new_page):
    page = await new_page()
    code, token = await create_room(server.url, "mooncake", 30, table_size=10)
    async with Client(server.url, code, token) as ana, Client(server.url, code, name="Mei Tan") as lost:
        await join(page, server.url, code, None)
        await choose(page, "I already had a seat")
        await page.get_by_label("Seat number").fill(str(lost.you[0]))
        await choose(page, "Ask")
        await ana.send("approve", player=lost.you[0], pin=await page.locator(".pin").inner_text())
        await shows(page, "Mei Tan")


async def test_blocked_storage_stops_neither_play_nor_a_reload_nor_a_language(server, new_page):
    page = await new_page()
    await page.add_init_script(BLOCK_STORAGE)
    await page.goto(server.url)
    await choose(page, "繁體中文", "和朋友玩")
    await sit(page, "Ana")
    await start(page)
    await roll_large_straight(server, page)
    await page.reload()
    await has_large_straight(page)
    await shows(page, "輪到你了")

    await page.goto(server.url)
    await choose(page, "Play on this device", "Add a person")
    await page.get_by_label("Player 2", exact=True).fill("Ben & 阿嬷")
    await choose(page, "Play")
    await expect(page.locator(".fd-card")).to_contain_text("Ben & 阿嬷")


async def test_after_an_upgrade_an_open_page_loads_the_new_release_whole(serve, new_page, tmp_path):
    old = serve()
    page = await new_page(allow=SOCKET_FAILED)
    await host(page, old.url)
    await start(page)
    await roll_large_straight(old, page)

    release = shutil.copytree(client_directory(), tmp_path / "release")
    (release / "new.js").write_text("")
    pages = Pages(release)
    old.stop()
    serve(port=old.port, pages=pages)
    await expect(page.locator("body")).to_have_attribute("data-build", pages.build)
    await has_large_straight(page)
    loaded = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert {name.split("/")[4] for name in loaded if "/static/" in name} == {pages.build}


async def test_a_wrong_device_clock_does_not_change_a_countdown(server, new_page):
    page = await new_page()
    await page.clock.set_system_time("2001-02-03T04:05:06")
    await host(page, server.url, game="mooncake", turn_seconds=600)
    await start(page)
    timer = page.get_by_role("timer").first
    await expect(timer).to_contain_text("9:")
    await page.clock.set_system_time("2091-02-03T04:05:06")
    await expect(timer).not_to_have_text(await timer.inner_text())
    await expect(timer).to_contain_text("9:")


async def test_a_late_message_does_not_wind_a_countdown_back(server, new_page):
    page = await new_page()
    await page.add_init_script(NOTE_SOCKETS)
    await host(page, server.url, game="mooncake", turn_seconds=600)
    await start(page)
    timer = page.get_by_role("timer").first
    await expect(timer).to_contain_text("9:")
    await page.evaluate(
        "sockets[0].socket.onmessage({ data: JSON.stringify({ type: 'pong', now: Date.now() - 300_000 }) })"
    )
    await expect(timer).not_to_have_text(await timer.inner_text())
    assert (await timer.inner_text()).startswith("9:")


async def test_news_from_before_a_drop_is_not_shown_after_it(server, proxy, new_page):
    page = await new_page(allow=SOCKET_FAILED)
    code, token = await create_room(server.url, seats=3)
    async with (
        Client(server.url, code, token, name="Ana") as ana,
        Client(server.url, code, name="Ben") as ben,
    ):

        async def take_chance(player):
            turn = await player.expect("turn", player=player.you[0])
            await player.send("roll", step=turn["step"])
            await player.send("score", step=(await player.expect("rolled"))["step"], box="chance")
            await player.expect("scored")

        await join(page, proxy.url, code, "Mei")
        await ana.send("start")
        await take_chance(ana)
        news = page.locator(".fd-prompt")
        await expect(news).to_contain_text("Ana wrote")
        proxy.silence()
        await take_chance(ben)
        await page.evaluate("dispatchEvent(new Event('online'))")
        await expect(roll_button(page)).to_be_visible()
        await expect(news).not_to_contain_text("Ana wrote")


async def test_a_move_made_while_the_store_is_down_is_played_when_it_is_back(serve, new_page, tmp_path):
    with RedisServer(tmp_path) as redis:
        server = serve(redis=redis.url)
        page = await new_page(allow=SOCKET_FAILED)
        await host(page, server.url)
        await start(page)
        await expect(roll_button(page)).to_be_visible()
        server.dice.script("23456")
        redis.kill()
        await roll_button(page).click()
        await shows(page, "The server cannot save right now")
        redis.start()
        await has_large_straight(page)
        await expect(page.locator(".trouble")).to_have_count(0)
        await page.close()
        server.stop()


async def test_a_seated_browser_salts_each_game_and_keeps_what_it_saw(server, new_page):
    page = await new_page()
    sent = note_commands(page)
    code, token = await create_room(server.url, seats=1)
    await join(page, server.url, code, "Ana", token)
    async with Client(server.url, code, token) as twin:
        first = twin.view["seed_hash"]
        await start(page)
        await twin.play()
        second = (await twin.look())["seed_hash"]
    await page.wait_for_function(f"() => JSON.parse(localStorage['room.{code}']).seals[2]?.confirmed")
    salts = {message["seed_hash"]: message["salt"] for message in sent if message["type"] == "salt"}
    kept = json.loads(await page.evaluate(f"localStorage['room.{code}']"))["seals"]
    assert kept == {
        "1": {"hash": first, "salt": salts[first], "early": True, "confirmed": True},
        "2": {"hash": second, "salt": salts[second], "early": True, "confirmed": True},
    }


async def test_a_message_too_large_for_the_server_is_reported_and_not_sent_again(serve, new_page):
    server, page = serve(limits=Limits(frame_bytes=400)), await new_page()
    await host(page, server.url)
    await choose(page, "Chat")
    field = page.get_by_role("dialog").get_by_role("textbox")
    await field.fill("月" * 200)
    await field.press("Enter")
    await shows(page, "That is too large to send.")
    await field.fill("Short and sweet")
    await field.press("Enter")
    await shows(page, "Short and sweet")
