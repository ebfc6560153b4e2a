"""One chaos run, from the first room to the verdict."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice, zip_longest
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple, get_args

from bench.chaos import checker
from bench.chaos.cluster_faults import CLUSTER_FAULTS
from bench.chaos.rooms import KINDS, RoomSeries
from bench.chaos.servers import REDIS_FAULTS, WORKER_FAULTS, Fault, Servers, StoreKind, kill_worker
from bench.rig.http import http_client
from bench.rig.report import Result, broken, say
from bench.rig.waiting import until
from dicehall.rooms.log_sync import PAGE
from dicehall.store.log import Diverged, Store

_STUCK_AFTER_S = 90
_LAST_GAMES_S = 240
_EXPECTED_REFUSALS = {"stale", "unavailable"}


class Plan(NamedTuple):
    store: StoreKind
    faults: int
    moves: int
    rooms: int  # at a time
    seed: int  # of the faults and the players; dice and timing differ from run to run
    minutes: float = 20  # after which no more faults are made
    within: float = 5  # seconds for play to resume, and for a worker to obey SIGTERM
    think: float = 0.04  # seconds before a player's move, at most
    replicas: int = 1  # that a cluster's workers wait for


class Chaos:
    def __init__(self, servers: Servers, plan: Plan) -> None:
        self._servers = servers
        self._plan = plan
        self._random = Random(plan.seed)
        urls = [worker.url for worker in servers.workers]
        first = (plan.seed - 1) * plan.rooms % len(KINDS)  # so that light runs cover every kind between them
        self.series = [
            RoomSeries(urls, kind._replace(think=plan.think), Random(self._random.random()))
            for kind in islice(cycle(KINDS), first, first + plan.rooms)
        ]
        servers.codes_in_play = lambda: [each.code for each in self.series]
        self.faults: Counter[str] = Counter()
        self.resumptions: list[tuple[float, str]] = []  # the slowest room's seconds, and after what
        self.stuck: list[str] = []

    async def play(self) -> None:
        async with http_client(1) as http, asyncio.TaskGroup() as tasks:
            playing = {tasks.create_task(each.run(http)): each for each in self.series}
            await self._resumption()
            await self._do_harm()
            for each in self.series:
                each.closing = True
            _, unfinished = await asyncio.wait(playing, timeout=1 if self.stuck else _LAST_GAMES_S)
            self.stuck = self.stuck or [playing[task].code for task in unfinished]
            for task in unfinished:
                task.cancel()

    async def _do_harm(self) -> None:
        plan, deadline = self._plan, time.monotonic() + self._plan.minutes * 60
        for wave in self._waves():
            faults, moves = self.faults.total(), sum(each.moves for each in self.series)
            if self.stuck or time.monotonic() > deadline or (faults >= plan.faults and moves >= plan.moves):
                return
            async with AsyncExitStack() as stack:
                for fault in wave:
                    await asyncio.sleep(self._random.uniform(0, 0.3))
                    await stack.enter_async_context(fault(self._servers, self._random))
                await asyncio.sleep(self._random.uniform(0, 0.3))
            names = [fault.__name__ for fault in wave]
            self.faults.update(names)
            seconds, cause = await self._resumption(), " and ".join(names)
            self.resumptions.append((seconds, cause))
            say(f"{self.faults.total()} faults, {moves:,} moves: resumed {seconds:.1f} s after {cause}")

    def _waves(self) -> Iterator[list[Fault]]:
        """Every kind once, and then again. Mostly, a fault of the store strikes while a worker's lasts."""
        while self._plan.store == "sqlite":
            yield [kill_worker]
        kinds = WORKER_FAULTS, REDIS_FAULTS if self._plan.store == "redis" else CLUSTER_FAULTS
        while True:
            for pair in zip_longest(*(self._random.sample(faults, len(faults)) for faults in kinds)):
                wave = [fault for fault in pair if fault]
                yield from [wave] if self._random.random() < 0.6 else ([fault] for fault in wave)

    async def _resumption(self) -> float:
        since, waiting = time.time(), set(self.series)

        def all_resumed() -> bool:
            waiting.difference_update([each for each in waiting if each.has_resumed(since)])
            return not waiting

        with suppress(TimeoutError):
            await until(all_resumed, _STUCK_AFTER_S, every=0.05)
        self.stuck += (each.code for each in waiting)
        return time.time() - since


async def read_log(store: Store, code: str) -> list[bytes]:
    payloads, head = list[bytes](), None
    with suppress(Diverged):  # the room is gone, which the checker will find
        while commits := await store.read(code, head, PAGE):
            payloads += (commit.payload for commit in commits)
            head = commits[-1].head
    return payloads


async def measure(directory: Path, plan: Plan) -> Result:
    async with Servers(directory, plan.store, plan.think, plan.replicas) as servers:
        chaos = Chaos(servers, plan)
        await chaos.play()
        rooms = {code: guests for each in chaos.series for code, guests in each.rooms.items()}
        store = await servers.read_back()
        try:
            logs = {code: await read_log(store, code) for code in rooms}
        finally:
            await store.close()

    findings = [
        (code, finding)
        for code, guests in rooms.items()
        for finding in checker.check(logs[code], [guest.transcript for guest in guests])
    ]
    harms = Counter(finding.harm for _, finding in findings)
    kinds = Counter(
        event.get("by", event["type"])
        for log in logs.values()
        for events in checker.events_of(log)
        for event in events
    )
    moves = {hand: kinds[hand] for hand in ("player", "bot", "stand_in")}
    everyone = [guest for guests in rooms.values() for guest in guests]
    refusals = sum((guest.refusals for guest in everyone), Counter[str]())
    slowest, cause = max(chaos.resumptions, default=(0, ""))
    exceptions = servers.exceptions()
    return {
        "store": plan.store,
        "seed": plan.seed,
        "faults": chaos.faults.total(),
        "faults_by_kind": dict(sorted(chaos.faults.items())),
        "moves": sum(moves.values()),
        "moves_by_hand": moves,
        "rooms": len(rooms),
        "games": kinds["finished"],
        "messages_checked": sum(len(guest.transcript.seen) for guest in everyone),
        "reconnections": sum(max(0, guest.link.connections - 1) for guest in everyone),
        "refusals": dict(refusals),
        **{harm: harms[harm] for harm in get_args(checker.Harm)},
        "findings": [f"{code}, commit {each.seq}: {each.detail}" for code, each in findings[:20]],
        "stuck": chaos.stuck,
        "resumed_median_s": round(median([seconds for seconds, _ in chaos.resumptions] or [0]), 2),
        "resumed_slowest_s": round(slowest, 2),
        "resumed_slowest_after": cause,
        "sigterm_slowest_s": round(servers.slowest_exit, 2),
        "exceptions": dict(exceptions),
        "broken": broken(
            {
                "nothing is lost, doubled, changed or diverged": not findings,
                "no room is stuck": not chaos.stuck,
                f"play resumes within {plan.within:g} s": slowest <= plan.within,
                f"SIGTERM ends a worker within {plan.within:g} s": servers.slowest_exit <= plan.within,
                "no worker logs an exception": not exceptions,
                "only repeats and outages are refused": refusals.keys() <= _EXPECTED_REFUSALS,
                "the run reaches its faults and moves": chaos.faults.total() >= plan.faults
                and sum(moves.values()) >= plan.moves,
            }
        ),
    }
