"""Being called back, from a move on a real server to a message that a stand-in service decrypts."""

import time

import pytest

from bench.rig.waiting import until
from dicehall.games.notices import REMIND_EVERY_MS
from tests.support.client import create_room, request
from tests.support.push import PushService, signer

YOUR_TURN = "It's your turn."


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def worker(serve, service):
    return lambda **config: serve(**{"tick": 50, "options": service.options, **config})


@pytest.fixture
def subscribe(service):
    async def subscribe(server, client, **more):
        inbox = service.inbox()
        reply = await call(server, client, "PUT", "push", **inbox.subscription, **more)
        assert reply.status_code == 200, reply.text
        return inbox

    return subscribe


async def call(server, client, method, route, **body):
    return await request(f"{server.url}/api/rooms/{client.code}/{route}", method, client.token, json=body)


async def settled(*servers):
    """Until every room is out of memory, and so has sent all that it ever will."""
    await until(lambda: not any(server.worker.rooms for server in servers))
    for server in servers:
        server.stop()


async def remind(server, sender, player):
    return (await call(server, sender, "POST", "remind", player=player.you[0])).json()


async def is_unsubscribed(server, sender, player):
    return await remind(server, sender, player) == {"outcome": "unsubscribed"}


async def test_a_turn_is_told_once_across_workers_signed_and_in_the_readers_language(
    worker, pair, join, subscribe, service
):
    first, second = worker(public_url="https://dice.invalid/hall/"), worker()
    ann, bo = await pair(first, second, stand_ins=False)
    spectator = await join(second, ann.code)
    inbox = await subscribe(first, bo, language="zh-Hans")
    await bo.close()
    await ann.take_turn()
    await inbox.bodies(1)
    keys = [(await request(f"{each.url}/api/push-key")).json()["key"] for each in (first, second)]
    await ann.close()
    await spectator.close()
    await settled(first, second)

    (message,) = inbox.messages
    assert message == {
        "code": ann.code,
        "title": f"快艇骰子 · {ann.code}",
        "body": "轮到你了。",
        "language": "zh-Hans",
    }
    key, claims = signer(inbox.headers[0]["Authorization"])
    assert keys == [key, key]
    assert 0 < claims.pop("exp") - time.time() < 86_400
    assert claims == {"aud": service.url, "sub": "https://dice.invalid"}
    assert inbox.headers[0]["Content-Encoding"] == "aes128gcm"
    assert inbox.subscription["endpoint"] not in str(ann.heard + spectator.heard)


async def test_only_someone_who_is_not_looking_is_told(worker, pair, subscribe):
    first, second = worker(), worker()
    ann, bo = await pair(first, second, stand_ins=False)
    anns, bos = await subscribe(first, ann), await subscribe(second, bo)
    await ann.send("visibility", hidden=True)
    await ann.take_turn()
    await until(lambda: not first.worker.rooms[ann.code]._notices.busy)
    assert await remind(first, ann, bo) == {"outcome": "looking"}
    await bo.take_turn()
    assert await anns.bodies(1) == [YOUR_TURN]
    assert not (await bo.look())["players"][0]["away"]
    assert bos.messages == []


async def test_nobody_is_called_to_a_turn_that_a_stand_in_takes_but_all_hear_of_the_end(
    worker, pair, subscribe
):
    server = worker(grace_seconds=0)
    ann, bo = await pair(server)
    inbox = await subscribe(server, bo)
    await bo.close()
    await ann.expect("updated")
    await ann.look()
    await ann.play()
    assert await inbox.bodies(1) == ["Everyone has finished. Come and see the result."]


async def test_a_new_round_calls_all_but_the_player_who_began_it(worker, pair, subscribe):
    server = worker()
    ann, bo = await pair(server, pace="together", same_dice=True, stand_ins=False)
    for client in (ann, bo):
        await client.take_turn()
        client.inbox = await subscribe(server, client)
        await client.close()
    await settled(server)
    assert ([message["body"] for message in ann.inbox.messages], bo.inbox.messages) == ([YOUR_TURN], [])


async def bots_turn_with_nobody_there(server, pair, subscribe, **settings):
    """Bo moves and leaves, a bot is next, and then Ann, who left before. Returns her and her inbox."""
    ann, bo = await pair(server, seats=3, **settings)
    await ann.take_turn()
    inbox = await subscribe(server, ann)
    await ann.close()
    await bo.take_turn()
    await bo.close()
    await until(lambda: not server.worker.rooms[ann.code].has_viewers())
    return ann, inbox


async def test_a_bot_plays_on_after_the_last_person_has_left_a_room_that_waits(worker, pair, subscribe):
    server = worker(redis=None, bot_delay_ms=400)  # longer than an empty room stays in memory
    _, inbox = await bots_turn_with_nobody_there(server, pair, subscribe, stand_ins=False)
    assert await inbox.bodies(1) == [YOUR_TURN]
    await settled(server)


@pytest.mark.parametrize("stand_ins", [True, False])
async def test_an_empty_room_sleeps_at_once_or_if_it_waits_after_a_while(worker, pair, subscribe, stand_ins):
    server = worker(bot_delay_ms=3_600_000)
    _, inbox = await bots_turn_with_nobody_there(server, pair, subscribe, stand_ins=stand_ins)
    server.skew = 0 if stand_ins else server.worker.options.unattended
    await settled(server)
    assert inbox.messages == []


async def test_the_key_and_the_subscriptions_outlast_a_restart(worker, pair, join, subscribe):
    server = worker(redis=None)
    ann, bo = await pair(server, stand_ins=False)
    key = (await request(f"{server.url}/api/push-key")).json()["key"]
    inbox = await subscribe(server, bo)
    server.stop()
    server.start()
    await (await join(server, ann.code, ann.token)).take_turn()
    assert await inbox.bodies(1) == [YOUR_TURN]
    assert signer(inbox.headers[0]["Authorization"])[0] == key


async def test_one_person_is_reminded_once_an_hour_on_whichever_worker(worker, pair, subscribe):
    first, second = worker(), worker()
    ann, bo = await pair(first, second, stand_ins=False)
    await until(lambda: not first.worker.rooms[ann.code]._notices.busy)
    await ann.close()
    await until(lambda: is_unsubscribed(second, bo, ann))
    inbox = await subscribe(first, ann)
    assert await remind(second, bo, ann) == {"outcome": "sent"}
    refusal = await remind(first, bo, ann)
    assert (refusal["reason"], refusal["params"]) == ("just_reminded", {"minutes": 60})
    first.skew = second.skew = REMIND_EVERY_MS
    assert await remind(first, bo, ann) == {"outcome": "sent"}
    assert await inbox.bodies(2) == ["Bo is waiting for your move."] * 2


async def test_a_reminder_needs_a_seat_a_voice_and_someone_who_is_awaited(worker, pair, join):
    server = worker()
    ann, bo = await pair(server, stand_ins=False)
    assert (await remind(server, await join(server, ann.code), ann))["code"] == "not_seated"
    assert (await remind(server, ann, bo))["reason"] == "not_awaited"
    await ann.send("mute", player=bo.you[0], muted=True)
    await ann.look()
    assert (await remind(server, bo, ann))["code"] == "muted"


@pytest.mark.parametrize("how", ["withdrawn", "dead"])
async def test_a_subscription_ends(worker, pair, subscribe, how):
    server = worker()
    ann, bo = await pair(server, stand_ins=False)
    inbox = await subscribe(server, bo)
    await bo.close()
    if how == "dead":
        inbox.status = 410
    else:
        await call(server, bo, "DELETE", "push", endpoint=inbox.subscription["endpoint"])
    await ann.take_turn()
    await ann.close()
    await until(lambda: not server.worker.rooms)
    await until(lambda: is_unsubscribed(server, ann, bo))
    assert bool(inbox.messages) == (how == "dead")


async def test_a_bad_subscription_is_refused_with_its_cause(worker, pair, join, service):
    server = worker()
    ann, _ = await pair(server)
    good = service.inbox().subscription

    async def refusal(client, **changes):
        return (await call(server, client, "PUT", "push", **good | changes)).json()

    assert (await refusal(await join(server, ann.code)))["code"] == "not_seated"
    assert (await refusal(ann, endpoint=f"{server.url}/healthz"))["reason"] == "push_service"
    assert "language" in (await refusal(ann, language="xx"))["message"]
    for keys in ({"p256dh": "AAAA"}, {"p256dh": "é"}, {"auth": ""}):
        assert "keys" in (await refusal(ann, keys=good["keys"] | keys))["message"]


async def test_one_request_tells_a_browser_which_of_its_rooms_wait_for_it(server, pair):
    (ann, _), (_, bo) = await pair(server), await pair(server, game="mooncake")
    strangers, _ = await create_room(server.url)
    own = [(ann.code, ann.token), (bo.code, bo.token), (strangers, ann.token), ("AAAAAA", ann.token)]
    body = {"rooms": [{"code": code, "token": token} for code, token in own]}
    reply = (await request(f"{server.url}/api/statuses", "POST", json=body)).json()
    assert reply["gone"] == ["AAAAAA"]
    assert {
        room["code"]: (room["phase"], room["member"], room["your_turn"], room["others"])
        for room in reply["rooms"]
    } == {
        ann.code: ("playing", True, True, ["Bo"]),
        bo.code: ("playing", True, False, ["Ann"]),
        strangers: ("lobby", False, False, []),
    }
    too_many = await request(f"{server.url}/api/statuses", "POST", json={"rooms": body["rooms"] * 13})
    assert too_many.json()["code"] == "bad_message"
