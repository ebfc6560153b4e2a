"""A Redis Cluster. The script runs once for each room, and the runs that wait on a primary share a write.

redis-py's cluster client keeps the map of slots. Its pipelines are not used, because they send a
redirected command on another connection, where a WAIT would not cover it.
"""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

from redis.exceptions import AskError, MovedError, RedisClusterException, RedisError, TryAgainError

from dicehall.store.batch import Batcher
from dicehall.store.log import Unavailable
from dicehall.store.redis_cluster_hints import ClusterHints
from dicehall.store.redis_link import Call, Link, Script, connection_to, explain
from dicehall.store.redis_slots import Address, SlotMap

MOVING_S = 1.0  # how long a call waits for a room whose keys are between two primaries
_RETRY_S = 0.02

# The functions of redis.lua that serve no one room. Each of the others takes a room's code first.
_SHARED_KEYS = {
    **dict.fromkeys(("renew", "leased", "resign", "time"), ("dicehall:workers",)),
    **dict.fromkeys(("list", "unlist", "listed"), ("dicehall:open",)),
    "secret": ("dicehall:secrets",),
}

Keys = tuple[str, ...]
Waiting = list[tuple[Call, int, asyncio.Future[Any]]]  # with each call's size


def keys_of(call: Call) -> Keys:
    if shared := _SHARED_KEYS.get(str(call[0])):
        return shared
    prefix = f"dicehall:{{{call[2]!s}}}:"
    if call[0] in ("check", "probe", "memory"):  # of a primary, which a tag stands for
        return (prefix + "probe",)
    return prefix + "log", prefix + "room", prefix + "cache"


class Node:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.batcher: Batcher[Script] = Batcher(link.name, link.run)

    async def close(self) -> None:
        try:
            await self.batcher.close()
        finally:
            await self.link.close()


class Cluster:
    def __init__(self, url: str, worker: str, replicas: int) -> None:
        self._url = url
        self._worker = worker
        self._replicas = replicas
        self._slots = SlotMap(url, self._follow_map)
        self.hints = ClusterHints(url, worker, self._slots)
        self._nodes: dict[Address, Node] = {}
        self._waiting: dict[Keys, Waiting] = {}  # behind the one script that each room may have in flight
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.get_running_loop()
        self._closed = False

    async def open(self) -> None:
        try:
            await self._slots.read()
        except (RedisClusterException, RedisError, OSError) as error:
            raise explain(connection_to(self._url), error) from None

    def tags(self) -> Sequence[str]:
        """A stand-in for a room's code on each primary."""
        return list(self._slots.tags.values())

    def submit(self, call: Call, size: int) -> asyncio.Future[Any]:
        future, keys = self._loop.create_future(), keys_of(call)
        if self._closed:
            future.set_exception(Unavailable("the store is closed"))
        elif keys in self._waiting:
            self._waiting[keys].append((call, size, future))
        else:
            self._waiting[keys] = [(call, size, future)]
            self._start(self._serve(keys))
        return future

    async def close(self) -> None:
        """Answer the calls already made, and refuse later ones. If cancelled, refuse them all."""
        self._closed = True
        try:
            await self._slots.close()
            await self.hints.close()
            await asyncio.gather(*self._tasks)
        finally:
            for task in self._tasks:
                task.cancel()
            closing = [asyncio.create_task(node.close()) for node in self._nodes.values()]
            self._nodes.clear()
            if closing:
                # A node is idle by now, unless it is frozen and this was cut short.
                for task in (await asyncio.wait(closing, timeout=_RETRY_S))[1]:
                    task.cancel()
            await asyncio.gather(*closing, *self._tasks, return_exceptions=True)

    async def _serve(self, keys: Keys) -> None:
        """One script at a time, so that no call overtakes an earlier one that was redirected."""
        taken: Waiting = []
        try:
            while self._waiting[keys]:
                taken, self._waiting[keys] = self._waiting[keys], []
                try:
                    script = Script([call for call, _, _ in taken], keys)
                    results = await self._run(script, sum(size for _, size, _ in taken))
                except Exception as error:
                    results = [error] * len(taken)
                for (*_, future), result in zip(taken, results, strict=True):
                    if future.done():  # cancelled
                        continue
                    if isinstance(result, Exception):
                        future.set_exception(result)
                    else:
                        future.set_result(result)
        finally:
            for *_, future in taken + self._waiting.pop(keys):
                if not future.done():
                    future.set_exception(Unavailable("the store is closed"))

    async def _run(self, script: Script, size: int) -> list[object]:
        address, deadline = self._slots.owner(script.keys[0]), self._loop.time() + MOVING_S
        while True:
            node = self._node(address)
            try:
                results: list[object] = await node.batcher.submit(script, size)
                return results
            except (AskError, TryAgainError) as error:
                if self._loop.time() > deadline:
                    raise Unavailable(f"{node.link.name} is still moving a slot: {error!r}") from None
                address, asking = await self._redirect(script.keys[0], error)
                script = script._replace(asking=asking)
            except (RedisError, Unavailable) as error:
                self._slots.doubt()  # a replica may have taken over
                raise error if isinstance(error, Unavailable) else node.link.explain(error) from None

    async def _redirect(self, key: str, error: AskError | TryAgainError) -> tuple[Address, bool]:
        """Where to try next, and whether to ask for a slot that is still arriving there."""
        if isinstance(error, MovedError):
            await self._slots.correct(error)
        elif isinstance(error, AskError):
            return (error.host, error.port), True
        else:
            await asyncio.sleep(_RETRY_S)
        return self._slots.owner(key), False

    def _node(self, address: Address) -> Node:
        if address not in self._nodes:
            connection = connection_to(self._url, host=address[0], port=address[1])
            self._nodes[address] = Node(Link(connection, self._worker, self._replicas, self._slots.doubt))
        return self._nodes[address]

    def _follow_map(self) -> None:
        for address in self._nodes.keys() - self._slots.tags.keys():
            self._start(self._nodes.pop(address).close())
        for hints in self.hints.follow_map():
            self._start(hints.close())

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
