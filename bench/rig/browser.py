"""The system's Chromium, kept to loopback."""

import shutil

from playwright.async_api import Browser, Playwright

LAN_NAME = "dicehall.test"  # Chromium resolves it to loopback, and does not count it a secure origin
# The headless shell opens a page in a sixth of the time, since it has no window to draw around it.
_SHELL = "chromium-headless-shell"
_WHOLE = ("chromium", "chromium-browser", "google-chrome")


async def launch(playwright: Playwright, *, whole: bool = False) -> Browser:
    """Only the whole browser can show notifications."""
    programs = _WHOLE if whole else (_SHELL, *_WHOLE)
    path = next(filter(None, map(shutil.which, programs)), None)
    if not path:
        raise RuntimeError("Chromium is not on PATH; scripts/test installs it")
    rules = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return await playwright.chromium.launch(
        executable_path=path, args=[f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    )
