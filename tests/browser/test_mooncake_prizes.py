"""Real prizes, from the host's spreadsheet to the hand-out list."""

import csv

import pytest
from playwright.async_api import expect

from tests.support.bowl import id_of, seat_hosted, throw, throw_at
from tests.support.browser import LAPTOP, behind_more, button, check_a11y, choose, host, join, shows, start
from tests.support.client import Client, play_game

pytestmark = pytest.mark.slow

SHEET = "Our party\nItem\tTier\tCount\nRice cooker\t状元\t1\n月饼\t2nd\tx1\n=Tea\t6\t1\n"


async def test_a_pasted_sheet_is_played_for_and_comes_back_as_a_list(server, new_page):
    mei = await new_page(permissions=["clipboard-read", "clipboard-write"])
    ben = await new_page(LAPTOP)
    code, _ = await host(mei, server.url, "Mei", "mooncake", 4)
    await join(ben, server.url, code, "Ben")
    await expect(mei.locator(".mc-length")).to_contain_text("187 throws")

    await button(mei, "Enter real prizes").click()
    await mei.get_by_label("Paste from a spreadsheet").fill("Tier\tItem\tCount\n9\tTea\t2")
    await expect(mei.locator(".list-import").get_by_role("alert")).to_contain_text("Row 2")
    await mei.get_by_label("Paste from a spreadsheet").fill(SHEET)
    await expect(mei.locator(".list-lines .skipped")).to_contain_text("Our party")
    await check_a11y(mei)
    await expect(ben.locator(".mc-setup")).not_to_contain_text("Rice cooker")
    await button(mei, "Use these prizes").click()
    await button(mei, "Turn computers off").click()
    await expect(ben.locator(".mc-summary")).to_contain_text("Rice cooker")
    await expect(ben.locator(".mc-setup :is(input, select, button)")).to_have_count(0)
    await check_a11y(ben)

    await start(mei)
    for page, dice in ((mei, "123456"), (ben, "412235"), (mei, "444421")):
        await throw(server, page, dice)
    await expect(mei.locator(".mc-result .primary")).to_have_text("Hand-out list")
    await expect(mei.locator(".mc-result .panel ~ .actions")).to_contain_text("Play again")
    await button(mei, "Hand-out list").click()
    await mei.get_by_label("Collected: Ben").check()
    await expect(mei.locator(".sums dd")).to_have_text(["3", "3", "0", "1"])
    await check_a11y(mei)
    await button(mei, "Copy").click()
    await expect(mei.locator(".toast")).to_have_text("Copied")
    assert "Ben\n  =Tea \u00d7 1" in await mei.evaluate("navigator.clipboard.readText()")

    async with mei.expect_download() as download:
        await button(mei, "Download").click()
    assert (await download.value).url.startswith(server.url)  # in-app browsers drop a blob: link
    saved = await (await download.value).path()
    assert list(csv.reader(saved.read_text("utf-8-sig").splitlines()))[1:] == [
        ["1", "Mei", "1", "Rice cooker", "1", "No"],
        ["1", "Mei", "2", "月饼", "1", "No"],
        ["1", "Ben", "6", "'=Tea", "1", "Yes"],
    ]

    await button(mei, "Close").click()
    await button(mei, "Play again").click()
    await mei.locator("dialog .primary").click()
    await button(ben, "Prizes").click()
    await button(ben, "Hand-out list").click()
    await expect(ben.locator(".mc-handout .collected")).to_contain_text("=Tea")


async def test_a_draft_outlasts_an_update_and_a_refusal(server, new_page):
    page = await new_page(allow=("/api/mooncake/plan",))
    code, token = await host(page, server.url, "Mei", "mooncake", 4)
    await button(page, "Enter real prizes").click()
    name = page.get_by_role("textbox", name="Second Prize, item 1", exact=True)
    count = page.get_by_label("Second Prize, item 1: how many")

    async with Client(server.url, code, token) as other_tab:
        await name.fill("Tin of t")
        theirs = {"rules": "xiamen", "prizes": [{"tier": 3, "name": "Soap", "count": 1}]}
        await other_tab.send("configure", settings=other_tab.view["settings"] | theirs)
        await other_tab.expect("configured")
        await shows(page, "Xiamen rules")
        await page.keyboard.type("ea")
        await page.keyboard.press("Tab")
        await other_tab.expect("configured")

        await count.fill("2000")
        await count.blur()
        await expect(page.locator(".callout.bad")).to_contain_text("at most 1,000 prizes")
        await expect(count).to_have_value("2000")
        await count.fill("\uff13")  # a full-width 3
        await count.blur()
        settings = (await other_tab.expect("configured"))["settings"]

    assert settings["rules"] == "xiamen"
    assert {"tier": 2, "name": "Tin of tea", "count": 3} in settings["prizes"]
    await expect(page.locator(".callout.bad")).to_have_count(0)


async def test_an_uploaded_template_can_be_undone(server, new_page):
    page = await new_page(language="zh-TW")
    await host(page, server.url, "Mei", "mooncake", 2, prizes=[{"tier": 1, "name": "Fan", "count": 1}])
    await button(page, "修改獎品").click()
    async with page.expect_download() as download:
        await button(page, "下載範本").click()
    await page.locator("input[type=file]").set_input_files(await (await download.value).path())
    await expect(button(page, "使用這些獎品")).to_be_visible()
    await page.reload()
    await button(page, "使用這些獎品").click()
    grand = page.locator(".mc-tier input").first
    await expect(grand).to_have_value("電鍋")
    await button(page, "還原之前的清單").click()
    await expect(grand).to_have_value("Fan")


async def test_a_partys_list_is_by_table_searchable_and_prints_whole(server, new_page):
    prizes = [{"tier": 1, "name": "Fan", "count": 1}, {"tier": 6, "name": "Pen", "count": 10}]
    everyone_wins = {"prizes": prizes, "limit_laps": 1, "ending": "share"}
    code, _ = await play_game(server.url, "mooncake", 70, 70, table_size=10, break_seconds=0, **everyone_wins)

    page = await new_page()
    await join(page, server.url, code, None)
    await button(page, "Just watch").click()
    await button(page, "Hand-out list").click()
    blocks = page.locator("dialog .blocks > li")
    await expect(blocks).to_have_count(60)
    await expect(page.locator(".sums dd")).to_have_text(["77", "77", "0", "0"])

    await page.evaluate("() => { window.print = () => {} }")  # headless Chromium has no print dialog
    await button(page, "Print").click()
    await page.evaluate("dispatchEvent(new Event('afterprint'))")  # Android may still draw it again
    await page.emulate_media(media="print")
    await expect(page.locator(".blocks > li:visible")).to_have_count(70)
    await page.emulate_media(media="screen")

    await page.get_by_role("searchbox").fill("pláyer 69")
    await expect(blocks).to_have_count(1)
    await page.get_by_role("searchbox").fill("fan")
    await button(page, "By table").click()
    await check_a11y(page)
    await expect(blocks.locator("h3")).to_have_text([f"Table {number}" for number in range(1, 8)])
    await button(page, "Close").click()
    await expect(page.locator(".mc-printout")).to_have_count(0)


async def test_a_pasted_list_outlasts_done_and_a_reload_and_follows_its_throws(server, new_page):
    page = await new_page(allow=("/api/mooncake/plan",))
    await host(page, server.url, "Mei", "mooncake", 2)
    await choose(page, "Enter real prizes")
    await page.get_by_label("Paste from a spreadsheet").fill("状元\tFan\t1\n三红\tTea\t2\n四进\tSoap\t3")
    await choose(page, "Done")
    await page.reload()
    await expect(page.locator(".list-preview")).to_contain_text("Soap")
    await page.locator(".lobby-table").scroll_into_view_if_needed()
    await page.locator(".lobby-go .primary").click()
    await shows(page, "Use it or discard it first")
    await expect(button(page, "Use these prizes")).to_be_in_viewport()

    await choose(page, "Use these prizes")
    third = page.get_by_role("textbox", name="Third Prize, item 1", exact=True)
    await third.fill("Fine soap")
    async with behind_more(page):
        await page.get_by_label("Xiamen").check()
    await expect(third).to_have_value("Tea")
    await shows(page, "Tea: won by Three 4s")

    await page.get_by_label("Third Prize, item 1: how many").fill("2000")
    await page.locator(".lobby-go .primary").click()
    await shows(page.get_by_role("dialog"), "at most 1,000 prizes")
    await page.reload()
    await expect(page.locator(".mc-summary")).to_contain_text("2000")
    await choose(page, "Undo my changes")
    await expect(page.locator(".mc-summary li", has_text="Fourth Prize")).to_contain_text("Fine soap")
    await start(page)


async def test_hosts_see_each_others_ticks_and_are_asked_before_a_restock(server, new_page):
    first, second = await new_page(), await new_page()
    prizes = [{"tier": 1, "name": "Fan", "count": 1}]
    code, token = await host(first, server.url, "Mei", "mooncake", 1, prizes=prizes)
    await join(second, server.url, code, None, token)
    await start(first)
    await throw(server, first, "444421")
    for page in (first, second):
        await choose(page, "Hand-out list")
    await first.get_by_label("Collected: Mei").check()
    await expect(second.get_by_label("Collected: Mei")).to_be_checked()
    await second.get_by_label("Collected: Mei").uncheck()
    await expect(first.get_by_label("Collected: Mei")).not_to_be_checked()

    await choose(first, "Close", "Back to the lobby")
    await first.locator(".lobby-go .primary").click()
    await choose(first, "Restock and play")
    await expect(first.locator(".mc-throw")).to_be_visible()


async def test_a_partys_plan_outlasts_a_reload_and_says_when_a_list_is_too_long(server, new_page):
    page = await new_page(allow=("/api/mooncake/plan",))
    prizes = [{"tier": 6, "name": f"Item {number}", "count": 1} for number in range(51)]
    await host(page, server.url, None, "mooncake", 1000, table_size=5, prizes=prizes)
    await page.get_by_label("Guests you expect").fill("1000")
    await shows(page, "at most 50 kinds of prize")
    await page.get_by_label("Guests you expect").fill("20")
    await page.reload()
    await expect(page.locator(".party-rounds li").first).to_contain_text("4 tables of 5")


async def test_a_result_lists_a_removed_players_prizes_and_outlasts_its_champion(server, new_page):
    page = await new_page()
    prizes = [{"tier": 1, "name": "Fan", "count": 1}, {"tier": 6, "name": "Pen", "count": 1}]
    code, token = await host(page, server.url, "Mei", "mooncake", 3, prizes=prizes, fill_bots=False)
    async with Client(server.url, code, token) as phone:
        await seat_hosted(phone, "Ben", "Ana")
        await phone.send("start")
        await throw_at(server, phone, None, "112356", "412235")
        await phone.send("remove", player=id_of(phone, "Ben"))
        await throw_at(server, phone, None, "444421")
        await shows(page, "Ana is the champion")
        await phone.send("remove", player=id_of(phone, "Ana"))
        await phone.expect("updated")
    await page.reload()
    await shows(page, "Ana is the champion")
    await expect(page.locator(".mc-hauls > li", has_text="These are left over")).to_contain_text("Pen")
