"""The store on one Redis or a cluster, for any number of workers. The keys and the logic are in redis.lua."""

import asyncio
import secrets
from collections.abc import Awaitable, Collection, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec import json
from redis.exceptions import RedisError

from dicehall.store.batch import TIMEOUT_S, size_of
from dicehall.store.log import PAGE_BYTES, Commit, Diverged, Follower, Gauge, Head, Store, Stored, check_order
from dicehall.store.redis_cluster import Cluster
from dicehall.store.redis_link import connection_to, explain
from dicehall.store.redis_single import Single


async def open_redis(url: str, replicas: int = 0) -> Store:
    """`url` may name any node of a cluster. A commit counts as stored once `replicas` replicas have it."""
    worker = secrets.token_hex(6)
    redis = (Cluster if await _is_cluster(url) else Single)(url, worker, replicas)
    store = RedisStore(redis, worker, replicas)
    try:
        if isinstance(redis, Cluster):
            await redis.open()
        await store.check()
    except BaseException:
        await store.close()
        raise
    return store


async def _is_cluster(url: str) -> bool:
    connection = connection_to(url)
    try:
        async with asyncio.timeout(TIMEOUT_S):
            await connection.send_command("HELLO")  # unlike INFO, it is open to every user
            facts = await connection.read_response()
    except (RedisError, OSError) as error:
        raise explain(connection, error) from None
    finally:
        await connection.disconnect(nowait=True)
    return bool(facts[facts.index(b"mode") + 1] == b"cluster")


class RedisStore:
    def __init__(self, redis: Single | Cluster, worker: str, replicas: int) -> None:
        self.worker = worker
        self._redis = redis
        self._submit = redis.submit
        self._hints = redis.hints
        self._replicas = replicas
        self._others: list[bytes] = []  # the other workers that held a lease, when last told
        self._serials = count(1)  # of notes, so that one that is sent twice is kept once
        self._leased = False

    async def check(self) -> None:
        """Prove each primary's address, rights and replicas. It writes nothing, so a full Redis passes."""
        await asyncio.gather(*(self._call("check", tag) for tag in self._redis.tags()))

    async def create(self, code: str, first: Commit, ttl_ms: int) -> bool:
        return bool(await self._call("create", code, first.head.id, first.payload, ttl_ms))

    async def load(self, code: str) -> Stored | None:
        found = await self._call("load", code)
        if found is None:
            return None
        instance, seq, commit_id, payload, entries = found
        snapshot = Commit(Head(int(seq), commit_id.decode()), payload) if seq else None
        return Stored(instance.decode(), snapshot, _commits(entries))

    async def read(self, code: str, after: Head | None, limit: int) -> list[Commit]:
        entries = await self._call("read", code, limit, PAGE_BYTES, *(after or ()))
        if entries is None:
            raise Diverged(code)
        return _commits(entries)

    def append(
        self, code: str, parent: Head, commit: Commit, ttl_ms: int, snapshot: bytes | None = None
    ) -> Awaitable[bool]:
        check_order(parent, commit)
        extra = () if snapshot is None else (snapshot,)
        facts = f"{parent.seq} {parent.id} {commit.head.seq} {commit.head.id} {ttl_ms}"  # each argument costs
        size = len(commit.payload) + len(snapshot or b"")
        stored = self._submit(("append", 3 + len(extra), code, facts, commit.payload, *extra), size)
        return (
            asyncio.ensure_future(self._hint_once(stored, code, parent, commit)) if self._replicas else stored
        )

    async def _hint_once(self, stored: Awaitable[bool], code: str, parent: Head, commit: Commit) -> bool:
        """Other workers show what they are hinted, so the hint too waits for the replicas."""
        if not await stored:
            return False
        self._send("hint_commit", code, *parent, commit.head.id, commit.payload)
        return True

    async def delete(self, code: str) -> None:
        await asyncio.gather(self._call("delete", code), self._call("unlist", code))
        self._hints.missed(code)

    def follow(self, code: str, follower: Follower) -> None:
        self._hints.follow(code, follower)

    def unfollow(self, code: str) -> None:
        self._hints.unfollow(code)

    def forward(self, code: str, worker: str, payload: bytes) -> None:
        self._send("forward", code, worker, payload)

    async def note(self, code: str, topic: str, payload: bytes, keep: int) -> None:
        await self._call("note", code, topic, payload, keep, next(self._serials))

    async def notes(self, code: str) -> list[bytes]:
        return [payload for _, payload in sorted(await self._call("notes", code))]

    async def cache(self, code: str, head: Head, values: Mapping[str, bytes]) -> None:
        fields: list[str | bytes] = []
        for field in values.items():
            fields += field
        if fields:
            await self._call("cache", code, *head, *fields)

    async def cached(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        return list(await self._call("cached", code, *keys)) if keys else []

    async def renew(self, lease_ms: int) -> frozenset[str]:
        self._leased = True
        probes = (self._call("probe", tag) for tag in self._redis.tags())
        (new, workers), *_ = await asyncio.gather(self._call("renew", lease_ms), *probes)
        if new:  # until now, the others did not know to send hints here
            self._hints.all_missed()
        return frozenset(worker.decode() for worker in workers)

    async def gauge(self) -> Gauge:
        memories = (self._call("memory", tag) for tag in self._redis.tags())
        (now_ms,), *sizes = await asyncio.gather(self._call("time"), *memories)
        return Gauge(now_ms=now_ms, full=max(used / most if most else 0 for used, most in sizes))

    async def attend(self, code: str, devices: Collection[str]) -> set[str]:
        here = json.encode(list(devices)) if devices else b""
        while True:  # the leases may be on another node, and seldom change, so both are asked at once
            asked = self._others
            found, workers = await asyncio.gather(
                self._call("attend", code, here, *asked), self._call("leased")
            )
            self._others = sorted(set(workers) - {self.worker.encode()})
            if self._others == asked:
                return set().union(*map(json.decode, found))

    async def list_room(self, code: str, payload: bytes | None, ttl_ms: int) -> None:
        if payload is None:
            await asyncio.gather(self._call("withdraw_advert", code), self._call("unlist", code))
        elif await self._call("advertise", code, payload):
            await self._call("list", code, ttl_ms)

    async def listed(self, limit: int) -> list[bytes]:
        adverts: dict[bytes, bytes | None] = {}  # by code; None if the room ended before its listing
        skip = 0
        while (wanted := limit - sum(advert is not None for advert in adverts.values())) > 0:
            codes = await self._call("listed", skip, wanted)
            found = await asyncio.gather(*(self._call("advert", code.decode()) for code in codes))
            adverts.update(zip(codes, found, strict=True))
            skip += wanted
            if len(codes) < wanted:
                break
        return [advert for advert in adverts.values() if advert is not None]

    async def subscribe(self, code: str, device: str, payload: bytes | None, most: int) -> bool:
        if payload is None:
            return bool(await self._call("unsubscribe", code, device))
        return bool(await self._call("subscribe", code, device, payload, most))

    async def subscriptions(self, code: str, devices: Sequence[str]) -> list[bytes | None]:
        return list(await self._call("subscriptions", code, *devices))

    async def put_picture(self, code: str, key: str, payload: bytes | None) -> None:
        await self._call("put_picture", code, key, *(() if payload is None else (payload,)))

    async def picture(self, code: str, key: str) -> bytes | None:
        found: bytes | None = await self._call("picture", code, key)
        return found

    async def secret(self, name: str, proposed: bytes) -> bytes:
        return bytes(await self._call("secret", name, proposed))

    async def close(self) -> None:
        if self._leased:
            self._send("resign")  # leases also run out
        await self._redis.close()

    def _call(self, name: str, *arguments: str | bytes | int) -> Awaitable[Any]:
        return self._submit((name, len(arguments), *arguments), size_of(arguments))

    def _send(self, name: str, *arguments: str | bytes | int) -> None:
        """Make a call whose result nobody awaits."""
        answer = self._submit((name, len(arguments), *arguments), size_of(arguments))
        if not answer.cancel():
            answer.exception()  # the store is closed


def _commits(entries: list[Any]) -> list[Commit]:
    return [
        Commit(Head(int(place.removesuffix(b"-0")), commit_id.decode()), payload)
        for place, (_, commit_id, _, payload) in entries
    ]
