"""Rooms of many short games, and a count of what a server reads from its store."""

from collections import Counter

from tests.support.client import create_room

# One prize and one throw make a game of a few commits.
SHORT = {"game": "mooncake", "seats": 1, "prizes": [{"tier": 1, "name": "Tea", "count": 1}]}


async def short_room(server, join, **settings):
    code, token = await create_room(server.url, **SHORT | settings)
    return await join(server, code, token, name="Ann")


async def play_short(server, player, games=1, **start):
    for _ in range(games):
        server.dice.script("444412")
        await player.send("start", **start)
        await player.expect("started")
        await player.play()


def count_reads(server):
    """Bytes of the log and of the cache, from now on."""
    store, read = server.worker.store, Counter()
    log, cached = store.read, store.cached

    async def counted_log(*arguments):
        commits = await log(*arguments)
        read["log"] += sum(len(commit.payload) for commit in commits)
        return commits

    async def counted_cache(*arguments):
        values = await cached(*arguments)
        read["cache"] += sum(len(value or b"") for value in values)
        return values

    store.read, store.cached = counted_log, counted_cache
    return read
