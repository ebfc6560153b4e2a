"""Playing Mooncake from a browser test."""

from playwright.async_api import expect

from tests.support.client import Client


async def seat(url, code, token, *names, start=False):
    """Seat people on the device that has this token."""
    async with Client(url, code, token) as device:
        for name in names:
            await device.send("sit", name=name, id=name)
            await device.expect("welcome")
        if start:
            await device.send("start")
            await device.expect("started")


async def throw(server, page, *throws):
    """Make each throw from this page, and wait until it is told."""
    for dice in throws:
        ready = page.locator(".mc-throw[aria-disabled=false]")
        await expect(ready).to_be_visible()
        caption = await page.locator(".mc-caption").element_handle()
        server.dice.script(dice)
        await ready.click()
        await page.wait_for_function("(caption) => !caption.isConnected", arg=caption)
