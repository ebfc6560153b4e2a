"""Chat and reactions."""

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    LAPTOP,
    POSTDATE_CHAT,
    check_a11y,
    choose,
    host,
    lobby_seat,
    roll_button,
    shows,
    sit,
    start,
)
from tests.support.client import Client

# Bubbles and reactions go by themselves, so the page notes each as it comes: its text and where it stands.
NOTE_BANTER = """() => {
  window.noted = new Map();
  window.mostFloats = 0;
  new MutationObserver(() => {
    const floats = document.querySelectorAll(".float");
    mostFloats = Math.max(mostFloats, floats.length);
    for (const each of [...floats, ...document.querySelectorAll(".bubbles")])
      noted.set(each.textContent, each.getBoundingClientRect().toJSON());
  }).observe(document.querySelector(".bar"), { childList: true, subtree: true });
}"""
# Whether a box, by default the chat's, is whole on the screen and clear of every die and the big button.
IS_CLEAR = """(given) => {
  const box = given ?? document.querySelector(".chat").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".fd-die, .fd-roll, .mc-die, .mc-throw")];
  const inSight = ({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  const apart = ({ left, top, right, bottom }) =>
    right <= box.left || left >= box.right || bottom <= box.top || top >= box.bottom;
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const shown = (each) => each.height > 10 && inSight(each);
  return parts.length > 5 && [box, ...boxes].every(shown) && boxes.every(apart);
}"""


async def note_banter(page):
    await page.evaluate(POSTDATE_CHAT)
    await page.evaluate(NOTE_BANTER)


async def noted(page, text):
    script = "(text) => [...noted].find(([key]) => key.includes(text))?.[1]"
    return await (await page.wait_for_function(script, arg=text)).json_value()


@pytest.mark.parametrize(("game", "dice"), [("five_dice", "12346"), ("mooncake", "122356")])
async def test_chat_covers_neither_the_dice_nor_the_button_and_reactions_rise_from_seats(
    server, new_page, game, dice
):
    page = await new_page((360, 560), touch=True)
    code, _ = await host(page, server.url, "Ana", game, 2, turn_seconds=0)
    async with Client(server.url, code, name="Bo") as bo:
        await expect(lobby_seat(page, "Bo")).to_be_visible()
        await start(page)
        server.dice.script(dice)
        await choose(page, "Chat")
        await page.get_by_label("Say something").fill("Watch this")
        await roll_button(page).click()
        await expect(page.locator('.fd-die[data-place="felt"], .mc-die')).to_have_count(len(dice))
        for size in ((740, 360), (1000, 700), LAPTOP, (360, 560)):
            await page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            await page.wait_for_function(IS_CLEAR)
        await expect(page.get_by_role("log")).to_be_visible()
        await expect(page.get_by_label("Say something")).to_have_value("Watch this")

        await note_banter(page)
        await choose(page, "Good luck!")
        await expect(page.locator(".chat")).to_have_count(0)
        assert await page.evaluate(IS_CLEAR, await noted(page, "Ana"))
        await bo.send("say", id="1", text="Long " * 39)
        assert await page.evaluate(IS_CLEAR, await noted(page, "Long"))

        await page.set_viewport_size(dict(zip(("width", "height"), LAPTOP, strict=True)))
        await expect(page.locator(".fd-plates, .mc-seats")).to_be_visible()
        await page.evaluate("noted.clear()")
        await bo.send("say", id="2", text="wow", reaction=True)
        script = """(id) => {
          const float = noted.get("Bo");
          const { left, right, top } = document.querySelector(`[data-seat="${id}"]`).getBoundingClientRect();
          return float && float.left < left && right < float.right && Math.abs(float.top - top) < 80;
        }"""
        await page.wait_for_function(script, arg=bo.you[0])


async def test_names_and_chat_stay_text_and_chat_can_be_muted(server, new_page):
    name, text = "<b>שלום</b> 美🎲", "<img src=x onerror=alert(1)> مرحبا 你好 🥮"
    page = await new_page()
    code, _ = await host(page, server.url, None)
    for blank in ("   ", "\u200b\u3164"):
        await page.get_by_label("Your name").fill(blank)
        await choose(page, "Sit down")
        await shows(page, "Type a name that people can see")
    await check_a11y(page)
    await sit(page, "Ana")

    async with Client(server.url, code, name=name) as guest:
        await expect(lobby_seat(page, name)).to_be_visible()
        await guest.send("say", id="1", text=text)
        await expect(page.locator("[data-badge]")).to_have_attribute("data-badge", "1")
        await page.reload()
        await expect(page.locator("[data-badge]")).to_have_attribute("data-badge", "1")
        await choose(page, "Chat")
        await page.get_by_label("Say something").fill("Hello")
        await choose(page, "Send")
        await guest.expect("said", text="Hello")
        await check_a11y(page)
        await choose(page, "Good luck!")
        await guest.expect("said", text="luck", reaction=True)

        await choose(page, "Chat")
        await expect(page.get_by_role("dialog")).to_contain_text(text)
        await choose(page, "Mute chat on this device")
        await expect(page.get_by_role("dialog")).not_to_contain_text(text)
        await note_banter(page)
        await guest.send("say", id="2", text="wow", reaction=True)
        await guest.expect("said", id="2")
        await choose(page, "Close", f"Options for {name}", "Mute in chat")
        await expect(page.locator(".lobby-table li").last).to_contain_text("muted")
        assert await page.evaluate("mostFloats") == 0
        assert await guest.refused("say", id="3", text="Hello?") == "muted"


async def test_a_new_line_leaves_a_reader_who_has_scrolled_up_alone_and_few_reactions_float(server, new_page):
    page = await new_page()
    code, _ = await host(page, server.url, seats=6)
    log, lines = page.get_by_role("log"), page.get_by_role("log").locator(".said")

    async def say(name, count):
        async with Client(server.url, code, name=name) as guest:
            for line in range(count):
                await guest.send("say", id=str(line), text=f"{name} " * 30)
                await guest.expect("said", id=str(line))

    await say("Ben", 3)
    await say("Cyd", 3)
    await choose(page, "Chat")
    await expect(lines.nth(5)).to_be_in_viewport()
    await say("Dee", 3)
    await expect(lines.nth(8)).to_be_in_viewport()

    await log.evaluate("(log) => log.scrollTo(0, 10)")
    await say("Eve", 1)
    await expect(lines).to_have_count(10)
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert await log.evaluate("(log) => log.scrollTop") == 10

    await page.get_by_label("Say something").fill("Hello")
    await choose(page, "Send")
    await expect(lines.nth(10)).to_be_in_viewport()

    await note_banter(page)
    for socket in range(3):  # one may say only so much at once
        async with Client(server.url, code, "fa" * 16, name="Fay") as fay:
            for nth in range(3):
                await fay.send("say", id=f"{socket} {nth}", text="laugh", reaction=True)
            await fay.expect("said", id=f"{socket} 2")
    await expect(lines).to_have_count(20)
    await noted(page, "Fay")
    assert await page.evaluate("mostFloats") <= 6
