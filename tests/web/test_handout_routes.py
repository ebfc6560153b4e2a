"""Who may fetch what, when prizes are handed out."""

import io
from datetime import UTC, datetime, timedelta

from openpyxl import load_workbook

from tests.support.client import request


async def test_each_route_answers_only_those_whom_it_is_for(server, pair, join):
    ann, bo = await pair(server, game="mooncake", prizes=[{"tier": 1, "name": "Fan", "count": 1}])
    server.dice.script("112356", "444421")
    await ann.send("throw", step=(await ann.look())["turn"]["step"])
    await bo.send("throw", step=(await bo.expect("turn", player=bo.you[0]))["step"])
    finished = await bo.expect("finished")

    async def get(route, who=None, method="GET"):
        return await request(f"{server.url}/api/rooms/{ann.code}/{route}", method, who and who.token)

    helper = await join(server, ann.code)
    await helper.send("assist", key=(await get("helper-link", ann)).json()["url"].partition("#helper=")[2])
    await helper.expect("welcome")
    assert [(await get("tickets", who)).json()["tickets"] for who in (ann, helper, None)] == [[], [], []]
    (ticket,) = (await get("tickets", bo)).json()["tickets"]
    looks = [await get(f"tickets/{ticket['code']}", who) for who in (ann, helper, bo, None)]
    assert [look.status_code for look in looks] == [200, 200, 403, 403]
    assert [person["name"] for person in looks[1].json()["people"]] == ["Bo"]
    assert (await get("handout")).json()["tickets"] == []

    for route in "handout.xlsx", "sign-off", "download-pass", "helper-link":
        assert [(await get(route, who)).status_code for who in (ann, helper, bo, None)] == [
            200,
            403,
            403,
            403,
        ]
    assert (await get("helper-link", helper, "POST")).status_code == 403

    given = (await get("download-pass", ann)).json()["download"]
    workbook = load_workbook(
        io.BytesIO((await get(f"handout.xlsx?download={given}&utc_offset=1440")).content)
    )
    day = datetime.fromtimestamp(finished["at"] / 1000, UTC) + timedelta(days=1)
    assert str(day.date()) in workbook.active["A3"].value
    assert (await get(f"handout.xlsx?download=9{given}")).status_code == 403
    server.skew = 5 * 60_000
    assert (await get(f"handout.xlsx?download={given}")).status_code == 403
