"""A party's door: the list, a second phone, a walk-in and someone with no phone."""

from playwright.async_api import expect

from tests.support.browser import button, check_a11y, choose, host, join, shows
from tests.support.layout import Inspector

STAFF = """Name,Staff number,Department,Table
Maria Concepcion dela Cruz Santos,00731,Finance and Administration,2
陈美玲,00732,市场部,1
Ben Tan,00733,Sales,1
Old Mr Ong,00734,Sales,2
José Sy,00735,Sales,2"""


async def give(page, name, number=""):
    await expect(page.get_by_label("Your name")).to_be_focused()
    await page.get_by_label("Staff number").fill(number)
    await page.get_by_label("Your name").fill(name)
    await page.get_by_label("Your name").press("Enter")


async def test_each_listed_guest_has_one_seat_and_the_host_settles_the_rest(server, new_page):
    desk = await new_page(allow=("ERR_FAILED",))
    first, second, tour = await new_page(), await new_page(), Inspector()
    code, _ = await host(desk, server.url, None, "mooncake", 100, table_size=3, fill_bots=False)
    await choose(desk, "Guests")
    await desk.get_by_label("Number of tables").fill("2")
    await desk.get_by_label("One seat for each phone").check()
    await desk.get_by_label("Paste the guests").fill(STAFF)
    await desk.get_by_label("Correct “Ben Tan").click()
    await tour.look(desk, ".list-lines form")
    await desk.route("**/guests", lambda route: route.abort(), times=1)
    await choose(desk, "Use these guests")
    await expect(desk.get_by_role("alert")).to_be_in_viewport()
    await choose(desk, "Use these guests")
    await shows(desk, "5 guests are on the list.")
    await choose(desk, "Invite")

    await join(first, server.url, code, None)
    await give(first, "maria santos", "731")
    await expect(first.locator(".party-card-number")).to_have_text("Your table2")
    await choose(first, "More")
    await shows(first, "Fair dice")
    await expect(first.get_by_text("Add someone on this device")).to_have_count(0)

    await join(second, server.url, code, None)
    await give(second, "Maria Santos", "00731")
    await button(second, "Yes, ask for it back").click()
    await shows(desk, "(00731 · Finance and Administration)")
    await button(desk, "Give it the seat").click()
    await expect(second.locator(".party-card-number")).to_have_text("Your table2")

    await give(first, "陳美玲", "1")
    await tour.look(first, ".doorway [role=alert]")
    await button(first, "Ask the host to let me in").click()
    await expect(desk.locator(".banner b")).to_have_text(await first.locator(".pin").inner_text())
    await button(desk, "Missing (4)").click()
    await tour.look(desk, ".party-entry")
    await check_a11y(desk)
    await button(desk, "Find on the list").click()
    await desk.get_by_role("dialog").get_by_role("button", name="陈美玲").click()
    await expect(first.locator(".party-card-number")).to_have_text("Your table1")
    await expect(desk.get_by_role("dialog")).to_have_count(0)

    await desk.get_by_role("button", name="Ben Tan").click()
    await tour.look(desk, "dialog form")
    await button(desk, "Seat them").click()
    await expect(desk.locator("dialog .party-card-number")).to_have_text("Ben Tan sits at table1")
    await button(desk, "Seat another").click()
    await desk.get_by_role("dialog").get_by_label("Their name").fill("A driver")
    await button(desk, "Seat them").click()
    await expect(desk.locator("dialog .party-card-number")).to_have_text("A driver sits at table2")
    await button(desk, "Seat another").click()
    await desk.get_by_role("dialog").get_by_label("Their name").fill("sy jose")
    await button(desk, "Seat them").click()  # the tables are level, so the list alone decides
    await expect(desk.locator("dialog .party-card-number")).to_have_text("José Sy sits at table2")
    await button(desk, "OK").click()

    await button(desk, "Start the party").click()
    await desk.get_by_role("dialog").get_by_role("button", name="Start").click()
    await button(desk, "Seat someone with no phone").click()
    await desk.get_by_label("Their name").fill("ong")
    await desk.get_by_role("dialog").get_by_role("button", name="Old Mr Ong").click()
    await expect(desk.locator("dialog .party-card-number")).to_have_text("Old Mr Ong sits at table2")
    await check_a11y(desk)
    assert tour.faults == []
