import asyncio
import csv
import io
import sys

import pytest

from bench.rig.waiting import until
from tests.support.client import create_room, play_game, request

pytest_plugins = ["tests.support.expectations"]

PRIZES = [{"tier": 1, "name": "=月饼", "count": 1}, {"tier": 6, "name": "Tea", "count": 3}]


@pytest.fixture
def coached(server, solved):
    return server


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "truncated"),
        (b"\xff\xfe", "malformed"),
        (b'{"seats": 2}', "game"),
        (b'{"game": "chess", "seats": 2}', "chess"),
        (b'{"game": "five_dice", "seats": 0}', "seats"),
        (b'{"game": "five_dice", "seats": 7}', "at most 6"),
        (b'{"game": "mooncake", "seats": 61}', "table_size"),
        (b'{"game": "mooncake", "seats": 30, "table_size": 2}', "table_size"),
        (b'{"game": "mooncake", "seats": 4, "prises": []}', "prises"),
        (b'{"x": ' + b"[" * 20_000, "nested" if sys.version_info < (3, 14) else "truncated"),
    ],
    ids=lambda value: repr(value)[:40],
)
async def test_bad_settings_are_refused_with_their_cause(server, body, cause):
    reply = await request(f"{server.url}/api/rooms", "POST", content=body)
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_settings")
    assert cause in reply.json()["message"]


async def test_every_other_refusal_has_a_code_and_a_message(server):
    code, _ = await create_room(server.url)

    async def endless():
        for _ in range(20):
            yield b" " * 10_000

    for path, details, status, name in [
        ("/api/rooms", {"method": "POST", "content": b" " * 200_000}, 413, "too_large"),
        ("/api/rooms", {"method": "POST", "content": endless()}, 413, "too_large"),
        ("/api/prizes/parse", {"method": "POST", "content": b"x" * 11_000_000}, 413, "too_large"),
        ("/api/prizes/parse", {"method": "POST", "content": b"tier,item,count\n9,Tea,1"}, 400, "bad_sheet"),
        ("/api/rooms", {}, 405, "not_found"),
        ("/nowhere", {}, 404, "not_found"),
        ("/api/rooms/%00", {}, 404, "no_room"),
        ("/api/mooncake/chart?rules=mine", {}, 400, "bad_message"),
        (f"/api/rooms/{code}/record", {}, 404, "no_game"),
        (f"/api/rooms/{code}/story", {}, 404, "no_game"),
        (f"/api/rooms/{code}/record?game=x", {}, 400, "bad_message"),
        (f"/api/rooms/{code}/invite?base=javascript:alert(1)", {}, 400, "bad_message"),
        (f"/api/rooms/{code}/hint", {"method": "POST", "json": {"step": 1}}, 409, "stale"),
    ]:
        reply = await request(server.url + path, **details)
        assert (reply.status_code, reply.json()["code"]) == (status, name), path
        assert reply.json()["message"]


async def test_a_code_is_read_in_any_case_and_with_stray_spaces(server):
    code, _ = await create_room(server.url)
    assert not set(code) & set("0O1IL2Z5S8B")
    reply = await request(f"{server.url}/api/rooms/ {code[:3].lower()} {code[3:]} ")
    assert reply.json()["code"] == code


async def test_only_a_listed_room_with_a_free_seat_is_an_open_table(server, join):
    private, token = await create_room(server.url)
    await join(server, private, token, name="Shy")
    code, token = await create_room(server.url, listed=True)
    await join(server, code, token, name="Ann")

    async def tables():
        found = (await request(f"{server.url}/api/hall")).json()["tables"]
        return [table for table in found if table["code"] in (code, private)]

    assert await until(tables) == [
        {"code": code, "game": "five_dice", "host": "Ann", "players": 1, "seats": 2}
    ]
    await join(server, code, name="Bo")

    async def none():
        return not await tables()

    await until(none)


@pytest.mark.parametrize(
    ("public_url", "base", "root", "has_qr"),
    [
        ("https://dice.example/hall", "http://localhost:8000/", "https://dice.example/hall/", True),
        ("https://dice.example/hall", "http://[", "https://dice.example/hall/", True),
        (None, "http://den.lan:8000/games/", "http://den.lan:8000/games/", True),
        (None, "http://localhost:8000/", "http://localhost:8000/", False),
        (None, "http://[::1]:8000/", "http://[::1]:8000/", False),
    ],
)
async def test_an_invite_follows_the_public_url_and_no_qr_says_localhost(
    serve, public_url, base, root, has_qr
):
    server = serve(public_url=public_url)
    code, _ = await create_room(server.url)
    invite = (await request(f"{server.url}/api/rooms/{code}/invite", params={"base": base, "card": 3})).json()
    assert invite["url"] == f"{root}r/{code}?card=3"
    assert (invite["qr"] or "").startswith("data:image/svg+xml") == has_qr


async def test_a_story_follows_a_name_that_is_corrected_after_the_game(server, pair):
    server.dice.script("444412", "444422", "412235")
    ann, bo = await pair(server, game="mooncake", prizes=[{"tier": 6, "name": "Tea", "count": 1}])
    await ann.look(), await bo.look()
    await asyncio.gather(ann.play(), bo.play())
    url = f"{server.url}/api/rooms/{ann.code}/story"
    (steal,) = (await request(url)).json()["moments"]
    assert (steal["kind"], [steal["player"]], [steal["other"]]) == ("steal", bo.you, ann.you)
    await ann.send("rename", player=bo.you[0], name="Bob")
    await ann.look()
    assert [person["name"] for person in (await request(url)).json()["people"]] == ["Ann", "Bob"]


async def test_each_games_record_and_hand_out_outlive_the_rematch(server, pair):
    ann, bo = await pair(server, game="mooncake", prizes=PRIZES)
    room = f"{server.url}/api/rooms/{ann.code}"
    await ann.look(), await bo.look()
    first, _ = await asyncio.gather(ann.play(), bo.play())
    await ann.send("start", game=2)
    await ann.send("collect", game=1, player=first["winners"][0], collected=True)
    await ann.look(), await bo.look()
    assert (await request(f"{room}/record")).json()["seed"] == first["seed"]
    second, _ = await asyncio.gather(ann.play(), bo.play())
    assert (await request(f"{room}/record")).json()["seed"] == second["seed"] != first["seed"]
    assert (await request(f"{room}/record?game=1")).json()["seed"] == first["seed"]
    assert (await request(f"{room}/story?game=1")).json()["at"] == first["at"]
    assert (await request(f"{room}/story")).json()["at"] == second["at"]

    handout = (await request(f"{room}/handout?game=1")).json()
    assert [(item["name"], item["won"]) for item in handout["items"]] == [("=月饼", 1), ("Tea", 3)]
    assert [person["player"] for person in handout["people"] if person["collected"]] == first["winners"]
    rows = list(csv.reader(io.StringIO((await request(f"{room}/handout.csv")).content.decode("utf-8-sig"))))
    assert "'=月饼" in [row[3] for row in rows]


async def test_the_template_is_read_back_and_planned(server):
    template = await request(f"{server.url}/api/prizes/template.csv?language=zh-Hans")
    prizes = (await request(f"{server.url}/api/prizes/parse", "POST", content=template.content)).json()[
        "prizes"
    ]
    asked = {"settings": {"game": "mooncake", "seats": 24, "prizes": prizes}, "players": 14}
    plan = (await request(f"{server.url}/api/mooncake/plan", "POST", json=asked)).json()
    assert (plan["throws"], plan["laps"]) == (187.1, 13.4)


async def test_the_chart_and_the_guide_are_computed_from_the_rules(server):
    chart = (await request(f"{server.url}/api/mooncake/chart?rules=xiamen")).json()
    assert (chart[0]["example"], sum(row["ways"] for row in chart)) == ([4, 4, 4, 4, 1, 1], 46_656)
    assert (await request(f"{server.url}/api/five-dice/guide")).json()["odds"][-1]["ways"] == 6


@pytest.mark.slow
async def test_a_hint_is_for_the_player_at_turn_where_hints_are_allowed(coached, pair):
    async def hint(client):
        return await request(
            f"{coached.url}/api/rooms/{client.code}/hint", "POST", client.token, json={"step": 2}
        )

    for allowed in (False, True):
        coached.dice.script("11666")
        ann, bo = await pair(coached, hints=allowed)
        await ann.send("roll", step=1)
        await ann.expect("rolled")
        assert (await hint(bo)).json()["code"] == "not_your_turn"
        answer = (await hint(ann)).json()
        if allowed:
            assert answer["best"]["hold"] == [2, 3, 4]
            await bo.expect("hinted", player=1)
        else:
            assert answer["code"] == "no_hints"


@pytest.mark.slow
async def test_the_review_adds_up_and_a_perfect_bot_gives_nothing_away(coached):
    code, _ = await play_game(coached.url, people=1, seats=2, levels=["easy", "perfect"])
    room = f"{coached.url}/api/rooms/{code}"
    person, bot = [(await request(f"{room}/review/{player}")).json() for player in (1, 2)]
    assert person["total"] == (await request(room)).json()["table"]["cards"]["1"]["total"]
    assert person["par"] + person["luck"] - person["given_away"] == pytest.approx(person["total"])
    assert person["given_away"] > bot["given_away"] == 0
    assert (await request(f"{room}/review/3")).json()["code"] == "no_player"
