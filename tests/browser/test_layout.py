"""Every screen and dialog, with large text and on a short phone, with long names in both scripts."""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from tests.support.bowl import seat, throw
from tests.support.browser import (
    POSTDATE_CHAT,
    behind_more,
    button,
    host,
    join,
    roll_button,
    sit,
    start,
    write,
)
from tests.support.client import Client, create_room
from tests.support.layout import Inspector, faults_on

pytestmark = pytest.mark.slow
pytest_plugins = ["tests.support.expectations"]

LOCALES = Path(__file__).parents[2] / "client/locales"
LATIN, CHINESE, UNBROKEN = (
    "Wilhelmina Featherstone",
    "欧阳慕容司马诸葛上官夏侯皇甫长孙",
    "Wolfeschlegelsteinhausen",
)
GUEST_TOKEN = "5e" * 16
PRIZES = [
    {"tier": tier, "name": name, "count": count}
    for tier, name, count in [
        (1, "Stainless steel rice cooker", 1),
        (2, "双黄白莲蓉月饼豪华礼盒装", 2),
        (3, "Towel", 4),
        (4, "Soap", 8),
        (5, "Tea", 16),
        (6, "Sweet", 120),
    ]
]


class Tour(Inspector):
    """Finds buttons by the keys of their texts, so that it can go round in any language."""

    def __init__(self, language, new_page):
        super().__init__()
        self._words = json.loads((LOCALES / f"{language}.json").read_bytes())
        self.new_page = lambda **options: new_page(language=language, touch=True, **options)

    def text(self, key):
        section, name = key.split(".")
        return self._words[section][name].split("{")[0]

    async def press(self, page, *keys):
        for key in keys:
            await button(page, self.text(key)).last.click()

    async def dialog(self, page, keys, *parts):
        """Open a dialog by these buttons, look at it and close it."""
        await self.press(page, *keys.split())
        await self.look(page, *(f"dialog {part}" for part in parts))
        await close(page)


async def close(page):
    await page.locator("dialog > header button").last.click()


@pytest.fixture
def tour(request, new_page):
    """In English unless told otherwise, since its words are the longest and the hardest to break."""
    return Tour(getattr(request, "param", "en"), new_page)


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ("<p>Nothing is wrong here</p>", None),
        ('<p style="width:5em;overflow:hidden;text-overflow:ellipsis"><nobr>A name cut short</nobr>', None),
        ('<p style="position:fixed;left:330px"><nobr>Off the screen</nobr>', "overflows"),
        ('<button style="width:2em"><nobr>Out of its button</nobr></button>', "overflows"),
        ('<p style="width:3em;height:1em;background:red">Out of the foot', "overflows"),
        ('<p style="width:3em;overflow:hidden"><nobr>Cut at the side</nobr>', "clipped"),
        ('<p style="width:3em;height:1em;overflow:hidden">Cut at the foot', "clipped"),
        ('<select style="width:3em"><option>A long option</select>', "clipped"),
        ('<p style="width:1em;overflow:hidden;text-overflow:ellipsis">Winner', "squeezed"),
        ('<p style="margin:0">One</p><p style="margin:-1em 0">Two', "overlaps"),
        ('<p style="margin:0">One</p><input style="position:absolute;top:8px">', "overlaps"),
        ('<p style="width:3em;overflow-wrap:anywhere">Champion', "breaks inside"),
        ('<p style="width:1em">一个字一行', "wraps at every character"),
    ],
)
async def test_the_detector_finds_a_planted_fault(new_page, planted, fault):
    page = await new_page()
    await page.set_content(planted)
    found = await faults_on(page)
    assert any(fault in each for each in found) if fault else not found, found


async def test_the_home_page_and_the_ways_in(serve, tour):
    server = serve(create_password="open sesame")
    page = await tour.new_page(allow=("/api/rooms",))
    await page.goto(server.url)
    await tour.look(page, ".home")
    await tour.dialog(page, "home.friends", "[type=password]")
    await tour.press(page, "home.local", "home.add_person", "home.add_computer")
    await tour.look(page, ".fd-local .choice")
    await tour.press(page, "room.rules")
    await tour.look(page, ".fd-guide .fd-keys")
    for tab, part in (("boxes", ".fd-ink"), ("odds", ".fd-chance"), ("advice", ".steps")):
        await tour.press(page, f"guide.{tab}")
        await tour.look(page, f".fd-guide {part}")
    await page.goto(f"{server.url}/r/AAAAAA")
    await tour.look(page, ".doorway [role=alert]")
    assert not tour.faults, "\n".join(tour.faults)


async def test_a_new_host_sees_a_link_to_copy_after_two_taps_and_a_name(serve, tour):
    root = "https://dice.wolfeschlegelsteinhausen.example.org/play"
    server = serve(public_url=root)
    page = await tour.new_page(permissions=["clipboard-read", "clipboard-write"])
    for way in ("home.friends", "home.bowl"):
        await page.goto(server.url)
        await tour.press(page, way)
        await page.locator(".doorway input").fill(LATIN)
        await tour.press(page, "room.sit")
        await tour.look(page, ".invite-link", in_sight=".invite-link")
        await page.locator(".invite-link").click()
        await expect(page.locator(".toast")).to_have_text(tour.text("ui.copied"))
        assert await page.evaluate("navigator.clipboard.readText()") == f"{root}/r/{page.url[-6:]}"
    assert not tour.faults, "\n".join(tour.faults)


async def test_five_dice_side_by_side(serve, tour, solved):
    server = serve()
    page, screen = await tour.new_page(), await tour.new_page()
    settings = {"pace": "together", "same_dice": True, "stand_ins": False}
    code, _ = await host(page, server.url, UNBROKEN, seats=6, **settings)
    await screen.goto(f"{server.url}/r/{code}/screen")
    await tour.look(page, ".lobby-ways li")
    async with Client(server.url, code, name=CHINESE), Client(server.url, code, name=LATIN):
        await start(page)
        server.dice.script("23456")
        await roll_button(page).click()
        await write(page, "large_straight")
        await tour.look(page, ".fd-wait bdi", ".fd-written", in_sight=".fd-roll")
        await tour.look(screen, ".fd-leaders")
        await page.evaluate(f"localStorage.removeItem('five-dice.seen.{code}')")
        await page.reload()
        await tour.look(page, ".fd-meanwhile")
        await tour.press(page, "pace.showAll")
        await tour.look(page, "dialog .fd-card")
        await tour.press(page, "pace.endWait", "pace.endWaitYes")
        await tour.look(page, ".fd-note", ".fd-same")
        await tour.dialog(page, "pace.compare", ".fd-compare")
        await tour.look(screen, ".fd-podium")
    assert not tour.faults, "\n".join(tour.faults)


async def test_five_dice_from_the_doorway_to_the_record(serve, tour, solved):
    server = serve()
    page, guest = await tour.new_page(), await tour.new_page()
    code, token = await host(page, server.url, UNBROKEN, seats=3, listed=True, hints=True, turn_seconds=120)
    await guest.goto(server.url)
    await tour.look(guest, ".rooms a")
    await join(guest, server.url, code, None, GUEST_TOKEN)
    await tour.look(guest, ".doorway input")
    await tour.press(guest, "room.had_seat")
    await tour.look(guest, ".doorway .button bdi")
    await guest.locator(".doorway .button bdi").click()
    await tour.look(guest, ".pin")
    await tour.look(page, ".banner")
    await tour.press(page, "room.decline")
    await tour.press(guest, "menu.back")
    await sit(guest, CHINESE)
    await tour.press(guest, "room.ready")
    await tour.look(guest, ".lobby-seat .check")
    await tour.look(page, ".lobby-ways", in_sight=".lobby-go .go")
    async with behind_more(page):
        await page.locator("details").evaluate_all("(all) => all.forEach((each) => (each.open = true))")
        await tour.look(page, ".lobby-more select")

    await page.evaluate(POSTDATE_CHAT)
    await tour.press(guest, "room.chat")
    await guest.locator(".chat input").fill(f"{LATIN} {CHINESE}")
    await guest.keyboard.press("Enter")
    await tour.look(page, ".bubbles .said")
    await tour.press(page, "room.chat")
    await tour.look(page, ".chat .said")
    await tour.press(page, "ui.close")
    await tour.dialog(page, "room.menu", ".room-menu")
    await tour.dialog(page, "room.invite", ".invite-code")
    await tour.dialog(page, "room.menu room.record", ".record-sealed")
    await tour.press(page, "room.menu", "room.people")
    await tour.look(page, "dialog .roster")
    await page.locator("dialog .roster button").last.click()
    await tour.look(page, "dialog dialog .entry")
    await tour.dialog(page, "menu.remove", ".danger")
    await close(page)
    await close(page)

    await tour.press(guest, "ui.close")
    await start(page)
    await tour.look(page, ".fd-call", in_sight=".fd-roll")
    server.dice.script("66612")
    await roll_button(page).click()
    await tour.look(page, "button.fd-preview", in_sight=".fd-roll")
    await page.locator("[data-row=large_straight] button").click()
    await tour.look(page, ".fd-write", in_sight=".fd-write")
    await page.keyboard.press("Escape")
    await tour.press(page, "five_dice.hint")
    await tour.look(page, "dialog .dialog-actions")
    await tour.press(page, "five_dice.hintConfirm")
    await tour.look(page, ".advised", in_sight=".fd-roll")
    await tour.press(page, "room.menu", "menu.pause")
    await tour.look(page, ".banner", in_sight=".fd-roll")
    await tour.press(page, "room.resume")

    await guest.close()
    await finish(server, page, code, token, GUEST_TOKEN)
    await tour.look(page, ".fd-standings")
    await tour.dialog(page, "five_dice.coach", ".fd-slips")
    await look_at_record(tour, page)
    assert not tour.faults, "\n".join(tour.faults)


async def test_a_room_whose_people_come_and_go(serve, tour):
    server = serve(grace_seconds=0.3)
    page, guest = await tour.new_page(), await tour.new_page()
    code, _ = await host(page, server.url, UNBROKEN, seats=4)
    await seat(server.url, code, GUEST_TOKEN, CHINESE, LATIN)
    await page.get_by_title(LATIN).first.click()
    await tour.look(page, "dialog .muted bdi")
    await close(page)
    await tour.look(page, ".sit-out", in_sight=".lobby-go .go")
    await join(guest, server.url, code, None)
    await guest.locator(".doorway input").fill(LATIN)
    await tour.dialog(guest, "room.sit", ".primary")
    await sit(guest, "Mei")
    await tour.press(guest, "room.menu", "room.inherit", "room.inherit")
    await tour.look(page, ".banner .countdown", in_sight=".lobby-go .go")
    await tour.press(page, "room.here_i_am")
    await page.close()
    await tour.look(guest, ".banner .button", in_sight=".lobby-go .go")
    assert not tour.faults, "\n".join(tour.faults)


async def finish(server, page, code, *tokens):
    """Play these devices' seats to the end, while the page is spared drawing every move."""
    await page.goto("about:blank")
    async with AsyncExitStack() as stack:
        devices = [await stack.enter_async_context(Client(server.url, code, token)) for token in tokens]
        await asyncio.gather(*(device.play() for device in devices))
    await join(page, server.url, code, None)


async def look_at_record(tour, page):
    await tour.press(page, "room.menu", "room.record", "record.check")
    await tour.look(page, ".record-history .roll", ".record-verdict")
    await close(page)


@pytest.mark.parametrize("players", [1, 2, 6])
async def test_five_dice_at_other_tables(server, tour, players):
    page = await tour.new_page()
    code, token = await create_room(server.url, seats=players, local=True, hints=True)
    names = [UNBROKEN, CHINESE, LATIN, "Mei", "Ben", "Lola"][:players]
    await seat(server.url, code, token, *names, start=True)
    await join(page, server.url, code, None, token)
    await tour.look(page, ".fd-call", in_sight=".fd-roll")
    await roll_button(page).click()
    await tour.look(page, "button.fd-preview", in_sight=".fd-roll")
    await finish(server, page, code, token)
    await tour.look(page, ".fd-result :is(.fd-standings, .fd-stars)")
    assert not tour.faults, "\n".join(tour.faults)


async def test_the_browsers_own_text_size_enlarges_the_card_instead_of_halving_it(server, new_page):
    page = await new_page()
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    await host(page, server.url, LATIN)
    await start(page)
    assert (
        await page.locator(".fd-card").evaluate("(card) => parseFloat(getComputedStyle(card).fontSize)") > 26
    )
    assert await faults_on(page) == []


async def test_a_laptop_keeps_the_lobbys_table_in_sight_beside_the_prize_editor(server, new_page):
    page = await new_page((1280, 720))
    await host(page, server.url, LATIN, "mooncake", 4)
    await button(page, "Enter real prizes").click()
    for part in (page.locator(".list-import"), button(page, "Done")):
        await part.scroll_into_view_if_needed()
        await expect(page.locator(".lobby-table")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("tour", ["en", "zh-Hans"], indirect=True)
async def test_mooncake_from_the_prize_list_to_the_hand_out(server, tour):
    page, guest = await tour.new_page(), await tour.new_page()
    settings = {"prizes": PRIZES, "limit_laps": 2, "limit_minutes": 30, "turn_seconds": 120}
    code, token = await host(page, server.url, UNBROKEN, "mooncake", 4, ultimate="everything", **settings)
    await seat(server.url, code, token, CHINESE, LATIN)
    await join(guest, server.url, code, None)
    await tour.press(guest, "room.only_watch")
    await tour.dialog(guest, "room.more", ".mc-rules")
    await tour.look(page, ".mc-length", ".mc-setup > .callout")
    await tour.press(page, "setup.edit")
    await page.locator(".list-import textarea").fill("Our party\nItem\tTier\tAmount\nRice cooker\t1\t900\n")
    await page.locator(".list-lines .problem .icon-button").click()
    await page.locator(".list-preview summary").click()
    await page.locator(".mc-budget summary").click()
    await page.locator(".mc-budget .amount").first.fill("120000")
    await page.keyboard.press("Enter")
    await tour.look(page, ".list-lines form", ".list-lines .callout", ".mc-budget table")
    await tour.press(page, "lists.discard", "setup.botsOff")

    await start(page)
    await tour.look(page, ".mc-leader .open", in_sight=".mc-throw")
    await throw(server, page, "444465", "444422", "123456")
    await tour.look(page, ".mc-leader .why", ".mc-notice", in_sight=".mc-throw")
    await tour.look(guest, ".mc-throw", ".banner", in_sight=".mc-throw")
    await tour.dialog(page, "room.menu room.rules", ".mc-chart li")
    await tour.dialog(page, "mooncake.allPrizes", ".mc-hauls")
    await throw(server, page, "412235", "441235", "122356", "123456")
    await tour.look(page, ".mc-leader .rest", in_sight=".mc-throw")
    await throw(server, page, "122356", "122356")
    await tour.look(page, ".mc-result", ".story li")
    await tour.dialog(page, "story.share", "img")
    await tour.press(page, "mooncake.handout")
    await tour.look(page, ".mc-handout .line")
    await tour.dialog(page, "handout.byItem", ".head .mc-cake")
    await look_at_record(tour, page)
    assert not tour.faults, "\n".join(tour.faults)


async def test_a_party_for_its_guest_its_host_and_its_big_screen(server, tour):
    url = server.url.replace("127.0.0.1", LAN_NAME)
    console, guest, screen = [await tour.new_page() for _ in range(3)]
    settings = {"table_size": 3, "limit_laps": 1, "turn_seconds": 0, "break_seconds": 600, "heat_throws": 1}
    prizes = {"prizes": PRIZES, "final_prizes": PRIZES[:1], "fill_bots": False}
    code, _ = await host(console, server.url, None, "mooncake", 30, **settings, **prizes)
    await screen.goto(f"{url}/r/{code}/cards")
    await tour.look(screen, ".party-cards li")
    await screen.goto(f"{url}/r/{code}/screen")
    await guest.goto(f"{url}/r/{code}?card=1")
    await sit(guest, UNBROKEN)

    async with AsyncExitStack() as stack:
        others = [
            await stack.enter_async_context(Client(server.url, code, name=name, card=card))
            for name, card in ((CHINESE, 1), (CHINESE, 2), (LATIN, 2), (LATIN, 3), (UNBROKEN, 3))
        ]
        await tour.look(guest, ".party-card-number")
        await tour.dialog(guest, "room.rules", ".mc-chart li")
        await tour.look(screen, ".party-join img")
        await console.get_by_text(tour.text("host.moreRules")).evaluate("(summary) => summary.click()")
        for step in ("rules", "guests", "prizes", "rehearse"):
            await tour.press(console, f"host.step_{step}")
            await tour.look(
                console, ".party-split", f"section[aria-label='{tour.text(f'host.step_{step}')}']"
            )
        await tour.press(console, "host.step_guests")
        listed = f"Name\tID\tTeam\tTable\n{UNBROKEN}\t0012\t{CHINESE}\t1\n{LATIN}\t0013\tSales\tVIP"
        await console.get_by_label(tour.text("lists.paste_guests")).fill(listed)
        await tour.look(console, ".list-lines .callout")
        await tour.press(console, "lists.discard", "host.step_invite")
        await tour.look(console, ".party-people li")
        await tour.press(console, "host.start")
        await tour.look(console, "dialog .party-split")
        await tour.press(console, "host.startNow")

        await tour.look(guest, ".party-strip", in_sight=".mc-throw")
        await tour.dialog(guest, "party.tables", ".party-tables li")
        await guest.goto(f"{url}/r/{code}?card=2")
        await tour.look(guest, ".stage .banner", in_sight=".mc-throw")
        await tour.press(guest, "ui.ok")
        server.skew += 600_000
        await throw(server, guest, "444444")
        await tour.look(screen, ".party-feats li", ".party-table-grid li")
        await console.reload()
        await tour.look(console, ".party-tables .stalled")
        await console.locator(".party-table").first.click()
        await tour.look(console, "dialog .button")
        await close(console)
        await console.locator(".tabs button").last.click()
        await tour.look(console, ".party-people li")
        await console.locator(".party-people button").last.click()
        await tour.look(console, "dialog select")
        await close(console)

        playing = asyncio.gather(*(other.play() for other in others))
        stack.callback(playing.cancel)
        await throw_until(guest, ".party-standing")
        await tour.look(guest, ".party-standing", ".party-break .countdown")
        await tour.look(screen, ".party-qualifiers li")
        await tour.look(console, ".party-break")
        await tour.press(console, "host.skip")
        await throw(server, guest, "444444")
        await tour.look(guest, ".mc-places .placed", in_sight=".mc-throw")
        await tour.look(screen, ".party-finalists .leads")
        await throw_until(guest, ".party-podium")

    for page in (guest, screen, console):
        await tour.look(page, ".party-podium li")
    await tour.dialog(console, "mooncake.handout handout.byTable", ".line")
    await look_at_record(tour, console)
    assert not tour.faults, "\n".join(tour.faults)


async def test_heats_for_a_host_who_throws_and_a_stranger_who_watches(server, tour):
    page, stranger = [await tour.new_page(allow=("WebSocket", "/healthz")) for _ in range(2)]
    settings = {"table_size": 3, "playoffs": "heats", "advance": 1, "fill_bots": False, "turn_seconds": 0}
    code, token = await create_room(server.url, "mooncake", 30, **settings)
    await seat(server.url, code, token, UNBROKEN, CHINESE, LATIN, f"{LATIN} ", start=True)
    await join(page, server.url, code, None, token)
    await throw(server, page, "444422")
    await tour.look(page, ".party-due", ".mc-places .placed", in_sight=".mc-throw")
    await join(stranger, server.url, code, None)
    await tour.press(stranger, "room.had_seat")
    await tour.look(stranger, ".doorway [type=number]")
    await tour.press(stranger, "menu.back", "room.only_watch")
    await tour.look(stranger, ".party-tables li")
    await asyncio.to_thread(server.stop)
    await tour.look(stranger, ".banner.trouble")
    assert not tour.faults, "\n".join(tour.faults)


async def throw_until(page, selector):
    script = """(selector) => {
      document.querySelector(".mc-throw[aria-disabled=false]")?.click();
      return document.querySelector(selector);
    }"""
    await page.wait_for_function(script, arg=selector, polling=50)


@pytest.mark.notifications
async def test_being_called_back(serve, tour):
    server = serve(grace_seconds=0)
    page = await tour.new_page(permissions=["notifications"])
    code, token = await create_room(server.url, stand_ins=False)
    async with Client(server.url, code, token, name=UNBROKEN) as absent:
        await join(page, server.url, code, CHINESE)
        await absent.send("start")
        await absent.expect("turn")
    await tour.look(page, ".banner + .banner")
    await page.locator(".banner + .banner button").click()
    await tour.look(page, "dialog .callout")
    await close(page)
    await tour.dialog(page, "room.menu", ".field small")
    await page.goto(server.url)
    await tour.look(page, ".rooms bdi")
    assert not tour.faults, "\n".join(tour.faults)
