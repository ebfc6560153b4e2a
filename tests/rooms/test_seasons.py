"""The season's route, on real workers."""

import asyncio

import msgspec
from redis import Redis

from bench.rig.waiting import until
from dicehall.rooms.seasons import Seasons
from dicehall_protocol.five_dice import Review
from tests.support.client import create_room, request
from tests.support.long_room import count_reads, play_short, short_room

pytest_plugins = ["tests.support.expectations"]


async def season(server, code, **query):
    return (await request(f"{server.url}/api/rooms/{code}/season", params=query)).json()


async def test_a_five_dice_season_agrees_with_the_coach_who_is_asked_once_a_game(
    serve, pair, solved, monkeypatch
):
    counted, result_of = [], Seasons._result_of
    monkeypatch.setattr(Seasons, "_result_of", lambda *given: counted.append(given) or result_of(*given))
    server = serve()
    ann, bo = await pair(server, seats=3, keep=True)
    winners = []
    for game in (1, 2):
        await ann.send("start", game=game)
        await asyncio.gather(ann.look(), bo.look())
        winners += (await asyncio.gather(ann.play(), bo.play()))[0]["winners"]
    await until(lambda: len(counted) == 2)

    found = await season(server, ann.code)
    assert await season(serve(), ann.code) == found
    assert len(counted) == 2
    asked = (
        f"{server.url}/api/rooms/{ann.code}/review/{seat}?game={game}" for game in (1, 2) for seat in (1, 2)
    )
    reviews = [msgspec.json.decode((await request(url)).content, type=Review) for url in asked]
    assert (found["games"], [result["players"] for result in found["results"]]) == (2, [3, 3])
    row = next(row for row in found["players"] if row["name"] == "Ann")
    own, others = ([each.total for each in reviews[seat::2]] for seat in (0, 1))
    assert (row["games"], row["wins"]) == (2, winners.count(ann.you[0]))
    assert (row["mean"], row["best"], row["reviewed"]) == (sum(own) / 2, max(own), 2)
    assert abs(row["luck"] - sum(each.luck for each in reviews[::2]) / 2) < 0.011
    assert abs(row["skill"] - sum(each.par - each.given_away for each in reviews[::2]) / 2) < 0.011
    [met] = row["head_to_head"]
    assert (met["ahead"], met["behind"]) == (
        sum(map(int.__gt__, own, others)),
        sum(map(int.__lt__, own, others)),
    )
    assert len(found["players"]) == 2


async def test_games_with_no_result_do_not_count_and_earlier_seasons_stay(server, join, redis_url):
    ann = await short_room(server, join)
    await play_short(server, ann)
    await ann.send("amend", changes={"keep": True})
    await play_short(server, ann, rehearsal=True)
    await ann.send("start")
    await ann.send("abandon", game=3)
    await ann.expect("abandoned")
    await play_short(server, ann)
    await ann.send("new_season", season=2)
    await ann.send("rename", player=ann.you[0], name="Annie")
    await ann.look()
    assert (await season(server, ann.code))["players"] == []
    await play_short(server, ann)

    first, second = [await season(server, ann.code, season=number) for number in (1, 2)]
    assert [[result["game"] for result in each["results"]] for each in (first, second)] == [[4, 1], [5]]
    assert [(row["name"], row["games"], row["wins"], row["mean"]) for row in first["players"]] == [
        ("Annie", 2, 2, 1)
    ]
    assert await season(server, ann.code) == second
    assert (await season(server, ann.code, season=3))["code"] == "no_game"

    with Redis.from_url(redis_url) as redis:
        assert 399 < redis.ttl(f"dicehall:{{{ann.code}}}:cache") / 86_400 < 400.01
        redis.delete(f"dicehall:{{{ann.code}}}:cache")
    assert [await season(server, ann.code, season=number) for number in (1, 2)] == [first, second]


async def test_a_new_phone_keeps_the_history(server, join):
    ann = await short_room(server, join, keep=True)
    await play_short(server, ann)
    phone = await join(server, ann.code)
    await phone.send("claim", player=ann.you[0])
    [claim] = (await phone.expect("welcome"))["claims"]
    await ann.send("approve", **claim)
    await phone.expect("welcome")
    server.dice.script("444412")
    await ann.send("start")
    await phone.expect("started")
    await phone.play()
    assert [(row["name"], row["games"]) for row in (await season(server, ann.code))["players"]] == [
        ("Ann", 2)
    ]


async def test_a_long_season_costs_no_more_reading_and_every_game_can_be_reached(serve, join):
    server = serve(redis=None)
    ann, costs = await short_room(server, join, keep=True), []
    read = count_reads(server)
    for games in (25, 50):
        await play_short(server, ann, 25)
        assert (await season(server, ann.code))["games"] == games
        read.clear()
        page = await season(server, ann.code)
        costs.append(read.copy())
    assert costs[1]["log"] == 0
    assert costs[1]["cache"] < 1.1 * costs[0]["cache"]

    reached = page["results"]
    while page["before"]:
        page = await season(server, ann.code, before=page["before"])
        reached += page["results"]
    assert [result["game"] for result in reached] == list(range(50, 0, -1))


async def test_a_local_game_has_no_season(server):
    code, _ = await create_room(server.url, local=True)
    assert (await season(server, code))["code"] == "no_game"
