"""`python -m bench.shards`: how a cluster's primaries share real play, and what an append costs Redis.

Both parts count commands and Redis's own CPU time. Other work on the machine raises the times, but leaves
the counts and the shares as they are.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

from bench.chaos.rooms import Kind, RoomSeries
from bench.rig import report
from bench.rig.http import http_client
from bench.rig.processes import RedisServer, ServerProcess, running
from bench.rig.redis_cluster import RedisCluster
from bench.rig.report import Result
from bench.rig.waiting import until
from dicehall.store.log import Commit, Head, Store
from dicehall.store.redis import open_redis
from dicehall_protocol.five_dice import FiveDiceSettings

_PLAYERS = 4
_PAYLOAD = bytes(400)
_HOUR_MS = 3_600_000


class Plan(NamedTuple):
    rooms: int = 150
    moves: int = 2000
    think: float = 8  # seconds before a player's move, at most
    workers: tuple[int, ...] = (1, 2, 4, 16)  # for the cost of an append
    batch: int = 50  # rooms for each of those workers


def work_of(node: RedisServer) -> Counter[str]:
    info = node.command("INFO", "all")

    def calls(*commands: str) -> int:
        return sum(info.get(f"cmdstat_{each}", {"calls": 0})["calls"] for each in commands)

    return Counter(
        commits=calls("xadd"),
        scripts=calls("evalsha"),
        hints=calls("publish", "spublish"),
        cpu_us=round((info["used_cpu_sys"] + info["used_cpu_user"]) * 1e6),
    )


class Meter:
    def __init__(self, nodes: Sequence[RedisServer]) -> None:
        self._before = {node: work_of(node) for node in nodes}

    def read(self) -> list[Counter[str]]:
        """Each node's work since the meter was made."""
        return [work_of(node) - before for node, before in self._before.items()]


async def shares(directory: Path, cluster: RedisCluster, plan: Plan) -> Result:
    """Five Dice over sockets, with a room's two players on different workers."""
    flags = ("--redis", cluster.url, "--wait-for-replicas", 1, "--data-dir", directory, "--no-rate-limits")
    workers = [ServerProcess(*flags) for _ in range(2)]
    kind = Kind(FiveDiceSettings(seats=2), 2, plan.think)
    async with running(workers), http_client(60) as http, asyncio.TaskGroup() as tasks:
        series = [RoomSeries([each.url for each in workers], kind, Random(n)) for n in range(plan.rooms)]
        playing = []
        for count, each in enumerate(series, 1):
            playing.append(tasks.create_task(each.run(http)))
            if count % 10 == 0:  # a rush of arrivals is not what is measured
                await until(partial(getattr, each, "code"), 60)

        def moves() -> int:
            return sum(each.moves for each in series)

        await until(lambda: all(each.moves for each in series), 300, every=0.1)
        first, meter = moves(), Meter(cluster.primaries())
        await until(lambda: moves() >= first + plan.moves, 600, every=0.2)
        work, made = meter.read(), moves() - first
        for task in playing:
            task.cancel()
    total = sum(work, Counter[str]())
    return {
        "moves": made,
        "a_move": {name: round(count / made, 2) for name, count in total.items()},
        "shares": {name: [round(each[name] / total[name], 3) for each in work] for name in total},
    }


class _Listener:
    subscribed = False

    def missed(self) -> None:
        self.subscribed = True

    def committed(self, parent: Head, commit: Commit) -> None: ...

    def forwarded(self, payload: bytes) -> None: ...

    def noted(self, payload: bytes) -> None: ...


def _commit(seq: int) -> Commit:
    return Commit(Head(seq, secrets.token_hex(8)), _PAYLOAD)


async def _append(store: Store, code: str, head: Head, times: int) -> None:
    for _ in range(times):
        commit = _commit(head.seq + 1)
        if not await store.append(code, head, commit, _HOUR_MS):
            raise RuntimeError(f"room {code} refused an append")
        head = commit.head


async def cost(url: str, primaries: Sequence[RedisServer], workers: int, plan: Plan) -> Result:
    """The stores alone, flat out. Each room is followed by as many workers as four players can be on."""
    async with AsyncExitStack() as stack:
        stores = []
        for _ in range(workers):
            stores.append(await open_redis(url))
            stack.push_async_callback(stores[-1].close)
            await stores[-1].renew(_HOUR_MS)
        rooms, listeners = [], []
        for n in range(workers * plan.batch):
            code, first = secrets.token_hex(4), _commit(1)
            rooms.append((stores[n % workers], code, first))
            for player in range(min(_PLAYERS, workers)):
                listeners.append(_Listener())
                stores[(n + player) % workers].follow(code, listeners[-1])
        await asyncio.gather(*(store.create(code, first, _HOUR_MS) for store, code, first in rooms))
        await until(lambda: all(each.subscribed for each in listeners), 60)
        meter, times = Meter(primaries), max(1, plan.moves // len(rooms))
        await asyncio.gather(*(_append(store, code, first.head, times) for store, code, first in rooms))
        total = sum(meter.read(), Counter[str]())
    return {name: round(total[name] / total["commits"], 1) for name in ("cpu_us", "hints")}


async def measure(directory: Path, plan: Plan) -> Result:
    with RedisServer(directory / "redis") as one:
        on_one = {workers: await cost(one.url, [one], workers, plan) for workers in plan.workers}
    with RedisCluster(directory / "cluster", node_timeout_ms=15_000) as cluster:
        primaries = cluster.primaries()
        on_cluster = {workers: await cost(cluster.url, primaries, workers, plan) for workers in plan.workers}
        report.say(f"An append on one Redis: {on_one}; on the cluster: {on_cluster}")
        play = await shares(directory, cluster, plan)
    even = all(0.25 <= share <= 0.42 for each in play["shares"].values() for share in each)
    return {
        "an_append_by_workers": {"one_redis": on_one, "cluster": on_cluster},
        "play": play,
        "broken": report.broken({"each primary carries about a third of the work": even}),
    }


@click.command(context_settings={"show_default": True})
@click.option("--rooms", type=click.IntRange(1, 1000), default=Plan().rooms, help="In play.")
@click.option("--moves", type=click.IntRange(1, 100_000), default=Plan().moves, help="For each figure.")
def main(rooms: int, moves: int) -> None:
    """Count each primary's share of real play, and Redis's CPU for an append by the number of workers."""
    report.run(lambda directory: measure(directory, Plan(rooms, moves)))


if __name__ == "__main__":
    main()
