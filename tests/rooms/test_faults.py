"""A fault in the server itself freezes no table."""

import asyncio

from dicehall.games import views
from dicehall.rooms import precomputed
from tests.support.client import Client, play_game, request


async def test_if_the_solver_fails_a_perfect_bot_still_plays_and_the_coach_says_so(
    server, monkeypatch, caplog
):
    monkeypatch.setattr(precomputed, "_CHILD", "raise SystemExit(9)")
    code, _ = await play_game(server.url, people=1, seats=2, levels=["easy", "perfect"])
    assert caplog.text.count("status 9") == 1
    reply = await request(f"{server.url}/api/rooms/{code}/review/1")
    assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")


async def test_after_a_bug_in_a_view_the_sockets_come_back_to_a_fresh_room(server, pair, monkeypatch):
    ann, bo = await pair(server)
    with monkeypatch.context() as patch:
        patch.setattr(views, "welcome", None)
        await ann.send("watch")
        await asyncio.gather(*(client.expect("error", code="internal") for client in (ann, bo)))
    async with Client(server.url, ann.code, ann.token) as again:
        await again.send("roll", step=1)
        assert await again.expect("rolled")
