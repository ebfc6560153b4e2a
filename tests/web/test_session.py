"""Bad frames get a named error or a close code, change nothing, and disturb nobody else."""

import asyncio
import json
import socket
from concurrent.futures import Future
from contextlib import suppress

import pytest
from websockets import ConnectionClosed

from bench.rig.waiting import until
from dicehall.rooms.identity import device_of
from dicehall.web.config import Limits
from dicehall.web.wire import Wire
from tests.support.client import Client, create_room, request

BAD_FRAMES = [
    "",
    "not json",
    "[]",
    "null",
    '{"type": "dance"}',
    '{"type": "roll"}',
    '{"type": "roll", "step": "1"}',
    '{"type": "roll", "step": -1}',
    '{"type": "roll", "step": 1, "hold": [5]}',
    '{"type": "roll", "step": 1' + "0" * 400 + "}",
    '{"type": "say", "id": "1", "text": "\\ud800"}',
    '{"type": "ping", "deep": ' + "[" * 160_000,
    '{"type": "Wake", "slept_since": 0}',
    '{"type": "hello", "token": "another-token"}',
    b'{"type": "ping"}',
]


async def closed(client):
    await asyncio.wait_for(client.socket.wait_closed(), 30)
    return client.socket.close_code


async def test_malformed_frames_are_named_and_the_socket_lives_on(server, pair):
    ann, bo = await pair(server)
    before = await bo.look()
    for frame in BAD_FRAMES:
        await ann.socket.send(frame)
        assert (await ann.expect("error"))["code"] == "bad_message", frame[:50]
    await ann.socket.send(b'{"type": "say", "id": "1", "text": "\xff"}', text=True)
    await ann.expect("error", code="bad_message")
    assert await bo.look() == before
    await ann.socket.send(['{"type": "roll", ', '"step": 1}'])  # in fragments
    assert await bo.expect("rolled")


async def test_commands_out_of_turn_or_rank_are_refused_by_name(server, pair, join):
    ann, bo = await pair(server)
    watcher = await join(server, ann.code)
    before = await ann.look()
    assert await bo.refused("roll", step=1) == "not_your_turn"
    assert await watcher.refused("roll", step=1) == "not_your_turn"
    assert await ann.refused("roll", step=7) == "stale"
    assert await ann.refused("score", step=1, box="yacht") == "illegal"
    assert await ann.refused("throw", step=1) == "illegal"
    assert await bo.refused("start") == "not_host"
    assert await bo.refused("remove", player=1) == "not_host"
    assert await watcher.refused("say", id="1", text="Hi") == "not_seated"
    assert await ann.look() == before


async def test_an_oversized_frame_closes_only_its_own_socket(server, pair):
    ann, bo = await pair(server)
    await bo.socket.send(" " * (Limits.frame_bytes + 1))
    assert await closed(bo) == 1009
    await ann.send("roll", step=1)
    assert await ann.expect("rolled")


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164"])
async def test_an_invisible_name_is_refused_and_its_owner_may_try_again(server, join, name):
    code, _ = await create_room(server.url)
    guest = await join(server, code, name=name)
    await guest.expect("error", code="blank_name")
    await guest.send("hello", token=guest.token, name="مريم 🎲 <i>")
    await guest.expect("welcome", you=[1])
    assert guest.view["players"][0]["name"] == "مريم 🎲 <i>"


async def test_an_unknown_room_is_named_before_the_close(server):
    lost = await Client(server.url, "AAAAAA").connect()
    assert await lost.refused("hello", token=lost.token) == "no_room"
    assert await closed(lost) == 4000


async def test_commands_sent_right_behind_the_hello_are_carried_out_in_order(server):
    code, token = await create_room(server.url, seats=1)
    host = await Client(server.url, code).connect()
    await host.send("hello", token=token, name="Ann")
    await host.send("start")
    await host.send("roll", step=1)
    assert await host.expect("rolled", player=1)
    await host.close()


async def test_a_ping_is_answered_with_the_servers_time(server, pair):
    ann, _ = await pair(server)
    server.skew = 5_000_000
    await ann.send("ping")
    assert (await ann.expect("pong"))["now"] >= ann.welcome["now"] + server.skew


async def test_nothing_sent_or_logged_holds_a_token_or_an_unrevealed_seed(server, pair, join, caplog):
    caplog.set_level("INFO")
    ann, bo = await pair(server, game="mooncake")
    watcher = await join(server, ann.code)
    await watcher.send("claim", player=2)
    await watcher.expect("welcome")
    seed = server.worker.rooms[ann.code]._room.seed

    def everything():
        return json.dumps([ann.heard, bo.heard, watcher.heard]) + caplog.text

    await ann.look(), await bo.look()
    assert seed not in everything() + (await request(f"{server.url}/api/rooms/{ann.code}")).text
    assert (await request(f"{server.url}/api/rooms/{ann.code}/record")).status_code == 404
    finished, _ = await asyncio.gather(ann.play(), bo.play())
    assert finished["seed"] == seed
    await ann.look()
    shown = everything() + (await request(f"{server.url}/api/rooms/{ann.code}/record")).text
    tokens = [client.token for client in (ann, bo, watcher)]
    for secret in (server.worker.rooms[ann.code]._room.seed, *tokens, *map(device_of, tokens)):
        assert secret not in shown


async def test_a_socket_that_stops_reading_is_dropped_while_its_table_plays_on(serve, pair):
    server = serve(limits=Limits(rate_limits=False))
    prizes = [{"tier": 6, "name": f"{line:060}", "count": 1} for line in range(250)]  # for large views
    ann, bo = await pair(server, game="mooncake", prizes=prizes)
    small = socket.create_connection(("127.0.0.1", server.port))
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    stalled = await Client(server.url, ann.code).join(sock=small)
    stalled.socket.transport.pause_reading()
    viewers = server.worker.rooms[ann.code].viewers.all
    with suppress(ConnectionClosed):  # it may be dropped before it has finished asking
        for _ in range(400):
            await stalled.send("watch")
    await until(lambda: len(viewers) == 2)
    stalled.socket.transport.abort()
    await ann.send("throw", step=1)
    assert await bo.expect("thrown")


async def test_a_socket_can_be_shut_down_in_the_moment_that_its_client_closes_it(server, pair, monkeypatch):
    ann, _ = await pair(server)
    handle_close, outcome = Wire.handle_close, Future()

    def close_and_shut_down(wire, frame):
        handle_close(wire, frame)
        try:
            outcome.set_result(wire.shutdown())
        except Exception as error:
            outcome.set_exception(error)

    with monkeypatch.context() as patch:
        patch.setattr(Wire, "handle_close", close_and_shut_down)
        await ann.socket.close()
        await asyncio.wrap_future(outcome)
    assert ann.socket.close_code == 1000


async def test_a_salt_is_answered_with_the_one_that_counts(server, join):
    code, token = await create_room(server.url)
    for salt in ("first", "second"):
        tab = await join(server, code, token)
        await tab.send("salt", seed_hash=tab.view["seed_hash"], salt=salt)
        assert await tab.expect("salted", seed_hash=tab.view["seed_hash"], salt="first")


async def test_a_name_corrected_after_a_game_reaches_its_hand_out_list_for_good(server, pair):
    ann, bo = await pair(server, game="mooncake")
    await ann.look(), await bo.look()
    await asyncio.gather(ann.play(), bo.play())
    await ann.send("rename", player=2, name="Bob")
    await ann.send("collect", game=1, player=2, collected=True)
    await bo.expect("collected", player=2)
    await bo.send("remove", player=2)
    await bo.look()
    await ann.send("reopen")
    await ann.look()
    people = (await request(f"{server.url}/api/rooms/{ann.code}/handout")).json()["people"]
    assert [(person["name"], person["collected"]) for person in people] == [("Ann", False), ("Bob", True)]
