"""Absence: a short drop costs nothing, and a long one holds nobody up."""

from bench.rig.processes import ServerProcess
from bench.rig.waiting import until
from tests.support.client import create_room

HOUR = 3_600_000


async def updated(client, player, **fields):
    while True:
        seen = (await client.expect("updated"))["player"]
        if seen["id"] == player and fields.items() <= seen.items():
            return seen


async def test_a_drop_within_the_grace_changes_nothing(serve, pair, join):
    one, two = serve(), serve()
    ann, bo = await pair(one, two)
    await ann.send("roll", step=1)
    rolled = await ann.expect("rolled")
    await ann.close()
    await until(lambda: one.worker.rooms[ann.code].presence.unsettled)
    again = await join(two, ann.code, ann.token)
    assert (again.you, again.view["turn"]["dice"]) == ([1], rolled["dice"])
    await bo.look()
    assert not bo.events("updated")


async def test_after_the_grace_a_stand_in_plays_until_the_player_is_back(serve, pair, join):
    one, two = serve(grace_seconds=0.3), serve(grace_seconds=0.3)
    ann, bo = await pair(one, two)
    await ann.close()
    await updated(bo, 1, away=True)
    await bo.expect("host_away", away=True)
    await bo.expect("scored", player=1, by="stand_in")
    again = await join(one, ann.code, ann.token)
    await updated(bo, 1, away=False)
    assert again.you == [1]


async def test_a_second_tab_on_another_worker_keeps_a_player_present(serve, join):
    one, two = serve(grace_seconds=1), serve(grace_seconds=1)
    code, token = await create_room(one.url, seats=3)
    ann = await join(one, code, token, name="Ann")
    bo, cy = await join(one, code, name="Bo"), await join(one, code, name="Cy")
    await join(two, code, bo.token)
    await bo.close(), await cy.close()
    await updated(ann, 3, away=True)
    assert [player["away"] for player in (await ann.look())["players"]] == [False, False, True]


async def test_the_players_of_a_killed_worker_lapse(serve, pair, redis_url, tmp_path):
    survivor = serve(grace_seconds=0)
    with ServerProcess("--redis", redis_url, "--data-dir", tmp_path) as doomed:
        ann, _ = await pair(survivor, doomed)
        doomed.kill()
        assert await updated(ann, 2, away=True)


async def test_a_room_with_nobody_sleeps_and_wakes_with_a_full_turn(serve, pair, join):
    server = serve(tick=20)
    ann, bo = await pair(server, game="mooncake", turn_seconds=30, limit_minutes=5)
    ends_at = (await ann.look())["table"]["ends_at"]
    await ann.close(), await bo.close()
    await until(lambda: not server.worker.rooms)
    server.skew = HOUR
    again = await join(server, ann.code, bo.token)
    assert again.view["table"]["rolls"] == 0
    assert again.view["turn"]["since"] > ann.view["turn"]["since"] + HOUR
    assert again.view["table"]["ends_at"] > ends_at + HOUR
    assert not any(player["away"] for player in again.view["players"])


async def test_the_turn_timer_hands_an_idle_player_to_a_stand_in(server, pair):
    ann, bo = await pair(server, game="mooncake", turn_seconds=1)
    await updated(bo, 1, idle=True)
    await bo.expect("thrown", player=1, by="stand_in")
    await ann.send("back")
    assert await updated(bo, 1, idle=False)


async def test_a_time_limit_runs_while_its_only_device_is_connected_but_idle(serve, join):
    one, two = serve(), serve()
    code, token = await create_room(one.url, "mooncake", limit_minutes=5)
    ann = await join(one, code, token, name="Ann")
    await ann.send("start")
    ends_at = (await ann.look())["table"]["ends_at"]
    # A reload that reaches the same worker, and then one that reaches another.
    for server, left in (
        (one, lambda: not one.worker.rooms[code].viewers.all),
        (two, lambda: not one.worker.rooms),
    ):
        one.skew = two.skew = one.skew + 60_000
        await ann.close()
        await until(left)
        ann = await join(server, code, token)
        assert ann.view["table"]["ends_at"] - ends_at < 30_000
