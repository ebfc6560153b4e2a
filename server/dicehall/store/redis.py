"""The store on Redis, for any number of workers. The keys and the logic are in redis.lua."""

import secrets
from collections.abc import Awaitable, Collection, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec import json

from dicehall.store.batch import Batcher
from dicehall.store.log import Commit, Diverged, Follower, Head, Store, Stored, check_order
from dicehall.store.redis_hints import Hints
from dicehall.store.redis_link import Link, connection_to


async def open_redis(url: str) -> Store:
    store = RedisStore(url)
    try:
        await store.listed(0)  # proves the address, the password and the right to run scripts
    except BaseException:
        await store.close()
        raise
    return store


class RedisStore:
    def __init__(self, url: str) -> None:
        self.worker = worker = secrets.token_hex(6)
        self._link = Link(url, worker)
        self._hints = Hints(connection_to(url), worker)
        self._batcher = Batcher(self._link.name, self._link.run)
        self._serials = count(1)  # of notes, so that one that is sent twice is kept once
        self._leased = False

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
        entries = await self._call("read", code, limit, *(after or ()))
        if entries is None:
            raise Diverged(code)
        return _commits(entries)

    def append(
        self, code: str, parent: Head, commit: Commit, ttl_ms: int, snapshot: bytes | None = None
    ) -> Awaitable[bool]:
        check_order(parent, commit)
        extra = () if snapshot is None else (snapshot,)
        return self._call("append", code, *parent, *commit.head, commit.payload, ttl_ms, *extra)

    async def delete(self, code: str) -> None:
        await self._call("delete", code)
        self._hints.missed(code)

    def follow(self, code: str, follower: Follower) -> None:
        self._hints.follow(code, follower)

    def unfollow(self, code: str) -> None:
        self._hints.unfollow(code)

    def forward(self, code: str, worker: str, payload: bytes) -> None:
        self._batcher.submit(("forward", 3, code, worker, payload)).cancel()  # sent, but not awaited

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
        new, workers = await self._call("renew", lease_ms)
        if new:  # until now, the others did not know to send hints here
            self._hints.all_missed()
        return frozenset(worker.decode() for worker in workers)

    async def attend(self, code: str, devices: Collection[str]) -> set[str]:
        here = (json.encode(list(devices)),) if devices else ()
        return set().union(*map(json.decode, await self._call("attend", code, *here)))

    async def list_room(self, code: str, payload: bytes | None, ttl_ms: int) -> None:
        if payload is None:
            await self._call("unlist", code)
        else:
            await self._call("list_room", code, payload, ttl_ms)

    async def listed(self, limit: int) -> list[bytes]:
        return list(await self._call("listed", limit))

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
        await self._hints.close()
        if self._leased:
            self._batcher.submit(("resign", 0)).cancel()  # sent, but not awaited: leases also run out
        try:
            await self._batcher.close()
        finally:
            await self._link.close()

    def _call(self, name: str, *arguments: str | bytes | int) -> Awaitable[Any]:
        return self._batcher.submit((name, len(arguments), *arguments))


def _commits(entries: list[Any]) -> list[Commit]:
    return [
        Commit(Head(int(place.removesuffix(b"-0")), commit_id.decode()), payload)
        for place, (_, commit_id, _, payload) in entries
    ]
