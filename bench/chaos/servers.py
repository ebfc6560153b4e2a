"""The servers under test, and the harm that can be done to them."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from typing import Literal, Self

from bench.chaos.forked import ForkedWorker
from bench.rig.link import HEARTBEAT_S, PATIENCE_S
from bench.rig.processes import RedisServer, off_loop
from bench.rig.proxy import Proxy
from bench.rig.redis_cluster import RedisCluster
from bench.rig.waiting import until
from dicehall.store.log import Store
from dicehall.store.redis import open_redis
from dicehall.store.sqlite import open_sqlite

WORKERS = 3

StoreKind = Literal["redis", "cluster", "sqlite"]


class Servers:
    """Three workers on a cluster, or on one Redis, which each reaches through a proxy; or one on SQLite."""

    def __init__(self, directory: Path, store: StoreKind, think: float, replicas: int) -> None:
        self.redis: RedisServer | RedisCluster | None = None
        if store != "sqlite":
            self.redis = (RedisServer if store == "redis" else RedisCluster)(directory / "redis")
        self.codes_in_play: Callable[[], list[str]] = list
        self.workers: list[ForkedWorker] = []
        self.proxies: list[Proxy] = []
        self.slowest_exit = 0.0  # seconds from a SIGTERM
        self._directory = directory
        self._replicas = replicas
        # Bots are about as quick as the players. A long freeze outlasts the grace, so that stand-ins play.
        self._flags = ("--bot-delay-ms", round(think * 500), "--grace-seconds", 2, "--no-rate-limits")
        self._log = directory / "workers.log"

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            stores: list[tuple[str, ...]] = [()]
            if isinstance(self.redis, RedisCluster):
                nodes = stack.enter_context(self.redis).nodes[-WORKERS:]  # replicas, since any node will do
                stores = [("--redis", node.url, "--wait-for-replicas", str(self._replicas)) for node in nodes]
            elif self.redis:
                stack.enter_context(self.redis)
                self.proxies = [
                    await stack.enter_async_context(Proxy(self.redis.port)) for _ in range(WORKERS)
                ]
                stores = [("--redis", f"redis://127.0.0.1:{proxy.port}") for proxy in self.proxies]
            for store in stores:
                worker = ForkedWorker(self._log, *store, "--data-dir", self._directory, *self._flags)
                self.workers.append(worker)
                stack.callback(worker.kill)
                await off_loop(worker.start)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def read_back(self) -> Store:
        """Kill everything, and open what had reached the disk."""
        for worker in self.workers:
            worker.kill()
        if not self.redis:
            return await open_sqlite(self._directory)
        await off_loop(self.redis.restart)
        return await open_redis(self.redis.url)

    def exceptions(self) -> Counter[str]:
        """The last line of each traceback that a worker logged."""
        lines = (json.loads(line) for line in self._log.read_text().splitlines() if line.startswith("{"))
        return Counter(line["error"].splitlines()[-1] for line in lines if "error" in line)


# A fault lasts for the length of its block.
Fault = Callable[[Servers, Random], AbstractAsyncContextManager[None]]


@asynccontextmanager
async def kill_worker(servers: Servers, random: Random) -> AsyncIterator[None]:
    worker = random.choice(servers.workers)
    worker.kill()
    yield
    await off_loop(worker.start)


@asynccontextmanager
async def terminate_worker(servers: Servers, random: Random) -> AsyncIterator[None]:
    worker = random.choice(servers.workers)
    began = time.monotonic()
    await off_loop(worker.stop)
    servers.slowest_exit = max(servers.slowest_exit, time.monotonic() - began)
    yield
    await off_loop(worker.start)


@asynccontextmanager
async def freeze_worker(servers: Servers, random: Random) -> AsyncIterator[None]:
    """Some freezes outlast the worker's time-outs, and a few its lease and its players' patience."""
    worker = random.choice(servers.workers)
    seconds = random.choices((0.5, 2.5, HEARTBEAT_S + PATIENCE_S + 1), (3, 2, 1))[0]
    worker.freeze()
    yield
    await asyncio.sleep(seconds)
    worker.thaw()


@asynccontextmanager
async def kill_redis(servers: Servers, random: Random) -> AsyncIterator[None]:
    assert isinstance(servers.redis, RedisServer)
    servers.redis.kill()
    yield
    await off_loop(servers.redis.start)


@asynccontextmanager
async def drop_subscription(servers: Servers, random: Random) -> AsyncIterator[None]:
    """Of two workers, since one may be down, each with a reset or with silence."""
    for proxy in random.sample(servers.proxies, 2):
        random.choice((Proxy.drop, Proxy.silence))(proxy, subscribers_only=True)
    yield


@asynccontextmanager
async def lose_reply(servers: Servers, random: Random) -> AsyncIterator[None]:
    """To the next append, once Redis has run it. Any worker's will do, since one may have no players."""

    def lost() -> int:
        return sum(proxy.lost_replies for proxy in servers.proxies)

    before, hang = lost(), random.random() < 0.5
    for proxy in servers.proxies:
        proxy.lose_reply(b"append", hang=hang)
    await until(lambda: lost() > before, 60)
    for proxy in servers.proxies:
        proxy.relent()
    yield


WORKER_FAULTS: tuple[Fault, ...] = (kill_worker, terminate_worker, freeze_worker)
REDIS_FAULTS: tuple[Fault, ...] = (kill_redis, drop_subscription, lose_reply)
