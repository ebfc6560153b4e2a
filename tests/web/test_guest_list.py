"""What the routes and sockets give away of a guest list."""

import asyncio
import json

from dicehall.web.config import Limits
from tests.support.client import create_room, request

STAFF = [
    {"name": "Ann Lee", "number": "ZQ00731", "department": "Treasury"},
    {"name": "Ben Tan", "number": "ZQ00732", "department": "Logistics"},
    {"name": "Cy Absentee", "number": "ZQ00733", "department": "Treasury"},
]
SECRETS = "ZQ007", "Treasury", "Logistics", "Absentee"


async def listed_party(server):
    code, token = await create_room(server.url, "mooncake", 10, table_size=3, fill_bots=False, limit_laps=1)
    url = f"{server.url}/api/rooms/{code}"
    stored = await request(f"{url}/guests", "PUT", token, json={"entries": STAFF})
    assert stored.json() == {"version": 1, "players": [None] * 3}
    return url, code, token


async def test_numbers_departments_and_the_missing_reach_hosts_alone(server, join):
    url, code, token = await listed_party(server)
    host, screen = await join(server, code, token), await join(server, code, overview=True)
    guests = [await join(server, code, overview=True) for _ in range(2)]
    for guest, entry in zip(guests, STAFF, strict=False):
        await guest.send("sit", id="1", name=entry["name"], number=entry["number"])
        await guest.expect("welcome")
    assert await screen.refused("sit", id="1", name="Ann Lee", number="zq731") == "seat_taken"
    await host.send("start")
    await asyncio.gather(*(guest.play() for guest in guests), screen.expect("finished"))

    seen = [json.dumps([client.heard for client in (screen, *guests)])]
    # Every route of a room is asked, so that a new one is held to this too.
    paths = {route.path for route in server.app.routes if route.path.startswith("/api/rooms/{code}")}
    for path in paths:
        for bearer in None, guests[0].token:
            seen.append((await request(server.url + path.replace("{code}", code), token=bearer)).text)
    assert sum("Ben Tan" in text for text in seen) >= 7  # the sockets, view, record and hand-out list
    assert [secret for secret in SECRETS if any(secret in text for text in seen)] == []

    for method, route in ("GET", "guests"), ("GET", "arrivals"), ("PUT", "guests"), ("GET", "handout.xlsx"):
        assert (await request(f"{url}/{route}", method, guests[0].token)).status_code in (403, 404)
    assert (await request(f"{url}/guests", token=token)).json()["entries"] == STAFF
    assert (await request(f"{url}/arrivals", token=token)).json()["players"] == [1, 2, None]


async def test_a_number_cannot_be_found_by_trying_nor_a_name_by_running_out_of_tries(serve, join):
    server = serve(limits=Limits(guesses_per_hour=11))
    _, code, _ = await listed_party(server)

    async def tries(name, numbers):
        guest = await join(server, code)
        for number in numbers:
            await guest.send("sit", id="1", name=name, number=str(number))
        return sorted([(await guest.expect("error"))["code"] for _ in numbers])

    assert await tries("Ann Lee", range(12)) == ["not_listed"] * 10 + ["too_fast"] * 2
    assert await tries("Zed Zo", range(12)) == ["not_listed"] * 10 + ["too_fast"] * 2
    for same in "lee, ann", "An Nlee", "LeeAnn":
        assert await tries(same, ["ZQ00731"]) == ["too_fast"]
    assert await tries("Lena En", [1]) == ["not_listed"]  # the same letters, but another name
    ben = await join(server, code)
    await ben.send("sit", id="1", name="Ben Tan", number="ZQ00732")
    assert (await ben.expect("welcome"))["you"] == [1]
    assert await tries("Di Do", range(2)) == ["not_listed", "too_fast"]  # the address has had its 22


async def test_a_try_that_is_refused_before_the_list_is_read_is_not_counted(serve, join):
    server = serve(limits=Limits(guesses_per_hour=1))
    _, code, _ = await listed_party(server)
    ann = await join(server, code)
    stored = server.app.state.services.limiter.account("127.0.0.1").stored
    stored.charge(1e12)
    for _ in range(11):
        await ann.send("sit", id="1", name="Ann Lee", number="ZQ00731")
        assert (await ann.expect("error"))["reason"] == "stored_too_much"
    stored.charge(-1e12)
    await ann.send("sit", id="1", name="Ann Lee", number="ZQ00731")
    assert (await ann.expect("welcome"))["you"] == [1]
