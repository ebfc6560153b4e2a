import asyncio

from tests.support.browser import host, play_to_the_end, roll_button, start

# As in Safari, a lock is granted only during a tap.
FUSSY_WAKE_LOCK = """
window.locks = [];
let tapping = false;
addEventListener("click", () => { tapping = true; setTimeout(() => { tapping = false; }); }, true);
navigator.wakeLock.request = async () => {
  if (!tapping) throw new DOMException("No tap", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""
HELD = "(count) => locks.filter(({ released }) => !released).length === count"


async def test_a_tap_keeps_the_screen_on_until_the_game_ends(server, new_page):
    page = await new_page()
    await page.add_init_script(FUSSY_WAKE_LOCK)
    await host(page, server.url, game="mooncake", limit_laps=1)
    await start(page)
    await page.reload()
    await roll_button(page).wait_for()

    async def tap_until_held():
        while not await page.evaluate(HELD, 1):
            await page.locator(".bar p").click()

    await asyncio.wait_for(tap_until_held(), 20)
    await page.locator(".bar p").click()
    assert await page.evaluate("locks.length") == 1
    await page.evaluate("locks[0].release()")  # as hiding the page does
    await page.locator(".bar p").click()
    await page.wait_for_function(HELD, arg=1)

    await play_to_the_end(page)
    await page.wait_for_function(HELD, arg=0)
