"""What a chat app finds behind a link."""

import html
import re
import struct

import pytest

from bench.rig.processes import RedisServer
from dicehall.web.config import Limits
from tests.support.client import Client, create_room, request


async def preview(url, **details):
    page = (await request(url, **details)).raise_for_status().text
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page)
    return {name: html.unescape(content) for name, content in found} | {"page": page}


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


@pytest.mark.parametrize(
    ("settings", "title", "picture"),
    [
        ({"game": "five_dice"}, "Five Dice · ", "preview-five_dice.png"),
        ({"game": "mooncake"}, "Mooncake · 博饼", "preview-mooncake.png"),
        ({"game": "mooncake", "seats": 30, "table_size": 10}, "Mooncake party · ", "preview-party.png"),
    ],
)
async def test_a_rooms_link_names_its_game_and_nobody_in_it(serve, settings, title, picture):
    server = serve()
    code, token = await create_room(server.url, **settings)
    async with Client(server.url, code, token, name="Zebedee"):
        shown = await preview(f"{server.url}/r/{code.lower()}?card=2")
    assert shown["title"].startswith(title)
    assert f"<title>{shown['title']}</title>" in shown["page"]
    assert len(shown["description"]) > 20
    assert "Zebedee" not in shown["page"]
    assert shown["image"] == f"{server.url}/{picture}"
    assert size_of((await request(shown["image"])).content) == (600, 315)


@pytest.mark.parametrize("path", ["/", "/r/", "/r/AAAAAA", "/r/%22%3E%7B%7Bbuild%7D%7D/screen"])
async def test_any_other_page_shows_the_site_under_its_public_url(serve, path):
    shown = await preview(serve(public_url="https://dice.example.org/play").url + path)
    assert shown["title"] == "Dicehall"
    assert shown["image"] == "https://dice.example.org/play/preview-site.png"


async def test_pages_count_as_guesses_at_a_code(serve):
    server = serve(limits=Limits(guesses_per_hour=2))
    code, _ = await create_room(server.url)
    for wrong in ("AAAAAA", "BBBBBB"):
        await preview(f"{server.url}/r/{wrong}")
    assert (await preview(f"{server.url}/r/{code}"))["title"] == "Dicehall"


async def test_a_store_that_hangs_does_not_hold_the_page_back(serve, tmp_path):
    with RedisServer(tmp_path) as redis:
        server = serve(redis=redis.url)
        code, _ = await create_room(server.url)
        redis.freeze()
        assert (await preview(f"{server.url}/r/{code}"))["title"] == "Dicehall"
        redis.thaw()
        assert (await preview(f"{server.url}/r/{code}"))["title"].startswith("Five Dice")


async def test_the_icons_are_where_browsers_and_apps_look_for_them(serve):
    url = serve().url
    assert size_of((await request(f"{url}/apple-touch-icon.png")).content) == (180, 180)
    favicon = (await request(f"{url}/favicon.ico")).content
    length, start = struct.unpack("<II", favicon[14:22])
    assert (size_of(favicon[start:]), start + length) == ((48, 48), len(favicon))
    assert (await request(f"{url}/icon.svg")).headers["content-type"] == "image/svg+xml"
