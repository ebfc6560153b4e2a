"""The client for people who do not read English, or do not type on a US keyboard."""

import json
import re
import shutil
import subprocess

import pytest
from playwright.async_api import expect

from bench.rig.waiting import until
from dicehall.web.pages import Pages
from scripts.constants import constants
from scripts.generated import ROOT
from tests.support.browser import LAPTOP, button, choose, host, join, lobby_seat, roll_button, shows, start
from tests.support.client import Client, create_room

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
    await expect(plain.locator(".lobby")).to_be_visible()  # so that both hear all the news
    await translated.evaluate(TRANSLATE)
    await start(translated)

    await roll_button(translated).click()
    if game == "five_dice":
        await translated.locator('button.fd-preview:not([data-points="0"])').first.click()
        await translated.locator(".fd-write").click()

    for page in (translated, plain):
        await shows(page, later)
        await expect(roll_button(page)).to_be_visible()

    async def read_alike():
        return len({await page.locator("main").text_content() for page in (translated, plain)}) == 1

    await until(read_alike)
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


@pytest.fixture
def with_polish(tmp_path):
    """A copy of the client with one more language, which has plural forms that English lacks."""
    tree = tmp_path / "tree"
    for folder in ("client", "scripts"):
        shutil.copytree(ROOT / folder, tree / folder)
    shutil.copy(ROOT / "package.json", tree)
    (tree / "node_modules").symlink_to(ROOT / "node_modules")
    words = json.loads((tree / "client/locales/en.json").read_bytes())
    words["ui"]["languageName"] = "Polski"
    words["party"]["heats1"] = {"one": "Rzut.", "few": "{count} rzuty.", "many": "{count} rzutów."}
    words["party"]["heats2"] = {"one": "Osoba.", "few": "{count} osoby.", "many": "{count} osób."}
    (tree / "client/locales/pl.json").write_text(json.dumps(words))
    # The two steps of scripts/generate that read the translations.
    (tree / "client/constants.js").write_text(constants(tree / "client"), "utf-8")
    subprocess.run(["node", tree / "scripts/bundle.js"], check=True)
    return Pages(tree / "client/dist")


async def test_a_new_language_is_one_file(serve, new_page, with_polish):
    server = serve(pages=with_polish)
    page = await new_page(language="pl-PL")
    code, _ = await create_room(server.url, "mooncake", 50, table_size=9, playoffs="heats", advance=5)
    await join(page, server.url, code, "Ola")
    await expect(page.locator("html")).to_have_attribute("lang", "pl")
    await shows(page, "3 rzuty.")
    await shows(page, "5 osób.")

    other = await new_page()
    await other.goto(server.url)
    await choose(other, "Polski")
    await expect(button(other, "Polski")).to_have_attribute("aria-pressed", "true")


async def test_bots_are_named_in_the_readers_language_and_a_person_called_pip_is_not(server, new_page):
    page = await new_page(LAPTOP, language="zh-TW")
    code, token = await host(page, server.url, "Pip", "mooncake", 8, limit_laps=1)
    await start(page)
    names = page.locator(".mc-seats bdi")
    await expect(names).to_have_text(["Pip", "滾滾", "四葉", "小楓", "石頭", "小柳", "點點 2", "滾滾 2"])

    async with Client(server.url, code, token) as device:
        await device.play()
    await expect(page.locator(".rematch")).to_be_visible()
    await page.locator(".bar button").first.click()
    await choose(page, "擲骰紀錄")
    await expect(page.locator(".record-history")).to_contain_text("點點 2")
    await expect(page.locator("body")).not_to_contain_text(re.compile("Tumble|Clover|Maple|Pip 2"))


async def test_a_chinese_list_of_names_sets_its_and_apart_from_them(server, new_page):
    page = await new_page(language="zh-CN")
    code, _ = await host(page, server.url, seats=4)
    async with Client(server.url, code) as device:
        for name in "Mei", "Bo", "和平":
            await device.send("sit", id=name, name=name)
            await device.expect("joined")
        await expect(lobby_seat(page, "Mei")).to_contain_text("Bo 和 和平")


async def test_a_reply_that_is_not_the_servers_is_explained_in_the_readers_language(server, new_page):
    page = await new_page(language="zh-CN")
    await page.route("**/api/rooms/*", lambda route: route.fulfill(body="<h1>Sign in to the Wi-Fi</h1>"))
    await page.goto(server.url)
    await page.locator("header input").fill("ABCDEF")
    await page.keyboard.press("Enter")
    await expect(page.locator(".toast")).to_have_text("连不上服务器，请检查网络。")


async def test_a_partys_big_screen_has_no_english_on_it_in_chinese(server, new_page):
    code, token = await create_room(server.url, "mooncake", 20, table_size=4, limit_laps=1, break_seconds=0)
    async with Client(server.url, code, token) as organiser:
        await organiser.send("start", bots=8)
        await organiser.expect("finished")
    page = await new_page(LAPTOP, language="zh-CN")
    await page.goto(f"{server.url}/r/{code}/screen")
    await expect(page.locator(".party-podium li").first).to_be_visible()
    assert re.findall("[A-Za-z]+", await page.locator("main").text_content()) == []
