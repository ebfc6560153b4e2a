"""Rooms with more people, and longer names, than the screen or the seats allow for."""

import pytest
from playwright.async_api import expect

from tests.support.bowl import seat, throw
from tests.support.browser import choose, host, join, shows, sit
from tests.support.client import create_room

pytestmark = pytest.mark.slow

NAME = "Wilhelmina Wollaston"

# Each "(2)" that lies outside a box that clips it, as the text of its parent.
CLIPPED = """(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const clipped = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const range = new Range();
    range.selectNode(text);
    if (!text.data.endsWith("(2)")) continue;
    for (let box = text.parentElement; root.contains(box); box = box.parentElement) {
      const beyond = range.getBoundingClientRect().right > box.getBoundingClientRect().right + 1;
      if (beyond && getComputedStyle(box).overflowX !== "visible") clipped.push(box.textContent);
    }
  }
  return clipped;
}"""


async def tells_apart(page, *places):
    for place in map(page.locator, places):
        await expect(place).to_contain_text(f"{NAME} (2)")
        assert await place.evaluate(CLIPPED) == []


async def twins(server, page, game, seats):
    code, token = await create_room(server.url, game, seats, fill_bots=game == "five_dice")
    await seat(server.url, code, token, NAME, f"{NAME} ", start=True)  # equal ids would be one seat
    await join(page, server.url, code, None, token)


async def test_a_scorecard_cuts_a_long_name_but_not_its_number(server, new_page):
    page = await new_page()
    await twins(server, page, "five_dice", 4)
    await tells_apart(page, '[data-row="names"]')


async def test_a_bowl_never_cuts_the_number_off_a_long_name(server, new_page):
    page = await new_page()
    await twins(server, page, "mooncake", 2)
    await throw(server, page, "122356")
    await tells_apart(page, ".mc-throw", ".your-turn")
    await throw(server, page, "444422")
    await tells_apart(page, ".mc-leader")
    await choose(page, "Players")
    await tells_apart(page, ".mc-seats .next")


async def test_a_full_lobby_tells_both_sides_how_to_make_room(server, new_page):
    mei, late = await new_page(), await new_page()
    code, token = await host(mei, server.url, "Mei", "mooncake", 2)
    await seat(server.url, code, token, "Ben")
    await join(late, server.url, code, None)
    await shows(late, "Ask the host to add one")
    await shows(mei, "Every seat is taken")
    await choose(mei, "Add a seat")
    await sit(late, "Lily")
    await shows(mei, "Players (3 of 3)")
