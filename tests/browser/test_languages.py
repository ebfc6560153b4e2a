"""The client for people who do not read English, or do not type on a US keyboard."""

import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, host, join, roll_button, shows, start

pytestmark = pytest.mark.slow

# What Chrome's translator does: it swaps each text node for <font> elements, now and as more appear.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  };
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  translate();
}"""


@pytest.mark.parametrize(("game", "later"), [("five_dice", "Round 2/13"), ("mooncake", "Lap 2")])
async def test_a_page_that_the_browser_translates_keeps_up_with_the_game(server, new_page, game, later):
    translated, plain = await new_page(), await new_page()
    code, token = await host(translated, server.url, "Ana", game, 2)
    await join(plain, server.url, code, None, token)
    await translated.evaluate(TRANSLATE)
    await start(translated)

    await roll_button(translated).click()
    if game == "five_dice":
        await translated.locator('button.fd-preview:not([data-points="0"])').first.click()

    for page in (translated, plain):
        await shows(page, later)
        await expect(roll_button(page)).to_be_visible()
    await expect(translated.locator("main")).to_have_text(await plain.locator("main").text_content())
    assert await translated.locator("main font").count() > 10


@pytest.mark.parametrize(
    ("roll", "hold"),
    [
        pytest.param(("r", "KeyR"), ("é", "Digit2"), id="AZERTY"),
        pytest.param(("к", "KeyR"), ("2", "Digit2"), id="Russian"),
        pytest.param(("พ", "KeyR"), ("/", "Digit2"), id="Thai"),
        pytest.param(("R", "KeyO"), ("2", "Numpad2"), id="Dvorak with Caps Lock"),
    ],
)
async def test_the_shortcuts_work_on_any_keyboard_layout(server, new_page, roll, hold):
    page = await new_page(LAPTOP)
    await host(page, server.url, seats=2)
    await start(page)
    devtools = await page.context.new_cdp_session(page)

    async def press(key, code):
        await devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})

    server.dice.script("16161")
    await expect(roll_button(page)).to_be_visible()
    await press(*roll)
    await expect(page.locator("button.fd-preview").first).to_be_visible()
    await press("p", "KeyR")  # Dvorak's P, which must not roll
    await press(*hold)
    await expect(page.locator(".fd-die[aria-pressed=true]")).to_have_accessible_name("Die 2: 6")
    await expect(page.locator(".fd-rolls .left")).to_have_count(2)
