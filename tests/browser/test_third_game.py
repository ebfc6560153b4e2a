"""In the client too, a third game is new files, its words, and one line in the registry."""

import pytest
from playwright.async_api import expect

from bench.rig.processes import ServerProcess
from tests.support.browser import behind_more, button, choose, shows, sit, start
from tests.support.third_game import add_third_game, build_client

pytestmark = pytest.mark.slow


@pytest.fixture
def third_server(tmp_path):
    environment = add_third_game(tmp_path / "source")
    build_client(tmp_path / "source", environment)
    with ServerProcess("--data-dir", tmp_path, "--bot-delay-ms", 0, env=environment) as server:
        yield server


async def test_it_is_played_from_the_home_page_to_its_record_and_a_rematch(third_server, new_page):
    page = await new_page()
    await page.goto(third_server.url)
    await choose(page, "Open a table")
    await sit(page, "Ann")
    async with behind_more(page):
        await expect(page.get_by_label("Seats").first.locator("option").last).to_have_text("8")
    await start(page)
    await expect(page.locator(".high-roll")).to_have_css("margin", "12px")
    await choose(page, "Toss")
    await expect(page.locator("main").get_by_role("img")).to_have_count(3)

    await choose(page, "Room menu", "Dice record", "Check these dice")
    await shows(page, "The dice check out")
    await shows(page, "All 3 rolls follow from the seed")
    await expect(page.get_by_text("Tossed a")).to_have_count(3)
    await choose(page, "Close", "Play again")
    await expect(button(page, "Toss")).to_be_visible()

    await page.goto(third_server.url)
    await expect(page.locator(".rooms a")).to_contain_text("High Roll")
