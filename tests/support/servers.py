"""Fixtures of running servers, for a conftest.py to import."""

from contextlib import AsyncExitStack, ExitStack

import pytest

from tests.support.client import Client, create_room
from tests.support.dice import ScriptedDice
from tests.support.server import Server


@pytest.fixture
def serve(tmp_path, redis_url):
    """Starts workers that share one Redis and one script of dice. Keywords are those of `Server`."""
    dice = ScriptedDice()
    with ExitStack() as stack:
        yield lambda **config: stack.enter_context(
            Server(tmp_path, **{"redis": redis_url, "dice": dice, **config})
        )


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
async def join(serve):  # so that the sockets close before the servers
    """Joins a room, until the end of the test."""
    async with AsyncExitStack() as stack:
        yield lambda server, code, token=None, **hello: stack.enter_async_context(
            Client(server.url, code, token, **hello)
        )


@pytest.fixture
def pair(join):
    """Ann hosts, on the first server, and Bo joins on the last. Returns them once Ann's turn has begun."""

    async def begin(*servers, game="five_dice", seats=2, **settings):
        code, token = await create_room(servers[0].url, game, seats, **settings)
        ann = await join(servers[0], code, token, name="Ann")
        bo = await join(servers[-1], code, name="Bo")
        await ann.send("start")
        await ann.expect("turn")
        await bo.expect("turn")
        return ann, bo

    return begin
