"""Filling the store, and emptying it again."""

import asyncio

from bench.overload.clients import PATIENCE_S, Socket, create_room, fetch, host_of_new_room, looping
from bench.overload.greed import party_of
from bench.overload.scene import Plan, staged
from bench.rig.report import Result
from bench.rig.waiting import until
from dicehall.web.config import Limits
from dicehall_protocol.codec import encode

_PRIZES = [{"tier": 6, "name": "🥮" * 60, "count": 1}] * 250
# Two of the longest legal messages. Each undoes the other, so each is stored.
_CONFIGURES = [
    encode({"type": "configure", "settings": party_of(seats) | {"prizes": _PRIZES, "final_prizes": _PRIZES}})
    for seats in (30, 40)
]


async def _configure(host: Socket) -> None:
    for message in _CONFIGURES:
        host.send(message)
    await host.settle()


async def settings(plan: Plan) -> Result:
    """Ten hosts send the longest settings as often as they may."""
    async with staged(plan) as scene:
        hosts = [await host_of_new_room(scene.port, party_of(30)) for _ in range(plan.scaled(10))]
        before = scene.stored_megabytes()

        async def configure(number: int) -> None:
            await asyncio.gather(_configure(hosts[number]), asyncio.sleep(3 / Limits.messages_per_second))

        async with (
            scene.measuring("ten hosts send 130 KB settings") as figures,
            looping(len(hosts), configure),
        ):
            await until(lambda: all(host.heard["too_fast"] > 2 for host in hosts), PATIENCE_S)
            figures["stored_mb"] = round(scene.stored_megabytes() - before)
        most = 1.5 * len(hosts) * Limits.room_megabytes_per_hour + 5
        scene.promise("they are stopped at their allowance", figures["stored_mb"] < most)
        await create_room(scene.port, party_of(30))
    return scene.result


async def full(plan: Plan) -> Result:
    """A small store is filled as far as a client can fill it. Then it is full, and the host makes room."""
    async with staged(plan, "--max-room-megabytes-per-hour", 100, megabytes=40) as scene:
        code, token = await create_room(scene.port, party_of(30))
        host = await Socket(token).join(scene.port, code)

        async def may_create() -> bool:
            return (await fetch(scene.port, "/api/rooms", encode(party_of(30)))).status == 201

        async with scene.measuring("the store fills") as figures:
            async with asyncio.timeout(PATIENCE_S):
                while not host.heard["server_full"]:
                    # The last megabytes come slowly, since fullness is read once a second.
                    await asyncio.gather(_configure(host), asyncio.sleep(0.15))
            figures["stored_mb"] = scene.stored_megabytes()
        scene.promise("a nearly full store takes no new room", not await may_create())
        host.close()

        if scene.redis:
            scene.redis.command("CONFIG", "SET", "maxmemory", "20m")
            await until(lambda: "maxmemory" in scene.log(), PATIENCE_S)
        host = await Socket(token).join(scene.port, code)
        scene.promise("a host can connect to a full store", host.heard["welcome"])
        host.command("delete")
        await until(lambda: host.heard["no_room"], PATIENCE_S)
        await until(may_create, PATIENCE_S)
    return scene.result


async def deleting(plan: Plan) -> Result:
    """Four rooms of 50 MB are deleted from SQLite at once."""
    async with staged(plan._replace(redis=False), "--no-rate-limits") as scene:
        hosts = [await host_of_new_room(scene.port, party_of(30)) for _ in range(4)]
        while scene.stored_megabytes() < max(20, plan.scaled(200)):
            await asyncio.gather(*map(_configure, hosts))
        async with scene.measuring("200 MB are deleted from SQLite") as figures:
            figures["before_mb"] = scene.stored_megabytes()
            for host in hosts:
                host.command("delete")
            await until(lambda: scene.stored_megabytes() < 8, PATIENCE_S)
            figures["after_mb"] = scene.stored_megabytes()
    return scene.result
