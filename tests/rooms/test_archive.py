"""A game is read without the games before it."""

import asyncio

import pytest
from redis import Redis

from tests.support.client import request
from tests.support.long_room import count_reads, play_short, short_room


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr("dicehall.rooms.archive.PAGE", 2)


async def record(server, code, game):
    return await request(f"{server.url}/api/rooms/{code}/record?game={game}")


async def test_a_late_game_costs_no_more_reading_than_an_early_one(serve, join):
    server = serve(redis=None)
    ann = await short_room(server, join)
    await play_short(server, ann, 30)
    read, costs = count_reads(server), []
    for game in (2, 29):
        read.clear()
        assert (await record(server, ann.code, game)).json()["game"] == game
        costs.append(read.total())
    assert 0 < costs[1] < 1.1 * costs[0]


async def test_a_room_with_no_bookmarks_gives_the_same_records_and_is_read_whole_only_once(
    serve, join, redis_url
):
    server = serve()
    ann = await short_room(server, join)
    await play_short(server, ann, 20)
    marked = [(await record(server, ann.code, game)).content for game in range(1, 21)]
    with Redis.from_url(redis_url) as redis:
        assert redis.delete(f"dicehall:{{{ann.code}}}:cache")

    other = serve()
    read, costs = count_reads(other), []
    for game in (18, 17, 20):
        read.clear()
        assert (await record(other, ann.code, game)).content == marked[game - 1]
        costs.append(read["log"])
    assert max(costs[1:]) < costs[0] / 4


async def test_a_rehearsal_that_the_room_has_forgotten_still_leaves_no_record(server, join, monkeypatch):
    monkeypatch.setattr("dicehall.games.fold.GAMES_REMEMBERED", 1)
    ann = await short_room(server, join)
    await play_short(server, ann, 3, rehearsal=True)
    assert (await ann.look())["void"] == [3]
    assert [(await record(server, ann.code, game)).status_code for game in (1, 2, 3)] == [404, 404, 200]


async def test_games_that_share_a_commit_are_told_apart(server, join):
    ann = await short_room(server, join)
    await play_short(server, ann)
    burst = [("start", {}), ("abandon", {"game": 2}), ("start", {}), ("abandon", {"game": 3})]
    await asyncio.gather(*(ann.send(type, **fields) for type, fields in burst), ann.send("start"))
    await ann.expect("started", game=4)
    server.dice.script("444412")
    await ann.play()
    assert (await record(server, ann.code, 4)).json()["game"] == 4
    assert (await record(server, ann.code, 3)).status_code == 404
