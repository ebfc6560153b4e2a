"""One Chromium serves the whole run, so these tests and their async fixtures share the session's loop."""

from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from bench.rig.browser import launch
from tests.support.browser import Devices
from tests.support.server import Server

expect.set_options(timeout=20_000)


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item) and item.path.is_relative_to(Path(__file__).parent):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium(playwright):
    async with await launch(playwright) as browser:
        yield browser


@pytest.fixture
def serve(tmp_path, redis_url):
    """Starts a `Server` on Redis with these settings, until the test ends."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(
            Server(**{"data_dir": tmp_path, "redis": redis_url, **settings})
        )


@pytest.fixture
def server(serve):
    return serve()


@pytest_asyncio.fixture(loop_scope="session")
async def new_page(request, playwright, chromium, serve):
    """Any console error fails the test. The pages close before the servers stop."""
    async with AsyncExitStack() as stack:
        if request.node.get_closest_marker("notifications"):
            chromium = await stack.enter_async_context(await launch(playwright, whole=True))
        devices = Devices(chromium)
        yield devices.new_page
        await devices.close()
    assert not devices.errors, "\n".join(devices.errors)
