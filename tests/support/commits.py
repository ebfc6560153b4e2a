"""Logs for the store's tests."""

import secrets

from bench.rig.waiting import until
from dicehall.store.log import Commit, Head

HOUR = 3_600_000


def commit(seq, payload=b"move"):
    return Commit(Head(seq, secrets.token_hex(8)), payload)


async def new_room(store, length=1, ttl_ms=HOUR):
    """A fresh code, and the commits stored under it."""
    code = secrets.token_hex(4).upper()
    log = [commit(1, b"opened")]
    assert await store.create(code, log[0], ttl_ms)
    while len(log) < length:
        await extend(store, code, log, ttl_ms=ttl_ms)
    return code, log


async def extend(store, code, log, payload=b"move", ttl_ms=HOUR, snapshot=None):
    added = commit(len(log) + 1, payload)
    assert await store.append(code, log[-1].head, added, ttl_ms, snapshot) is True
    log.append(added)


async def listening(store, code):
    store.follow(code, ear := Ear())
    await until(lambda: ear.misses)
    return ear


class Ear:
    """A follower that remembers."""

    def __init__(self):
        self.commits = []
        self.notes = []
        self.requests = []
        self.misses = 0

    def committed(self, parent, commit):
        self.commits.append((parent, commit))

    def forwarded(self, payload):
        self.requests.append(payload)

    def noted(self, payload):
        self.notes.append(payload)

    def missed(self):
        self.misses += 1
