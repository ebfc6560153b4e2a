"""The big screen and the television: all that they show can be read, with the longest names and titles."""

import pytest
from playwright.async_api import expect

from dicehall.web.config import Limits
from tests.support.bowl import look_at, seat_hosted, throw_at
from tests.support.browser import PROJECTOR, check_a11y, choose, host, shows
from tests.support.client import Client, create_room
from tests.support.layout import faults_on
from tests.support.pictures import plain, upload

pytestmark = pytest.mark.slow

LATIN, CHINESE = "Wilhelmina Featherstoneh", "欧阳慕容司马诸葛上官夏侯皇甫长孙宇文司徒公孙令狐"
COOKER = "Stainless steel pressure cooker with its tempered glass lid"
CAKES = "双黄白莲蓉月饼豪华礼盒装" * 5
TITLE = ("金丰食品 Golden Harvest 中秋博饼联欢晚会 " * 4)[:80]
GRAND = [{"tier": 1, "name": name, "count": 1} for name in (COOKER, CAKES, "Trip", "Tea set")]
PRIZES = [*GRAND, *({"tier": tier, "name": (COOKER, CAKES)[tier % 2], "count": 30} for tier in range(2, 7))]
PARTY = {"table_size": 10, "turn_seconds": 0, "break_seconds": 600, "ultimate": "unclaimed", "title": TITLE}
PARTY["slot_minutes"] = 90

_CUT_OR_OFF = """() => [...document.querySelectorAll("main :is(bdi, b, h1, h2, img)")].filter((part) => {
  if (!part.checkVisibility({ visibilityProperty: true })) return false;
  const cut = getComputedStyle(part).textOverflow === "ellipsis" && part.scrollWidth > part.clientWidth + 1;
  return cut || part.getBoundingClientRect().bottom > innerHeight;
}).map((part) => part.outerHTML)"""


async def read(screen, *parts):
    """Each selector comes to show its text, and then nothing is cut, overlaps or is off the screen."""
    for selector, text in parts:
        await expect(screen.locator(selector).filter(has_text=text).first).to_be_visible()
    await screen.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    faults = await faults_on(screen) + await screen.evaluate(_CUT_OR_OFF)
    assert not faults, "\n".join(faults[:20])


@pytest.mark.parametrize("guests", [60, 300, 5000])
async def test_a_party_fits_the_big_screen(serve, new_page, guests):
    server = serve(bot_delay_ms=600_000, limits=Limits(rate_limits=False))
    code, token = await create_room(
        server.url, "mooncake", guests, **PARTY, prizes=PRIZES, final_prizes=GRAND
    )
    screen, tables = await new_page(PROJECTOR), guests // 10
    async with Client(server.url, code, token) as phone:
        for number in range(60):
            await phone.send(
                "sit", name=(LATIN, CHINESE)[number % 2], id=str(number), card=number // 10 + 1, hosted=True
            )
        await phone.send("start", bots=guests - 60)
        await throw_at(server, phone, 1, "444412", "444455", "441235")
        await screen.goto(f"{server.url}/r/{code}/screen")
        await read(
            screen,
            ("h1", TITLE),
            (".party-feats", f"steals from {LATIN}"),
            (".mc-wins", f"{LATIN} (2)"),
            (".mc-stock [data-tier='5']", f"{30 * tables - 1:,}"),
            (".mc-arena", "Live · Table"),
            (".party-table-grid li:last-child", str(tables)),
        )
        await upload(server.url, code, token, "logo", plain(size=(900, 100)))
        await phone.send("pause", paused=True)
        await read(screen, (".party-flag", "Paused"), ("header .logo", ""))
        if guests > 60:
            return

        await phone.send("pause", paused=False)
        for slot, size in ((f"prize:{COOKER}", (300, 900)), (f"prize:{CAKES}", (900, 300))):
            await upload(server.url, code, token, slot, plain(size=size))
        for table in range(1, 7):
            await throw_at(server, phone, table, "444444")
        await read(screen, (".party-qualifiers", CHINESE), ("header .logo", ""))
        await phone.send("next_round", round=2)
        await throw_at(server, phone, 7, "444455")
        await read(screen, (".mc-leader", CHINESE), (".mc-showcase", CAKES), (".party-finalists", LATIN))
        await throw_at(server, phone, 7, *["112235"] * 16)
        await shows(screen, "Last throw!")
        await throw_at(server, phone, 7, "112235")
    await read(screen, (".mc-champion h2", CHINESE), (".mc-showcase", COOKER), (".mc-showcase img", ""))
    for face, count in (("4", 4), ("5", 2)):
        await expect(screen.locator(f".mc-champion .die[aria-label='{face}']")).to_have_count(count)


async def test_a_host_dresses_one_bowl_for_the_television(serve, new_page):
    server = serve(limits=Limits(rate_limits=False))
    page, screen = await new_page(allow=["400"]), await new_page(PROJECTOR)
    settings = {"prizes": PRIZES, "fill_bots": False, "ultimate": "unclaimed"}
    code, token = await host(page, server.url, LATIN, "mooncake", 60, **settings)
    await choose(page, "Room menu", "Show on a TV")
    await screen.goto(await page.get_by_role("link", name="Open it here").evaluate("(link) => link.href"))
    await page.get_by_label("Title of the event").fill(TITLE)
    await page.keyboard.press("Enter")
    picker = page.get_by_role("group", name=COOKER).locator("input")
    await picker.set_input_files({"name": "a.svg", "mimeType": "image/svg+xml", "buffer": b"<svg/>"})
    await shows(page, "SVG is not accepted")
    await picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": plain()})
    await expect(page.locator(".look img")).to_have_js_property("naturalWidth", 192)
    assert await faults_on(page) == []
    await check_a11y(page)
    await choose(page, "Close")
    await shows(page.locator(".masthead"), TITLE)
    await read(screen, ("h1", TITLE), (".party-photos", COOKER))

    async with Client(server.url, code, token) as phone:
        for number in range(58):
            await phone.send("sit", name=CHINESE, id=str(number), hosted=True)
        await seat_hosted(phone, "Lola")
        await phone.send("start")
        await throw_at(server, phone, 1, "444412", "441235")
        await read(
            screen,
            (".mc-arena", f"Next: {CHINESE} (2)"),
            (".mc-arena .thrower", f"{CHINESE}’s dice"),
            (".mc-caption", CAKES),
            (".mc-leader", LATIN),
            (".mc-stock [data-tier='5']", "29"),
        )
        await check_a11y(screen)
        await throw_at(server, phone, 1, "444444")
        await read(screen, (".mc-champion h2", f"{CHINESE} (2)"))


async def test_five_dice_in_turns_is_on_the_television(server, new_page):
    code, token = await create_room(server.url, "five_dice", 6, title=TITLE)
    screen = await new_page(PROJECTOR)
    await screen.goto(f"{server.url}/r/{code}/screen")
    async with Client(server.url, code, token, name=CHINESE) as phone:
        await read(screen, ("h1", TITLE), ("main", CHINESE))
        server.dice.script("12345")
        await phone.send("start")
        await phone.send("roll", step=(await look_at(phone, None))["turn"]["step"], hold=[])
        await read(screen, (".fd-turns h2", CHINESE), (".fd-turns", "Roll 1 of 3"), (".fd-card", "40"))
        await screen.goto("about:blank")  # drawing a whole game would take long
        await look_at(phone, None)
        await phone.play()
    await screen.goto(f"{server.url}/r/{code}/screen")
    await read(screen, (".fd-screen", CHINESE), (".fd-podium", ""), (".fd-rest li", ""))
