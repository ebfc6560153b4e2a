"""Firefox 102, the oldest browser that we support, driven by WebDriver. Playwright drives only its own."""

import asyncio
import base64
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL

import httpx

from bench.rig.processes import free_port
from bench.rig.waiting import until
from tests.support.browser import PHONE

INSTALLED = Path(__file__).parents[2] / ".tools/firefox/bin"  # by scripts/test

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id
_ENTER = "\ue007"
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}
# A window cannot be made as narrow as a phone, but the page's frame within it can.
_RESIZE = """
const [width, height] = arguments[0];
const frame = gBrowser.selectedBrowser;
frame.style.minWidth = frame.style.maxWidth = `${width}px`;
frame.style.minHeight = frame.style.maxHeight = `${height}px`;
"""
# WebDriver's own screenshot is painted by a simpler renderer than the screen is, which garbles 3D dice.
_SCREENSHOT = """
const { x, y, width, height } = gBrowser.selectedBrowser.getBoundingClientRect();
const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
const context = Object.assign(canvas, { width, height }).getContext("2d");
const flags = context.DRAWWINDOW_USE_WIDGET_LAYERS | context.DRAWWINDOW_DRAW_VIEW;
context.translate(-x, -y);
context.drawWindow(window, 0, 0, innerWidth, innerHeight, "white", flags | context.DRAWWINDOW_DRAW_CARET);
return canvas.toDataURL().split(",")[1];
"""
_ERRORS = """
const errors = Services.console.getMessageArray().filter((message) => message instanceof Ci.nsIScriptError);
Services.console.reset();
return errors
  .filter(({ flags, sourceName }) => !flags && sourceName.startsWith("http"))
  .map(({ errorMessage, sourceName, lineNumber }) => `${errorMessage} ${sourceName}:${lineNumber}`);
"""


class Firefox:
    """One tab. What takes a selector waits for it to match."""

    def __init__(self, session):
        self._session = session

    async def _call(self, path, body=None):
        reply = await self._session.request("GET" if body is None else "POST", path, json=body)
        value = reply.json()["value"]
        assert reply.is_success, f"{path} {body}: {value['message']}"
        return value

    async def _find(self, selector, using="css selector"):
        return (await self._call("element", {"using": using, "value": selector}))[_ELEMENT]

    async def _in_the_browser_itself(self, script, argument=None):
        await self._call("moz/context", {"context": "chrome"})
        try:
            return await self._call("execute/sync", {"script": script, "args": [argument]})
        finally:
            await self._call("moz/context", {"context": "content"})

    async def goto(self, url):
        await self._call("url", {"url": url})

    async def evaluate(self, function, *arguments):
        return await self._call(
            "execute/sync", {"script": f"return ({function})(...arguments)", "args": arguments}
        )

    async def wait_for(self, selector):
        await self._find(selector)

    async def click(self, selector):
        await self._call(f"element/{await self._find(selector)}/click", {})

    async def press(self, label):
        """The button that reads so."""
        button = await self._find(f'//button[normalize-space()="{label}"]', "xpath")
        await self._call(f"element/{button}/click", {})

    async def enter(self, selector, text):
        """Replace a field's text, and press Enter."""
        field = await self._find(selector)
        await self._call(f"element/{field}/clear", {})
        await self._call(f"element/{field}/value", {"text": text + _ENTER})

    async def resize(self, size):
        await self._call("window/rect", {"width": size[0] + 200, "height": size[1] + 200})
        await self._in_the_browser_itself(_RESIZE, size)

    async def screenshot(self):
        """A PNG file's bytes."""
        return base64.b64decode(await self._in_the_browser_itself(_SCREENSHOT))

    async def errors(self):
        """What pages have thrown since the last call."""
        return await self._in_the_browser_itself(_ERRORS)


@asynccontextmanager
async def old_firefox(size=PHONE):
    driver = shutil.which("geckodriver", path=INSTALLED)
    assert driver, f"There is no Firefox in {INSTALLED}. scripts/test installs it."
    port = free_port()
    command = [driver, f"--port={port}", f"--websocket-port={free_port()}"]
    options = {"binary": str(INSTALLED / "FirefoxApp/firefox"), "args": ["-headless"], "prefs": _PREFERENCES}
    wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 20_000, "script": 120_000}}
    process = await asyncio.create_subprocess_exec(*command, stdout=DEVNULL, stderr=DEVNULL)
    try:
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=150
        ) as web:
            await until(lambda: _listens(web))
            reply = await web.post("session", json={"capabilities": {"alwaysMatch": wanted}})
            assert reply.is_success, reply.text
            session = reply.json()["value"]
            web.base_url = address = web.base_url.join(f"session/{session['sessionId']}")
            try:
                assert session["capabilities"]["browserVersion"].startswith("102.")
                firefox = Firefox(web)
                await firefox.resize(size)
                yield firefox
            finally:
                await web.delete(address)
    finally:
        process.terminate()
        await process.wait()


async def _listens(web):
    try:
        return (await web.get("status")).is_success
    except httpx.TransportError:
        return False
