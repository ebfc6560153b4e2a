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


async def enter(page, name, faces):
    """Tap these faces on a scorekeeper's keypad, once it is this player's turn."""
    await expect(page.locator(".mc-keypad h3 bdi")).to_have_text(name)
    for face in faces:
        await page.locator(".mc-keypad").get_by_role("button", name=face, exact=True).click()


async def seat_hosted(phone, *names, card=None):
    """Seat people with no device, from a host's socket."""
    for name in names:
        await phone.send("sit", name=name, id=name, card=card, hosted=True)
    await look_at(phone, None)


async def look_at(phone, table):
    """The view of a table, after all that this socket has sent and been sent."""
    await phone.send("ping")
    await phone.expect("pong")
    await phone.send("watch", table=table)
    return (await phone.expect("welcome"))["room"]


async def throw_at(server, phone, table, *throws):
    """Make a table's next throws from a host's socket."""
    for dice in throws:
        server.dice.script(dice)
        await phone.send("throw", step=(await look_at(phone, table))["turn"]["step"])
        await phone.expect("thrown")


def id_of(phone, name):
    return next(player["id"] for player in phone.view["players"] if player["name"] == name)
