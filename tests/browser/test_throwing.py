"""Throwing by hand, and how a throw is acted out, in both games."""

import time

import pytest
from playwright.async_api import expect

from tests.support.bowl import seat, throw
from tests.support.browser import choose, heard, join, roll_button, write
from tests.support.client import create_room, request
from tests.support.five_dice import expect_rack, roll, sit_down

pytestmark = pytest.mark.slow

# Safari's way: no readings until the page asks, and an answer that the test chooses.
SENSOR = """
window.answer = "denied";
DeviceMotionEvent.requestPermission = async () => answer;
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern);
let time = 0;
window.swing = (force) => {
  for (let tick = -60; tick < 60; tick++) {
    const accelerationIncludingGravity = { x: tick > 0 ? force * Math.sin(tick / 2.4) : 0, y: 0, z: 9.8 };
    const reading = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity });
    dispatchEvent(Object.defineProperty(reading, "timeStamp", { value: (time += 16.7) }));
  }
};"""
# Each different state of the table, as its dice, the words over them, and what else could tell the result.
NOTE_SIGHTS = """(telling) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.sights = [];
  new MutationObserver(() => {
    const dice = all("main .die").map((die) => die.ariaLabel).join("");
    const sight = [dice, all(".wanted")[0]?.textContent ?? "", all(telling).length > 0];
    if (String(sight) !== String(sights.at(-1))) sights.push(sight);
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


async def swipe(page, selector, pixels, seconds=0.1):
    """Upwards. Each point carries its own time, so that a busy machine cannot slow the finger."""
    await expect(page.locator("[data-flick=true]")).to_be_visible()
    box, began = await page.locator(selector).first.bounding_box(), time.time()
    devtools = await page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2 - pixels * step / 4}
        event = {"type": kind, "touchPoints": [point][: 5 - step], "timestamp": began + seconds * step / 5}
        await devtools.send("Input.dispatchTouchEvent", event)


async def at_the_bowl(server, page):
    code, token = await create_room(server.url, "mooncake")
    await seat(server.url, code, token, "Mei", "Ben", start=True)
    await join(page, server.url, code, None, token)
    await expect(roll_button(page)).to_be_visible()


async def test_a_flick_rolls_and_a_slow_drag_or_a_dragged_die_does_not(server, new_page):
    page = await new_page(touch=True)
    await page.add_init_script(SENSOR)
    await sit_down(page, server)
    await expect(page.get_by_text("Flick here to throw")).to_be_visible()
    server.dice.script("12346", "55555")
    await swipe(page, ".fd-stage", 80)
    await heard(page, "rolled 1 2 3 4 6.")

    await swipe(page, ".fd-die", 80)
    await swipe(page, ".fd-prompt", 80, seconds=3)
    await write(page, "small_straight")  # which a second roll would have spoilt
    await expect(page.locator("[data-row=total] td")).to_have_text("30")
    await expect(roll_button(page)).to_be_visible()
    await expect(page.locator(".gesture-hint")).to_have_count(0)
    assert await page.evaluate("buzzes") == []  # motion is reduced


async def test_a_shake_throws_where_the_browser_allows_and_can_be_turned_off(server, new_page):
    page = await new_page(touch=True)
    await page.add_init_script(SENSOR)
    await at_the_bowl(server, page)
    toggle = page.get_by_label("Shake to throw")
    await choose(page, "Room menu")
    await toggle.click()
    await expect(page.get_by_text("The browser does not allow it")).to_be_visible()
    await expect(toggle).not_to_be_checked()
    await page.evaluate("answer = 'granted'")
    await toggle.click()
    await page.wait_for_function("localStorage.shake === 'true'")
    await page.evaluate("swing(25)")  # not behind a dialog
    await choose(page, "Close")

    await page.evaluate("swing(7)")
    await expect(page.locator(".mc-throw")).to_contain_text("Throw for Mei")
    server.dice.script("412235", "441235", "123456")
    await page.evaluate("swing(25)")
    await expect(roll_button(page)).to_contain_text("Throw for Ben")
    await swipe(page, ".mc-bowl", 60)
    await expect(roll_button(page)).to_contain_text("Throw for Mei")

    await choose(page, "Room menu")
    await toggle.uncheck()
    await choose(page, "Close")
    await page.evaluate("swing(25)")
    assert await throws_made(page, server) == 2


async def throws_made(page, server):
    """Counted after a pause, which the server takes only after all that the page sent before it."""
    await choose(page, "Room menu", "Pause the game")
    await expect(page.locator(".mc-throw")).to_contain_text("Paused")
    code = page.url.split("/r/")[1][:6]
    return (await request(f"{server.url}/api/rooms/{code}")).json()["table"]["rolls"]


async def test_the_last_die_spins_on_for_a_yacht_whether_or_not_it_comes(server, new_page):
    page = await new_page(reduced_motion=False)
    await page.add_init_script(SENSOR)
    await sit_down(page, server)
    await expect(roll_button(page)).to_be_visible()
    await page.evaluate(NOTE_SIGHTS, ".fd-cheer, [data-points='50']")
    await roll(page, server, "16666")  # the first die is not the last to land
    for key in "2345":
        await page.keyboard.press(key)
    await roll(page, server, "36666")
    await roll(page, server, "66666")
    await heard(page, "Yacht!")

    def acts(dice, told):
        wanted = "One more 6…"
        return [["?6666", "", False], ["?6666", wanted, False], [dice, wanted, False], [dice, "", told]]

    in_cup, first = ["12345", "", False], ["16666", "", False]
    assert await page.evaluate("sights") == [in_cup, first, *acts("36666", False), *acts("66666", True)]
    assert await page.evaluate("buzzes.length") > 0


async def test_the_last_die_spins_on_for_a_grand_prize_and_not_when_none_is_in_reach(server, new_page):
    page = await new_page(reduced_motion=False)
    await at_the_bowl(server, page)
    await page.evaluate(NOTE_SIGHTS, ".mc-die.match, .mc-caption.grand")
    await throw(server, page, "441234", "414244")
    await heard(page, "Grand Prize")
    assert (await page.evaluate("sights"))[-6:] == [
        ["441234", "", False],
        ["441234", "", True],
        ["41424?", "", False],
        ["41424?", "One more 4…", False],
        ["414244", "One more 4…", False],
        ["414244", "", True],
    ]


async def test_a_die_can_be_held_while_it_is_still_landing(server, new_page):
    page = await new_page(reduced_motion=False)
    await sit_down(page, server)
    await expect(roll_button(page)).to_be_visible()
    await page.evaluate("""() => new MutationObserver(([{ target }]) => {
        if (target.dataset.phase === "landing") target.querySelector(".fd-die").click();
    }).observe(document.querySelector(".fd-stage"), { attributeFilter: ["data-phase"] })""")
    await roll(page, server, "52346")
    await expect_rack(page, "Die 1: 5")


async def test_a_roll_is_acted_out_before_it_is_shown_and_a_bots_holds_come_first(serve, new_page):
    server = serve(bot_delay_ms=1600)
    page = await new_page(reduced_motion=False)
    await sit_down(page, server, bots=1)
    await expect(roll_button(page)).to_be_visible()
    await page.evaluate("""() => {
        const count = (selector) => document.querySelectorAll(selector).length;
        window.acts = [];
        new MutationObserver(() => {
            const phase = document.querySelector(".fd-stage").dataset.phase;
            acts.push([phase ?? "rest", count("[data-place=rack]"), count("[data-points='30']")]);
        }).observe(document.querySelector(".fd-stage"), { attributeFilter: ["data-phase"] });
    }""")
    server.dice.script("12346", "66612", "11111")
    await roll(page, server)
    await write(page, "small_straight")
    await expect(page.locator("#announcer")).to_contain_text("rolled 6 6 6 1 1.")

    acts = await page.evaluate("acts")
    first = [["shaking", 0], ["landing", 0], ["rest", 0]]
    second = [["holding", 3], ["shaking", 3], ["landing", 3], ["rest", 3]]
    assert [act[:2] for act in acts[:10]] == first + first + second
    assert [straights for *_, straights in acts[:2]] == [0, 0]  # the card waits for the dice
