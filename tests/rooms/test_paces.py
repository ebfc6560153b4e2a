"""Players side by side, over real sockets on two workers."""

import asyncio

import pytest

from tests.support.client import create_room, request

pytest_plugins = ["tests.support.expectations"]


async def answer_own_events(client):
    """As a program that was written for the classic pace does."""
    while (item := await client.next())["type"] != "finished":
        assert item["type"] != "error", item
        if item["type"] != "welcome" and (move := client.move(item)):
            await client.send(**move)
    return item


@pytest.mark.parametrize("seats", [4, 100])
@pytest.mark.parametrize("pace", ["together", "own"])
async def test_a_client_that_only_answers_its_own_events_plays_every_pace(serve, join, pace, seats):
    one, two = serve(), serve()
    code, token = await create_room(one.url, seats=seats, pace=pace, fill_bots=seats == 4)
    players = [await join(one, code, token, name="Ann"), await join(two, code, name="Bo")]
    await players[0].send("sit", name="Ann's son", id="1")
    await players[0].expect("welcome")
    await players[0].send("start")
    results = await asyncio.gather(*map(answer_own_events, players))
    assert results[0] == results[1]
    for player in players:
        assert {event["player"] for event in player.events("scored")} == set(player.you)
        assert len(player.events("scored")) == 13 * len(player.you)
    assert (await players[1].look())["board"]["rows"][0]["player"]["id"] in results[0]["winners"]


async def test_a_friend_sees_your_dice_unless_they_are_the_same_as_theirs(server, pair):
    for same_dice in (False, True):
        ann, bo = await pair(server, pace="together", same_dice=same_dice)
        await ann.send("roll", step=1)
        rolled = await ann.expect("rolled")
        await ann.send("hold", step=rolled["step"], hold=[1])
        await ann.expect("held")
        await bo.look()  # any board that was due has come by the next view
        row = next(row for row in (await bo.look())["board"]["rows"] if row["player"]["id"] == 1)
        assert row["progress"]["dice"] == ([] if same_dice else rolled["dice"])
        told = [message["type"] for message in bo.heard]
        assert ("board" in told[told.index("welcome", 1) :], "held" in told) == (not same_dice, False)
        assert not bo.events("rolled")


async def test_perfect_play_on_the_same_dice_is_what_the_perfect_bot_made_of_them(serve, join, solved):
    server = serve()
    code, token = await create_room(server.url, pace="own", same_dice=True, levels=["easy", "perfect"])
    ann = await join(server, code, token, name="Ann")
    await ann.send("start")
    url = f"{server.url}/api/rooms/{code}/perfect"
    assert (await request(url)).json()["code"] == "no_game"
    await answer_own_events(ann)
    bot = next(row for row in (await ann.look())["board"]["rows"] if row["player"]["bot"])
    assert (await request(url)).json() == {"total": bot["total"], "written": bot["progress"]["written"]}
