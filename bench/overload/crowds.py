"""Honest crowds. The bystander must not notice them, and they must not notice the limits."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from bench.overload.clients import PATIENCE_S, Socket, create_room, fetch
from bench.overload.scene import Plan, Scene, staged
from bench.rig.report import Result
from bench.rig.waiting import until
from bench.workers.guests import Guest, Table

_TABLE_SIZE = 10


class Party(NamedTuple):
    code: str
    token: str
    host: Socket
    tables: list[Table]
    guests: list[Guest]


@asynccontextmanager
async def _party(scene: Scene, tables: int, pace: float) -> AsyncIterator[Party]:
    settings = {
        "game": "mooncake",
        "seats": tables * _TABLE_SIZE,
        "table_size": _TABLE_SIZE,
        "break_seconds": 0,
    }
    code, token = await create_room(scene.port, settings)
    host = await Socket(token).join(scene.port, code)
    seating = [Table(number, _TABLE_SIZE, pace) for number in range(1, tables + 1)]
    guests = [
        Guest(table, 0, f"Guest {table.number}-{seat}") for table in seating for seat in range(_TABLE_SIZE)
    ]
    try:
        async with scene.measuring(f"{len(guests)} guests join") as figures:
            await asyncio.gather(*(guest.connect(scene.port, f"/ws/{code}") for guest in guests))
            await until(lambda: all(guest.seat or guest.closed for guest in guests), PATIENCE_S)
            figures["refusals"] = dict(sum((guest.refusals for guest in guests), Counter[str]()))
        yield Party(code, token, host, seating, guests)
        closed, dropped = sum(guest.closed for guest in guests), sum(guest.dropped for guest in guests)
        scene.result["guests"] = {"closed": closed, "waited_too_long_for_a_pong": dropped - closed}
        scene.promise("no guest is dropped", not dropped)
        scene.promise("no guest is refused", not any(guest.refusals for guest in guests))
        scene.promise("the store is never said to be down", "store is unavailable" not in scene.log())
        async with scene.measuring(f"{len(guests)} guests leave at once"):
            for guest in guests:
                guest.close()
            await asyncio.sleep(3)
    finally:
        for socket in (host, *guests):
            socket.close()


async def results(plan: Plan) -> Result:
    """1,000 guests play flat out to the end, and then 200 at once open each of the results."""
    async with staged(plan) as scene, _party(scene, plan.scaled(100), pace=0) as party:

        async def is_over() -> bool:
            await asyncio.sleep(0.2)
            view = await fetch(scene.port, f"/api/rooms/{party.code}")
            return b'"phase":"finished"' in view.body

        async with scene.measuring("the party plays flat out"):
            party.host.command("start")
            await until(is_over, PATIENCE_S)
        for route in ("record", "handout", "handout.csv", "handout.xlsx"):
            async with scene.measuring(f"200 open {route}") as figures:
                path = f"/api/rooms/{party.code}/{route}"
                replies = await asyncio.gather(
                    *(
                        fetch(scene.port, path, token=party.token, gzipped=True)
                        for _ in range(plan.scaled(200))
                    )
                )
                figures["replies"] = Counter(str(reply.status) for reply in replies)
            scene.promise(f"all are sent {route}", set(figures["replies"]) == {"200"})
    return scene.result


async def hall(plan: Plan) -> Result:
    """5,000 guests join at once from one address, begin to play, and are all spoken to."""
    async with staged(plan) as scene, _party(scene, plan.scaled(500), pace=2) as party:
        async with scene.measuring("they start and play") as figures:
            party.host.command("start")
            with suppress(TimeoutError):
                await until(lambda: all(table.sent for table in party.tables), 30)
            figures["tables_playing"] = sum(bool(table.sent) for table in party.tables)
        scene.promise("every table plays", figures["tables_playing"] == len(party.tables))
        async with scene.measuring("the host says ten lines"):
            for line in range(9):
                party.host.command("say", id=str(line), text="Welcome, everyone.")
            await asyncio.sleep(1)
            party.host.command("say", id="last", text="Good luck.")
            await until(
                lambda: all(guest.chat_heard == 10 or guest.closed for guest in party.guests), PATIENCE_S
            )
    return scene.result
