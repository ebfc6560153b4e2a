"""Networks that are slow, that block sockets, or that drop at the worst moment."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from bench.rig.proxy import Proxy
from bench.rig.waiting import until
from tests.support.browser import (
    NOTE_SOCKETS,
    SOCKET_FAILED,
    choose,
    host,
    is_,
    join,
    note_commands,
    roll_button,
    shows,
    start,
    stop_clock,
)
from tests.support.client import Client, create_room
from tests.support.socket_proxy import hold_until, socket_proxy, strip_upgrade


async def stopped_page(new_page):
    page = await new_page(allow=SOCKET_FAILED)
    await page.add_init_script(NOTE_SOCKETS)
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    return page


@pytest.mark.parametrize("seconds", [6, 15])
async def test_a_slow_handshake_is_given_longer_until_it_succeeds(server, new_page, seconds):
    page, answered = await stopped_page(new_page), asyncio.Event()
    code, _ = await create_room(server.url)
    async with socket_proxy(server.port, hold_until(answered)) as url:
        await join(page, url, code, None)
        for _ in range(40):
            await page.clock.run_for(1000)
            waited = "sockets.at(-1).socket.readyState === 0 && performance.now() - sockets.at(-1).at"
            if await page.evaluate(waited) >= seconds * 1000:
                break
        else:
            pytest.fail("no socket was given that long")
        answered.set()
        await is_(page, "live")


async def test_slow_pongs_cost_one_reconnection_and_no_more(server, new_page):
    page = await stopped_page(new_page)
    code, _ = await create_room(server.url)
    async with Proxy(server.port) as proxy:
        await join(page, f"http://127.0.0.1:{proxy.port}", code, None)
        for sockets in (2, 2):
            await is_(page, "live")
            proxy.silence()
            await page.clock.run_for(3000 + 6000)  # a heartbeat, and a wait for its answer
            assert await page.evaluate("sockets.length") == sockets


@pytest.mark.parametrize("treat", [strip_upgrade, hold_until(asyncio.Event())], ids=["stripped", "swallowed"])
async def test_a_guest_is_told_within_20_seconds_that_sockets_are_blocked(server, new_page, treat):
    page = await stopped_page(new_page)
    code, _ = await create_room(server.url)
    async with socket_proxy(server.port, treat) as url:
        await join(page, url, code, None)
        for _ in range(20):
            await page.clock.run_for(1000)
            await page.evaluate("fetch('healthz')")  # the page's own requests take real time too
            await expect(page.get_by_text("Your seat is safe")).to_have_count(0)
        await expect(page.locator(".trouble")).to_contain_text("seems to block WebSockets")
        await expect(page.locator(".trouble")).to_contain_text("Try mobile data")


async def test_a_server_that_is_down_is_not_taken_for_a_block(server, new_page):
    seated, visitor = await new_page(allow=SOCKET_FAILED), await stopped_page(new_page)
    await seated.add_init_script(NOTE_SOCKETS)
    await seated.clock.install()
    code, _ = await host(seated, server.url)
    await start(seated)
    await expect(roll_button(seated)).to_be_visible()
    await join(visitor, server.url, code, None)
    await is_(visitor, "live")
    server.stop()
    for page, words in ((seated, "Your seat is safe"), (visitor, "No answer from the server")):
        while await page.evaluate("sockets.length") < 5:
            await page.clock.run_for(1500)
        await expect(page.locator(".trouble")).to_contain_text(words)
    server.start()


async def test_a_resent_pause_does_not_undo_another_hosts_resume(server, new_page):
    page = await new_page(allow=SOCKET_FAILED)
    sent, heard = note_commands(page), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    await page.clock.install()
    async with Proxy(server.port) as proxy:
        code, token = await host(page, f"http://127.0.0.1:{proxy.port}")
        await start(page)
        await choose(page, "Room menu")
        await expect(page.get_by_text("Pause the game")).to_be_visible()
        await stop_clock(page)  # so no ping can confirm the pause
        await choose(page, "Pause the game")
        await shows(page, "Paused")
        proxy.drop()
        await is_(page, "reconnecting")

        async with Client(server.url, code, token) as other:
            server.skew += 1000  # so the resume is the later, even if the page's reckoning is a little ahead
            await other.send("pause", paused=False)
            await other.expect("resumed")
            await page.clock.resume()
            await until(lambda: any("superseded" in frame for frame in heard))
            assert not (await other.look())["paused"]
        await expect(roll_button(page)).to_be_visible()
        assert await page.locator(".toast").count() == 0  # at once, since a toast goes by itself
        await expect(page.locator(".banner")).to_have_count(0)
    first, second = (command for command in sent if command["type"] == "pause")
    assert "resent" not in first
    assert second == first | {"resent": True}


async def test_commands_are_dated_by_the_servers_clock_even_before_it_is_known(server, new_page):
    page, answered = await new_page(allow=SOCKET_FAILED), asyncio.Event()
    sent, began = note_commands(page), time.time() * 1000
    await page.clock.set_system_time("2091-02-03T04:05:06")
    code, _ = await create_room(server.url)
    async with socket_proxy(server.port, hold_until(answered)) as url:
        await join(page, url, code, None)
        await page.get_by_label("Your name").fill("Mei")
        await page.keyboard.press("Enter")
        answered.set()
        await until(lambda: any(command["type"] == "salt" for command in sent))
    sit, salt = (command for command in sent if "at" in command)
    assert (sit["type"], sit["resent"]) == ("sit", True)
    assert began - 60_000 < sit["at"] < salt["at"] <= time.time() * 1000
