"""The lobby's table, its one draft of the settings, and what the server says that a device may do."""

import pytest
from playwright.async_api import expect

from tests.support.browser import behind_more, button, choose, host, join, open_more, shows
from tests.support.client import Client
from tests.support.delay import Delay

pytestmark = pytest.mark.slow

PICTURES = "(all) => all.map((each) => [each.style.background, each.firstChild.getAttribute('d')])"


@pytest.mark.parametrize(
    ("game", "label", "field"),
    [("five_dice", "Allow live hints", "hints"), ("mooncake", "Last lap", "last_lap")],
)
async def test_two_quick_edits_both_hold(server, new_page, game, label, field):
    page = await new_page()
    delay = await Delay().attach(page)
    code, _ = await host(page, server.url, game=game)
    await open_more(page)
    async with Client(server.url, code) as watcher:
        delay.hold()
        await page.get_by_label("Turn timer").select_option("20")
        await page.get_by_label(label).check()
        await expect(page.get_by_label("Turn timer")).to_have_value("20")
        delay.release()
        await watcher.expect("configured")
        settings = (await watcher.expect("configured"))["settings"]
    assert (settings["turn_seconds"], settings[field]) == (20, True)


async def test_two_hosts_edit_at_once_and_end_with_the_same_settings(server, new_page):
    slow, quick = await new_page(), await new_page()
    delay = await Delay().attach(slow)
    code, token = await host(slow, server.url, seats=3)
    await join(quick, server.url, code, None, token)
    for page in slow, quick:
        await open_more(page)

    delay.hold()
    await slow.get_by_label("Allow live hints").check()
    await slow.get_by_label("Turn timer").select_option("20")
    await quick.get_by_label("Seats").first.select_option("5")
    await expect(slow.get_by_label("Seats").first).to_have_value("5")
    delay.release()
    await expect(quick.get_by_label("Turn timer")).to_have_value("20")
    await expect(quick.get_by_label("Allow live hints")).to_be_checked()
    await expect(quick.get_by_label("Seats").first).to_have_value("5")

    # The slow host's change turns out to be no change, so no event answers it.
    await slow.get_by_label("Turn timer").select_option("20")
    await delay.answered(amends=3)
    await quick.get_by_label("Turn timer").select_option("60")
    await expect(slow.get_by_label("Turn timer")).to_have_value("60")


async def test_a_refused_change_is_explained_in_chinese_and_holds_up_no_other(server, new_page):
    page = await new_page(language="zh-CN")
    delay = await Delay().attach(page)
    code, _ = await host(page, server.url, seats=4)
    await open_more(page)
    seats, timer = page.get_by_label("座位数"), page.get_by_label("每步限时")
    delay.hold()
    await seats.select_option("2")
    async with Client(server.url, code, name="Ben"), Client(server.url, code, name="Cy") as guest:
        delay.release()
        await expect(page.locator(".callout.bad")).to_contain_text("已有 3 人入座")
        await timer.select_option("20")
        settings = (await guest.expect("configured"))["settings"]
        assert (settings["seats"], settings["turn_seconds"]) == (4, 20)
        await page.locator(".callout.bad button").click()
        await expect(seats).to_have_value("4")


async def test_starting_with_nobody_is_refused_in_chinese(server, new_page):
    page = await new_page(language="zh-CN")
    await host(page, server.url, None, fill_bots=False)
    await page.locator(".doorway > button").first.click()
    await page.locator(".lobby-go .primary").click()
    await expect(page.locator(".toast")).to_have_text("还没有人入座，电脑补位也已关闭。")


async def test_a_guest_at_a_full_room_is_offered_a_seat_as_soon_as_the_host_adds_one(server, new_page):
    page, guest = await new_page(), await new_page()
    code, _ = await host(page, server.url, seats=1)
    await join(guest, server.url, code, None)
    await shows(guest, "Ask the host to add one")
    await choose(page, "Add a seat")
    await expect(button(guest, "Sit down")).to_be_visible()
    await choose(page, "Room menu", "Lock the room")
    await shows(guest, "The host has locked this room.")


async def test_a_table_grows_and_a_guest_sees_who_is_there_and_how_it_is_played(server, new_page):
    mei, guest = await new_page(), await new_page()
    code, _ = await host(mei, server.url, "Mei", seats=12, pace="together", fill_bots=False)
    await join(guest, server.url, code, "Max")
    async with behind_more(mei):
        await mei.get_by_label("Wait for anyone away").check()
    await mei.get_by_role("radio", name="In turns").check()
    await shows(guest, "One player rolls while the others watch")
    await shows(guest, "Wait for anyone away")
    async with Client(server.url, code, name="Mo") as mo:
        assert mo.view["settings"]["seats"] == 6
        await guest.reload()
        await expect(guest.locator(".lobby-name")).to_have_text(["Mei", "Max", "Mo"])
        await expect(mei.locator(".lobby-name")).to_have_text(["Mei", "Max", "Mo"])
        pictures = [await page.locator("[data-seat]").evaluate_all(PICTURES) for page in (mei, guest)]
        assert pictures[0] == pictures[1]
        assert [len(set(each)) for each in zip(*pictures[0], strict=True)] == [3, 3]

        await expect(guest.locator("main :is(button, input, select, summary)")).to_have_count(4)
        await open_more(guest)
        await guest.get_by_text("Fair dice").click()
        await shows(guest, mo.view["seed_hash"])
        await open_more(mei)
        await mei.get_by_label("Computers fill empty seats").check()
        await expect(mei.get_by_label("Seats").first).to_have_value("4")
