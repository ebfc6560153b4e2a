"""The dice record in the page: the hash, the check, the chart and the history."""

import json
import shlex
from collections import Counter
from random import Random

import pytest
import pytest_asyncio
from click.testing import CliRunner
from playwright.async_api import expect

from bench.rig.browser import LAN_NAME
from dicehall.cli import main
from dicehall.games.record import dumps
from dicehall_protocol.mooncake import MooncakeSettings
from dicehall_protocol.room import Sit
from tests.support.browser import LAPTOP, button, check_a11y, join
from tests.support.client import Client, create_room, play_game, request
from tests.support.records import FIXTURES, KINDS, Evening, real_dice_record

SHORT = {"game": "mooncake", "seats": 3, "limit_laps": 2}


async def open_record(page):
    await page.locator(".bar button").first.click()
    await page.get_by_role("dialog").get_by_role("button", name="Dice record").click()


async def watch_bots(page, server, url):
    """A finished game that this page hosted, and so salted. Returns the code and the lobby's hash."""
    code, token = await create_room(server.url, **SHORT)
    await join(page, url, code, None, token)
    await open_record(page)
    await expect(page.locator(".record-sealed")).to_contain_text("has sent randomness")
    shown = await page.locator(".record-sealed code").text_content()
    await page.keyboard.press("Escape")
    async with Client(server.url, code, token) as other_tab:
        await other_tab.send("start")
        await other_tab.expect("finished")
    await expect(page.locator(".room")).to_have_attribute("data-phase", "finished")
    return code, shown


async def show(page, record):
    """Open the dialog afresh, with the server's reply replaced by this record."""
    await page.route("**/record?*", lambda route: route.fulfill(json=record))
    await page.keyboard.press("Escape")
    await open_record(page)


async def verdict(page):
    await page.locator(".record-check .primary").click()
    await expect(page.locator(".record-verdict")).to_be_visible()
    return page.locator(".record-verdict")


def fixture(kind):
    return json.loads((FIXTURES / f"{kind}.json").read_bytes())


def rolls_of(record):
    return [entry for entry in record["entries"] if "dice" in entry]


@pytest_asyncio.fixture(loop_scope="session")
async def visitor(new_page, server):
    """A page that came to a room after its game."""
    page = await new_page(LAPTOP, allow=["503"])
    code, _ = await play_game(server.url, people=1, **SHORT)
    await join(page, server.url, code, None)
    await expect(page.locator(".room")).to_be_visible()
    return page


async def test_a_browser_checks_the_dice_against_what_it_saw_before_the_game(new_page, server):
    page = await new_page()
    code, shown = await watch_bots(page, server, server.url)
    record = (await request(f"{server.url}/api/rooms/{code}/record")).json()
    assert record["seed_hash"] == shown

    await page.reload()
    await open_record(page)
    found = await verdict(page)
    await expect(found).to_contain_text(f"The dice check outAll {len(rolls_of(record))} rolls follow")
    await expect(found.locator("[data-outcome=passed]")).to_have_count(3)
    await check_a11y(page)

    await page.get_by_label("Game", exact=True).select_option(label="Game 2 (next)")
    coming = (await request(f"{server.url}/api/rooms/{code}")).json()["seed_hash"]
    await expect(page.locator(".record-sealed code")).to_have_text(coming)
    await check_a11y(page)

    await show(page, fixture("mooncake"))  # true to itself, but made from another seed
    found = await verdict(page)
    await expect(found).to_contain_text("The check failed")
    await expect(found.locator("[data-outcome=failed]")).to_contain_text(["does not match", "was left out"])


async def test_the_page_says_how_many_rolls_it_could_check_in_a_game_with_real_dice(visitor):
    record = json.loads(dumps(real_dice_record()))
    await show(visitor, record)
    await expect(await verdict(visitor)).to_contain_text("Rolls that could be checked: 1 of 3.")
    await expect(visitor.get_by_text("real dice", exact=True)).to_have_count(3)

    drawn = next(roll for roll in rolls_of(record) if "entered" not in roll)
    drawn["dice"][0] = drawn["dice"][0] % 6 + 1
    await show(visitor, record)
    await expect(await verdict(visitor)).to_contain_text("Roll 2 at table 1 does not follow")

    await show(visitor, json.loads(dumps(real_dice_record(phone=False))))
    await expect(await verdict(visitor)).to_contain_text("There are no dice to check")


async def test_on_plain_http_the_check_and_its_command_work(new_page, server, tmp_path, monkeypatch):
    page = await new_page()
    _, shown = await watch_bots(page, server, f"http://{LAN_NAME}:{server.port}")
    await open_record(page)
    checker = "performance.getEntries().some(({ name }) => name.endsWith('audit.js'))"
    await expect(button(page, "Check these dice")).to_be_visible()
    assert await page.evaluate(f"[isSecureContext, {checker}]") == [False, False]
    await expect((await verdict(page)).locator("[data-outcome=passed]")).to_have_count(3)
    assert await page.evaluate(checker)
    _, *arguments = shlex.split(await page.locator(".record-command code").text_content())
    async with page.expect_download() as saving:
        await button(page, "Download").click()
    download = await saving.value
    await download.save_as(tmp_path / download.suggested_filename)

    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, arguments)
    assert arguments[2:4] == ["--hash", shown]
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Your salt was mixed in.")


async def test_the_browser_derives_the_same_dice_and_names_the_first_that_differs(visitor):
    audit = """async (record) => {
        const main = document.querySelector("script[type=module]").src;
        const { audit } = await import(new URL("record.audit.js", main));
        const { seed, wrong } = await audit(record, {});
        return seed === "failed" ? "seed" : wrong ?? null;
    }"""
    for kind in KINDS:
        assert await visitor.evaluate(audit, fixture(kind)) is None
        assert await visitor.evaluate(audit, fixture(kind) | {"seed_hash": "0" * 64}) == "seed"
        changed, dropped = fixture(kind), fixture(kind)
        roll = rolls_of(changed)[9]
        roll["dice"][2] = roll["dice"][2] % 6 + 1
        assert await visitor.evaluate(audit, changed) == roll
        dropped["entries"].remove(rolls_of(dropped)[0])
        assert (await visitor.evaluate(audit, dropped))["number"] == 2

    record = fixture("mooncake")
    void = next(roll for roll in rolls_of(record) if not roll["rank"])
    void["rank"] = 16
    await show(visitor, record)
    await expect(await verdict(visitor)).to_contain_text(f"Roll {void['number']} at table 1 does not follow")


async def test_the_chart_leaves_out_held_dice_and_the_history_shows_each_box(visitor):
    record = fixture("five_dice")
    await show(visitor, record)
    faces = Counter(
        face for roll in rolls_of(record) for at, face in enumerate(roll["dice"]) if at not in roll["held"]
    )
    assert faces.total() < 5 * len(rolls_of(record))
    await expect(visitor.locator(".record-faces td")).to_have_text([str(faces[face]) for face in range(1, 7)])
    await expect(visitor.locator(".record-faces")).to_contain_text(f"in {faces.total()} dice")
    score = next(entry for entry in record["entries"] if entry["type"] == "score")
    scored = visitor.locator(".record-history .roll").nth(score["roll"] - 1)
    await expect(scored).to_contain_text(f": {score['points']} (total {score['total']})")
    await expect(await verdict(visitor)).to_contain_text("did not see the game’s hash")
    await check_a11y(visitor)


async def test_a_record_that_fails_to_load_can_be_tried_again(visitor):
    refusal = {"code": "unavailable", "message": ""}
    await visitor.route("**/record?*", lambda route: route.fulfill(status=503, json=refusal), times=1)
    await open_record(visitor)
    await button(visitor, "Try again").click()
    await expect(visitor.locator(".record-summary")).to_contain_text("Won by")


@pytest.mark.slow
async def test_a_party_of_a_thousand_is_searched_a_page_at_a_time(visitor):
    settings = MooncakeSettings(seats=1000, table_size=10, limit_minutes=0)
    party = Evening(settings, Random(1))
    for guest in range(1, 1001):
        party.send(f"device {guest}", Sit("<b>Zoë</b>" if guest == 500 else f"Guest {guest}", "sit"))
    party.play(unrest=0)
    text = dumps(party.record())
    rolls = rolls_of(json.loads(text))
    await visitor.route("**/record?*", lambda route: route.fulfill(body=text))
    await open_record(visitor)
    history, search = visitor.locator(".record-history"), visitor.get_by_label("Find a player")

    async def finds(wanted):
        await expect(history.get_by_role("status")).to_have_text(f"{sum(map(wanted, rolls)):,} rolls")

    def concerns(player):
        return lambda roll: player in (roll["player"], *(a.get("taken_from") for a in roll.get("awards", ())))

    assert len(rolls) > 18_000
    await finds(lambda roll: True)
    await expect(history.locator("li")).to_have_count(40)
    await button(visitor, "Later rolls").click()
    await expect(history.locator(".number").first).to_have_text(f"#{rolls[39]['number']}")
    await search.fill("guest 7")
    await finds(concerns(7))
    await search.fill("ZOE")
    await finds(concerns(500))
    await expect(history.locator(".who bdi").first).to_have_text("<b>Zoë</b>")
    await search.fill("nobody")
    await expect(history.get_by_role("status")).to_have_text("Nothing matches.")
    await search.clear()
    await history.get_by_label("Table").select_option(label="Table 42")
    await history.get_by_label("Prizes only").check()
    await finds(lambda roll: roll["table"] == 42 and "awards" in roll)
    await expect(await verdict(visitor)).to_contain_text(f"All {len(rolls):,} rolls follow")


async def test_the_history_says_what_a_throw_beat_and_whom_it_robbed(visitor):
    await show(visitor, fixture("banquet"))
    await visitor.get_by_label("Find a player").fill("🎲")
    await visitor.get_by_label("Prizes only").check()
    steal = visitor.locator(".record-history .roll", has_text="#25")
    await expect(steal).to_contain_text("MeiFive alikeBeats 🎲’s #9 on rankTakes from 🎲: Grand PrizeTable 2")
    await expect(steal.get_by_role("img").last).to_have_accessible_name("4 4 2 4 4 3")
    await check_a11y(visitor)
