import pytest
from playwright.async_api import expect

from tests.support.browser import button, choose, join, roll_button, sit, start
from tests.support.client import create_room
from tests.support.layout import faults_on

# What a player must read at each table.
READ = {
    "five_dice": (".fd-card [data-row=ones] th", ".fd-prompt > *", ".fd-roll"),
    "mooncake": (".mc-caption p", ".mc-leader", ".mc-shelf li"),
}


async def sizes(page, parts):
    script = "(part) => parseFloat(getComputedStyle(part).fontSize)"
    return [await page.locator(part).first.evaluate(script) for part in parts]


@pytest.mark.parametrize("game", READ)
async def test_large_text_is_in_sight_at_the_door_and_enlarges_the_table(server, new_page, game):
    page = await new_page((360, 560))
    title = "The Featherstone family's Mid-Autumn night"
    code, token = await create_room(server.url, game, **{"title": title} if game == "mooncake" else {})
    await join(page, server.url, code, None, token)
    await expect(button(page, "Room menu")).to_be_visible()
    await expect(button(page, "Large text")).to_be_in_viewport(ratio=0.99)
    await choose(page, "Large text")
    await sit(page, "Lola")
    await start(page)

    # It is there before any of the client's modules, and so before anything is drawn.
    held = []
    await page.route("**/main.js", lambda route: held.append(route))
    await page.reload(wait_until="commit")
    await expect(page.locator("html")).to_have_css("font-size", "24px")
    await expect(page.locator(".room")).to_have_count(0)
    await page.unroute_all()

    await expect(roll_button(page)).to_be_in_viewport(ratio=0.99)
    large = await sizes(page, READ[game])
    assert await faults_on(page) == []
    if game == "mooncake":
        shelf, throw = [await page.locator(part).bounding_box() for part in (".mc-shelf", ".mc-throw")]
        assert shelf["y"] + shelf["height"] <= throw["y"]
    await choose(page, "Room menu", "Large text", "Close")
    await expect(page.locator("html")).to_have_css("font-size", "16px")
    usual = await sizes(page, READ[game])
    assert all(big >= 1.3 * small for big, small in zip(large, usual, strict=True)), (large, usual)
