"""The manual's pictures. scripts/screenshots runs this."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.async_api import async_playwright, expect

from bench.rig.browser import launch
from dicehall.games.dice import draw
from dicehall.web.config import Limits
from tests.support import bowl
from tests.support.browser import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    Devices,
    button,
    choose,
    join,
    lobby_seat,
    play_to_the_end,
    roll_button,
    shows,
    sit,
    start,
)
from tests.support.client import Client, create_room
from tests.support.server import Server

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SERVER = {"public_url": "https://dice.example.org", "limits": Limits(rate_limits=False)}
HEIGHT, GAP = 560, 12
TURNS = """
66612:sixes 12346:small_straight 44412:fours 23456:large_straight 55561:fives 22333:full_house
33315:threes 66654:three_kind 66621:sixes 44452:fours 22215:twos 33333:yacht
66554:chance 55522:full_house 11246:ones
"""


class Cast(NamedTuple):
    """Who plays in the pictures of one language, and for what."""

    language: str
    friends: list[str]
    family: list[str]
    staff: list[str]
    title: str
    prizes: list[str]
    bowl: dict[str, str]


ENGLISH = Cast(
    "en",
    friends=["Mei", "Ben", "Ana"],
    family=["Lola", "Ben", "阿嬷", "Mei"],
    staff=[
        f"{given} {surname}"
        for surname, given in product(
            ["Tan", "Cruz", "Lim", "Reyes", "Ong", "Santos"],
            ["Ana", "Ben", "Carla", "Dan", "Elena", "Felix", "Grace", "Hugo", "Iris", "Jun"],
        )
    ],
    title="Mid-Autumn Night",
    prizes=["Rice cooker", "Mooncakes", "Towel", "Tea", "Soap", "Sweets"],
    bowl={},
)
CHINESE = Cast(
    "zh-CN",
    friends=["小美", "阿斌", "安娜"],
    family=["阿嬷", "阿斌", "舅舅", "小美"],
    staff=[
        surname + given
        for surname, given in product(
            "陈林黄王李吴", ["美玲", "志强", "雅婷", "俊杰", "丽华", "建国", "晓燕", "文博", "淑芬", "海涛"]
        )
    ],
    title="中秋博饼之夜",
    prizes=["电饭煲", "月饼礼盒", "食用油", "茶叶", "洗发水", "牙膏"],
    bowl={"rules": "xiamen", "tier_names": "chinese"},
)


def prizes_of(cast, tables=1):
    return [{"tier": at + 1, "name": name, "count": tables * 2**at} for at, name in enumerate(cast.prizes)]


def company(cast, tables):
    fixed = {"table_size": 10, "tables": tables, "slot_minutes": 45, "ending": "share", "split_prizes": True}
    return {**cast.bowl, **fixed, "title": cast.title, "prizes": prizes_of(cast, tables)}


def fixed_dice(key, table, number):
    return draw("5e" * 32, table, number)


async def shot(page):
    return await page.screenshot(animations="disabled")


async def phone(devices, cast):
    return await devices.new_page(PHONE, language=cast.language, touch=True, device_scale_factor=2)


async def five_dice(server, devices, cast):
    code, token = await create_room(server.url, "five_dice", 3, local=True)
    await bowl.seat(server.url, code, token, *cast.friends, start=True)
    async with Client(server.url, code, token) as device:
        for turn in TURNS.split():
            dice, box = turn.split(":")
            server.dice.script(dice)
            await device.send("roll", step=(await device.look())["turn"]["step"])
            await device.send("score", step=(await device.expect("rolled"))["step"], box=box)
            await device.expect("turn")
    page = await phone(devices, cast)
    await join(page, server.url, code, None, token)
    server.dice.script("52535")
    await roll_button(page).click()
    await expect(page.locator("button.fd-preview").first).to_be_visible()
    for key in "135":
        await page.keyboard.press(key)
    await expect(page.locator(".fd-die[aria-pressed=true]")).to_have_count(3)
    return await shot(page)


async def mooncake(server, devices, cast):
    code, token = await create_room(server.url, "mooncake", 4, **cast.bowl)
    await bowl.seat(server.url, code, token, *cast.family, start=True)
    page = await phone(devices, cast)
    await join(page, server.url, code, None, token)
    await bowl.throw(server, page, "412356", "443125", "444412", "423611", "444135", "444455")
    return await shot(page)


async def friends(server, devices, cast):
    """The home page, the lobby and a result."""
    page = await phone(devices, cast)
    await page.goto(server.url)
    await expect(button(page, "Host a party")).to_be_visible()
    shots = [await shot(page)]
    await choose(page, "Play with friends")
    await sit(page, cast.friends[0])
    async with AsyncExitStack() as sockets:
        code = page.url.rpartition("/")[2]
        names = [*cast.friends[1:], "Kenji"]
        others = [await sockets.enter_async_context(Client(server.url, code, name=name)) for name in names]
        await expect(lobby_seat(page, names[-1])).to_be_visible()
        shots.append(await shot(page))
        await start(page)
        await asyncio.gather(play_to_the_end(page), *(other.play() for other in others))
        await page.wait_for_load_state("networkidle")
        return [*shots, await shot(page)]


async def real_bowl(server, devices, cast):
    """The scorekeeper's phone, and the television."""
    settings = {"real_dice": True, "tier_names": "hokkien", "prizes": prizes_of(cast)}
    code, token = await create_room(server.url, "mooncake", 4, **settings)
    await bowl.seat(server.url, code, token, *cast.family, start=True)
    keypad, television = await phone(devices, cast), await devices.new_page(PROJECTOR)
    await join(keypad, server.url, code, None, token)
    await television.goto(f"{server.url}/r/{code}/screen")
    await expect(television.locator(".mc-arena")).to_be_visible()
    throws = ["443125", "444465", "423611", "444135", "123456", "44"]
    for name, faces in zip(cast.family * 2, throws, strict=False):
        await bowl.enter(keypad, name, faces)
    await expect(television.locator(".mc-caption")).to_contain_text("One of each")
    return [await shot(keypad), await shot(television)]


async def party_set_up(server, devices, cast):
    code, token = await create_room(server.url, "mooncake", 300, **company(cast, 30))
    page = await devices.new_page(LAPTOP)
    await join(page, server.url, code, None, token)
    await choose(page, "Not now")
    await shows(page, "30 tables of 10")
    return await shot(page)


async def party(server, devices, cast):
    """The host's console and the big screen, a few laps into the first round."""
    tables = len(cast.staff) // 10
    code, token = await create_room(server.url, "mooncake", 300, **company(cast, tables))
    async with AsyncExitStack() as sockets:
        host = await sockets.enter_async_context(Client(server.url, code, token))
        guests = [await sockets.enter_async_context(Client(server.url, code, name=n)) for n in cast.staff]
        await host.send("start")
        await host.expect("started")
        console, screen = (
            await phone(devices, cast),
            await devices.new_page(PROJECTOR, language=cast.language),
        )
        await join(console, server.url, code, None, token)
        await screen.goto(f"{server.url}/r/{code}/screen")
        for throws in range(24):
            for table in range(1, tables + 1):
                turn = (await bowl.look_at(host, table))["turn"]
                await guests[turn["player"] - 1].send("throw", step=turn["step"])
                await host.expect("thrown")
            await asyncio.sleep(throws / 40)  # the screen names a new winner only every two seconds
        await expect(screen.locator(".mc-wins li")).to_have_count(3)
        return [await shot(console), await shot(screen)]


def save(name, shots):
    """Side by side, all of one height."""
    images = [Image.open(BytesIO(each)) for each in shots]
    images = [each.resize((each.width * HEIGHT // each.height, HEIGHT), Image.LANCZOS) for each in images]
    sheet, left = Image.new("RGB", (sum(each.width + GAP for each in images) - GAP, HEIGHT), "white"), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + GAP
    sheet.save(PICTURES / f"{name}.webp", quality=76, method=6)


async def main(scratch):
    async with async_playwright() as playwright, await launch(playwright) as browser:

        async def play(scene, cast=ENGLISH, **options):
            devices = Devices(browser)
            with Server(scratch, **SERVER, **options) as server:
                shots = await scene(server, devices, cast)
                await devices.close()
            return shots

        for cast, name in (CHINESE, "games.zh-Hans"), (ENGLISH, "games"):
            console, screen = await play(party, cast, dice=fixed_dice)
            save(name, [await play(five_dice, cast), await play(mooncake, cast), screen])
        save("party-play", [console, screen])
        save("party-setup", [await play(party_set_up)])
        save("friends", await play(friends, dice=fixed_dice))
        save("real-dice", await play(real_bowl))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        asyncio.run(main(Path(directory)))
