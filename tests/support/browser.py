"""Driving the client in Chromium. The fixtures are in tests/browser/conftest.py."""

import json
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import expect

from tests.support.client import create_room

PHONE, LAPTOP, PROJECTOR = (360, 740), (1280, 800), (1920, 1080)

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

SOCKET_FAILED = ("WebSocket connection", "/healthz")

NOTE_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push({ socket: this, at: performance.now() }); }
};"""

# Run in the page, since a round trip for each press would take most of a game's time.
MOVE = """() => {
  const find = (selector) => document.querySelector(selector);
  if (find(".rematch")) return true;
  const move =
    find(".fd-write") ??
    find('button.fd-preview:not([data-points="0"])') ??
    find("button.fd-preview") ??
    find(':is(.fd-roll, .mc-throw)[aria-disabled="false"]');
  move?.click();
}"""

# A bubble shows only for the seconds after its line was said, and a busy machine can miss them all.
POSTDATE_CHAT = """() => {
  const parse = JSON.parse;
  const postdate = (_, value) => (value?.type === "said" ? { ...value, at: value.at + 600_000 } : value);
  JSON.parse = (text) => parse(text, postdate);
}"""


class Devices:
    """Makes pages, each in a browser profile of its own, and collects what goes wrong in them."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    async def new_page(
        self, size=PHONE, *, touch=False, language="en", reduced_motion=True, sound=False, allow=(), **more
    ):
        """`allow` holds parts of the console errors that the test expects, such as "404"."""
        context = await self._browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=touch,
            locale=language,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            **more,
        )
        self._contexts.append(context)
        if not sound:  # making it takes a tenth of a page's CPU
            await context.add_init_script(
                "window.AudioContext = window.OscillatorNode = class { resume() {} };"
            )

        def note(text):
            if not any(part in text for part in allow):
                self.errors.append(text)

        # Chromium reports a breach of the Content-Security-Policy as a console error.
        context.on("console", lambda m: m.type == "error" and note(f"{m.text} {m.location['url']}"))
        context.on("weberror", lambda failure: note(failure.error.stack or failure.error.message))
        return await context.new_page()

    async def close(self):
        for context in self._contexts:
            await context.close()


def button(page, name, **options):
    return page.get_by_role("button", name=name, **{"exact": True, **options})


async def sit(page, name):
    """Answer the name form, in any language."""
    field = page.locator(".doorway input")
    await field.fill(name)
    await field.press("Enter")
    await expect(page.locator(".doorway")).to_have_count(0)


async def join(page, url, code, name, token=None):
    await page.goto(f"{url}/r/{code}" + (f"#token={token}" if token else ""))
    if name:
        await sit(page, name)


async def host(page, url, name="Ana", game="five_dice", seats=2, **settings):
    """A new room with this page as its host, seated if it has a name. Returns the code and the token."""
    code, token = await create_room(url, game, seats, **settings)
    await join(page, url, code, name, token)
    return code, token


async def start(page):
    """Press start in a small room's lobby."""
    await page.locator(".lobby-go .primary").click()
    await expect(page.locator(".room")).not_to_have_attribute("data-phase", "lobby")


async def open_more(page):
    """Open a small room's settings from its lobby, in any language."""
    await page.locator(".lobby-go > .button:not(.go)").click()
    await expect(page.locator(".lobby-more")).to_be_visible()


@asynccontextmanager
async def behind_more(page):
    await open_more(page)
    yield
    await page.locator("dialog > header button").last.click()


def lobby_seat(page, name):
    """Its text ends with how the person stands: "you · host"."""
    return page.locator(".lobby-table li").filter(has=page.get_by_text(name, exact=True))


def note_commands(page):
    """A list that gains all that the page sends on its later sockets."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    return sent


async def check_a11y(page):
    """axe-core finds nothing serious on the page as it stands."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text("utf-8"))
    found = await page.evaluate("axe.run({resultTypes: ['violations']}).then((result) => result.violations)")
    serious = [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, "\n".join(serious)


def roll_button(page):
    """Either game's big button, when it can be pressed."""
    return page.locator(':is(.fd-roll, .mc-throw)[aria-disabled="false"]')


async def write(page, box):
    """At Five Dice on a phone, choose this box, such as "full_house", and confirm it."""
    offer = page.locator(f"[data-row={box}] button")
    await offer.click()
    await page.locator(".fd-write").click()
    await expect(offer).to_have_count(0)  # until then, the page still shows the turn that is ending


async def choose(page, *names):
    """Press these buttons, one after another."""
    for name in names:
        await button(page, name).last.click()


async def shows(page, text):
    await expect(page.get_by_text(text).first).to_be_visible()


async def heard(page, text):
    """A screen reader was told this."""
    await expect(page.locator("#announcer")).to_contain_text(text)


async def play_to_the_end(page):
    """Roll once a turn and, at Five Dice, fill the first box that scores. Ends when the result is shown."""
    await page.wait_for_function(MOVE, polling=50, timeout=300_000)


async def stop_clock(page):
    """From here the page's time passes only when told to, so a busy machine cannot bend a deadline."""
    now = await page.evaluate("Date.now() / 1000")
    await page.clock.set_fixed_time(now)  # or it would be past by the pause, which Playwright refuses
    await page.clock.pause_at(now)
    await page.clock.set_system_time(now)


async def let_pass(server, page, seconds):
    server.skew += seconds * 1000
    await page.evaluate("dispatchEvent(new Event('online'))")  # it asks the time at once


async def is_(page, connection):
    await expect(page.locator(".room")).to_have_attribute("data-connection", connection)
