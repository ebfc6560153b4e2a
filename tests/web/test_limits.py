import asyncio
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from bench.overload.clients import Socket
from bench.rig.waiting import until
from dicehall.rooms.allowance import Allowance
from dicehall.web import open_files, session
from dicehall.web.config import Limits
from dicehall_protocol.codec import encode
from tests.support.client import Client, create_room, request

ROOM = {"game": "five_dice", "seats": 2}


def test_an_allowance_refills_at_its_rate_up_to_its_size():
    now = [0]
    allowance = Allowance(3, per_second=0.5, clock=lambda: now[0])
    assert [allowance.take() for _ in range(4)] == [True, True, True, False]
    now[0] = 2
    assert [allowance.take() for _ in range(2)] == [True, False]
    now[0] = 1000
    assert sum(allowance.take() for _ in range(10)) == 3


async def test_a_flood_is_refused_yet_the_same_socket_plays_a_whole_game_flat_out(serve, join):
    server = serve(limits=Limits(messages_per_second=2))
    code, token = await create_room(server.url, seats=1)
    ann = await join(server, code, token, name="Ann")
    await ann.send("start")
    await ann.look()
    for _ in range(20):
        await ann.send("ping")
    await ann.expect("error", code="too_fast")
    await ann.send("roll", step=1)
    while (rolled := await ann.next())["type"] != "rolled":
        pass
    await ann.send("score", step=rolled["step"], box="chance")
    ann.welcome = await ann.expect("turn")
    assert (await ann.play())["winners"] == [1]


async def test_an_endless_flood_closes_its_socket(server, pair):
    ann, _ = await pair(server)
    for _ in range(110):
        await ann.socket.send("junk")
    await ann.socket.wait_closed()
    assert ann.socket.close_code == 1013


async def test_a_socket_that_never_says_hello_is_closed(serve):
    silent = await Client(serve(limits=Limits(hello_seconds=0.1)).url, "AAAAAA").connect()
    await silent.expect("error", code="no_hello")
    await silent.socket.wait_closed()


async def dial(server, words):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
    writer.write(words)
    return reader, writer


@pytest.mark.parametrize(
    "words",
    [b"", b"GET / HTTP/1.1\r\nHo", b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"],
)
async def test_a_request_that_is_never_finished_is_closed(serve, words):
    reader, writer = await dial(serve(limits=Limits(hello_seconds=0.02)), words)
    assert await reader.read() == b""
    writer.close()


async def test_silent_connections_cannot_use_up_the_open_files(serve, monkeypatch):
    monkeypatch.setattr(open_files, "_raise_limit", lambda: 70)
    server = serve()
    silent = [await dial(server, b"") for _ in range(10)]
    assert await create_room(server.url, **ROOM)
    assert await silent[0][0].read() == b""
    for _, writer in silent:
        writer.close()


async def test_a_hello_that_waits_for_a_busy_server_is_not_late():
    never, arrived = asyncio.Future(), asyncio.Future()
    arrived.set_result({"type": "websocket.receive", "text": '{"type":"hello","token":"12345678"}'})
    websocket = SimpleNamespace(receive=iter((never, arrived)).__next__)
    wire = SimpleNamespace(has_unread=lambda: True)
    assert (await session._hello(websocket, wire, 0)).token == "12345678"


async def test_an_address_holds_only_so_many_silent_sockets(serve):
    server = serve(limits=Limits(silent_sockets=2))
    code, token = await create_room(server.url)
    first, second, third = [await Client(server.url, code).connect() for _ in range(3)]
    await first.expect("error", code="too_fast")
    await third.send("hello", token=token)
    assert await third.expect("welcome")
    await asyncio.gather(first.close(), second.close(), third.close())


async def test_a_tokens_oldest_socket_makes_way(serve, join):
    server = serve(limits=Limits(sockets_per_token=2))
    code, token = await create_room(server.url)
    first, second, _ = [await join(server, code, token) for _ in range(3)]
    await first.expect("error", code="too_fast")
    await first.socket.wait_closed()
    assert await second.look()


async def test_an_address_holds_only_so_many_sockets_but_a_player_is_let_back(serve, join):
    server = serve(limits=Limits(sockets=1))
    code, token = await create_room(server.url)
    await join(server, code)
    with pytest.raises(AssertionError, match="too_fast"):
        await join(server, code)
    await join(server, code, token)
    with pytest.raises(AssertionError, match="too_fast"):
        await join(server, code, token)


async def test_an_address_has_only_so_many_bytes_of_uploads_in_memory(server, monkeypatch):
    monkeypatch.setattr("dicehall.web.limits._UPLOADING_BYTES", 100_000)
    url = f"{server.url}/api/rooms"
    sizes = (90_000, 150_000, 90_000)
    replies = [await request(url, "POST", content=encode(ROOM).ljust(size)) for size in sizes]
    assert [reply.status_code for reply in replies] == [201, 429, 201]


@pytest.mark.parametrize("depth", [17, 900, 5000])
async def test_an_amend_too_deep_to_be_forwarded_safely_is_refused_at_the_door(server, join, depth):
    host = await join(server, *await create_room(server.url))
    await host.socket.send('{"type":"amend","changes":{"seats":%s}}' % ("[" * depth + "]" * depth))
    assert "nested" in (await host.expect("error", code="bad_message"))["message"]


def test_a_low_limit_on_open_files_is_logged_at_the_start_and_when_it_is_reached(monkeypatch, caplog):
    monkeypatch.setattr(open_files, "_raise_limit", lambda: 1024)
    files = open_files.OpenFiles()
    for connections in (900, 1000, 1001):
        files.count(connections)
    assert [record.levelname for record in caplog.records] == ["WARNING", "ERROR"]
    assert all("1024" in message for message in caplog.messages)


async def test_sockets_that_end_together_are_all_closed_but_a_few_at_a_time():
    files, closed, begun = open_files.OpenFiles(), [], asyncio.Event()
    files.close_soon(begun.set)
    for number in range(count := 3 * open_files.CLOSED_AT_ONCE):
        files.close_soon(partial(closed.append, number))
    await begun.wait()
    assert len(closed) < open_files.CLOSED_AT_ONCE
    await until(lambda: closed == list(range(count)))


async def test_a_socket_whose_client_stops_sending_is_closed(server, join):
    ann = await join(server, (await create_room(server.url))[0], name="Ann")
    ann.socket.transport.write_eof()
    async with asyncio.timeout(5):  # well before a keepalive would close it
        await ann.socket.wait_closed()


async def test_a_socket_that_is_reset_gives_up_its_place(serve, pair, join):
    server = serve(limits=Limits(spectators=1))
    ann, _ = await pair(server)
    (await Socket().join(urlsplit(server.url).port, ann.code)).reset()
    async with asyncio.timeout(5):
        while not (other := await Socket().join(urlsplit(server.url).port, ann.code)).heard["welcome"]:
            other.close()
    other.close()


async def test_spectators_are_limited_and_players_are_not(serve, pair, join):
    server = serve(limits=Limits(spectators=1))
    ann, _ = await pair(server)
    await join(server, ann.code)
    with pytest.raises(AssertionError, match="too_many_spectators"):
        await join(server, ann.code)
    assert (await join(server, ann.code, ann.token)).you == [1]


async def test_guests_who_could_still_sit_are_no_spectators(serve, join):
    server = serve(limits=Limits(spectators=1))
    code, _ = await create_room(server.url, seats=2)
    for _ in range(3):
        await join(server, code)
    with pytest.raises(AssertionError, match="too_many_spectators"):
        await join(server, code)


async def test_the_longest_legal_settings_fit_a_frame(server, join):
    prizes = [{"tier": 6, "name": "🥮" * 60, "count": 1}] * 250
    code, token = await create_room(server.url, "mooncake", 30, table_size=10)
    host = await join(server, code, token)
    settings = host.view["settings"] | {"prizes": prizes, "final_prizes": prizes}
    await host.socket.send(encode({"type": "configure", "settings": settings}), text=True)
    assert await host.expect("configured")


async def test_room_creation_is_limited(serve):
    server = serve(limits=Limits(rooms_per_hour=2))
    replies = [await request(f"{server.url}/api/rooms", "POST", json=ROOM) for _ in range(3)]
    assert [reply.status_code for reply in replies] == [201, 201, 429]
    assert replies[2].json()["code"] == "too_fast"


async def test_games_in_a_room_are_limited_at_the_start(serve, join):
    server = serve(limits=Limits(games=1))
    code, token = await create_room(server.url, seats=1)
    ann = await join(server, code, token, name="Ann")
    await ann.send("start")
    await ann.play()
    assert await ann.refused("start") == "too_many_games"


async def test_a_guesser_learns_of_no_room_while_its_players_still_get_in(serve, pair, join):
    server = serve(limits=Limits(guesses_per_hour=2))
    ann, _ = await pair(server)
    codes = ["AAAAAA", "nonsense", "CCCCCC", ann.code]
    statuses = [(await request(f"{server.url}/api/rooms/{code}")).status_code for code in codes]
    assert statuses == [404, 404, 429, 429]
    with pytest.raises(AssertionError, match="too_fast"):
        await join(server, ann.code)
    assert (await join(server, ann.code, ann.token)).you == [1]


async def test_a_password_guards_creation_and_nothing_else(serve, join):
    server = serve(create_password="月饼 100%")
    assert (await request(f"{server.url}/api/hall")).json()["password"] is True
    for wrong in (None, "guess"):
        reply = await request(f"{server.url}/api/rooms", "POST", wrong, json=ROOM)
        assert (reply.status_code, reply.json()["code"]) == (401, "password")
    reply = await request(f"{server.url}/api/rooms", "POST", "%E6%9C%88%E9%A5%BC%20100%25", json=ROOM)
    assert (await join(server, reply.json()["code"], name="Guest")).you == [1]


@pytest.mark.slow
async def test_a_thousand_guests_behind_one_address_trip_nothing_typos_included(server, join):
    code, _ = await create_room(server.url, "mooncake", 1000, table_size=10)

    async def mistype():
        lost = await Client(server.url, "AAAAAA").connect()
        assert await lost.refused("hello", token=lost.token) == "no_room"
        await lost.close()

    for _ in range(20):
        await asyncio.gather(*(mistype() for _ in range(100)))
    guests = []
    for _ in range(10):
        guests += await asyncio.gather(*(join(server, code) for _ in range(100)))
    for guest in guests:
        await guest.send("sit", id="1", name="Guest")
    assert len({(await guest.expect("welcome"))["you"][0] for guest in guests}) == 1000
