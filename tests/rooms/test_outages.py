"""While the store is down or full, players are told; afterwards, play goes on."""

import shutil

import pytest

from bench.rig.processes import RedisServer
from bench.rig.waiting import until
from tests.support.client import create_room, request


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path / "redis") as redis:
        yield redis


def kill(redis):
    redis.kill()
    return redis.start


def fill(redis):
    redis.command("CONFIG", "SET", "maxmemory", "1")
    return lambda: redis.command("CONFIG", "SET", "maxmemory", "0")


@pytest.mark.parametrize(("harm", "cause"), [(kill, "cannot reach Redis"), (fill, "maxmemory")])
async def test_an_outage_is_announced_and_the_resent_move_applies(redis, serve, pair, harm, cause, caplog):
    server = serve(redis=redis.url)
    ann, bo = await pair(server)
    mend = harm(redis)
    await bo.expect("status", available=False)
    assert await ann.refused("roll", step=1) == "unavailable"
    health = await request(f"{server.url}/healthz")
    assert (health.status_code, health.json()["code"]) == (503, "unavailable")
    creation = await request(f"{server.url}/api/rooms", "POST", json={"game": "mooncake", "seats": 2})
    assert creation.status_code == 503
    assert cause in caplog.text

    mend()
    await ann.expect("status", available=True)
    await ann.send("roll", step=1)
    await bo.expect("rolled")
    assert len(bo.events("rolled")) == 1
    assert (await request(f"{server.url}/healthz")).status_code == 200


async def test_bots_go_on_by_themselves_after_an_outage(redis, serve, join):
    server = serve(redis=redis.url, bot_delay_ms=10)
    code, token = await create_room(server.url, "five_dice", 1)
    host = await join(server, code, token)
    await host.send("start")
    await host.expect("rolled")
    redis.kill()
    await host.expect("status", available=False)
    redis.start()
    await host.expect("finished")
    assert len(host.events("scored")) == 13


async def test_a_log_that_lost_commits_in_a_failover_gives_everyone_a_fresh_view(
    redis, serve, pair, tmp_path
):
    server = serve(redis=redis.url)
    ann, bo = await pair(server)
    shutil.copytree(redis.directory, tmp_path / "replica")
    await ann.send("roll", step=1)
    rolled = await bo.expect("rolled")
    redis.kill()
    redis.directory = tmp_path / "replica"
    redis.start()

    await bo.expect("welcome")
    assert bo.view["table"]["rolls"] == 0
    await until(lambda: server.worker.available)
    await ann.send("roll", step=1)
    assert (await bo.expect("rolled"))["dice"] == rolled["dice"]


async def test_a_room_that_expires_under_its_players_tells_them(redis, serve, pair):
    ann, _ = await pair(serve(redis=redis.url))
    redis.command("DEL", *redis.command("KEYS", f"*{ann.code}*"))
    assert await ann.expect("error", code="no_room")


@pytest.mark.parametrize(
    ("settings", "days"),
    [({}, 7), ({"prizes": [{"tier": 1, "name": "Tea", "count": 1}]}, 30), ({"local": True}, 1)],
)
async def test_all_of_a_rooms_keys_expire(redis, serve, join, settings, days):
    server = serve(redis=redis.url)
    code, token = await create_room(server.url, "mooncake", **settings)
    host = await join(server, code, token, name="Ann")
    await host.send("say", id="1", text="Hello")
    await host.expect("said")
    lives = [redis.command("TTL", key) / 86_400 for key in redis.command("KEYS", f"*{code}*")]
    assert lives == [pytest.approx(days, abs=0.01)] * 2
    assert all(redis.command("TTL", key) > 0 for key in redis.command("KEYS", "*"))


async def test_a_local_game_is_deleted_an_hour_after_its_end_whatever_follows(redis, serve, join):
    server = serve(redis=redis.url)
    code, token = await create_room(server.url, seats=1, local=True)
    solo = await join(server, code, token, name="Ann")
    await solo.send("start")
    await solo.play()
    server.skew = 40 * 60_000
    await solo.send("rename", player=1, name="Anne")
    await solo.expect("updated")
    assert redis.command("TTL", redis.command("KEYS", f"*{code}*")[0]) / 60 == pytest.approx(20, abs=1)


async def test_a_pong_never_overtakes_the_answer_to_an_earlier_command(redis, serve, pair):
    ann, _ = await pair(serve(redis=redis.url))
    redis.freeze()
    await ann.send("roll", step=1)
    await ann.send("ping")
    await ann.expect("error", code="unavailable")
    assert "pong" not in [message["type"] for message in ann.heard]
    await ann.expect("pong")


async def test_an_outage_counts_against_no_turn_and_no_time_limit(redis, serve, pair):
    server = serve(redis=redis.url, tick=60_000)  # so that a move, not housekeeping, finds the store back
    ann, _ = await pair(server, game="mooncake", turn_seconds=30, limit_minutes=5)
    ends_at = (await ann.look())["table"]["ends_at"]
    redis.kill()
    assert await ann.refused("throw", step=1) == "unavailable"
    server.skew = 600_000
    redis.start()
    await ann.send("throw", step=1)
    assert (await ann.expect("resumed"))["gap"] >= server.skew
    await ann.expect("thrown", by="player")
    assert (await ann.look())["table"]["ends_at"] >= ends_at + server.skew
