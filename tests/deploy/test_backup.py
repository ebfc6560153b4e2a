"""A backup taken in the middle of a game brings that game back, and nothing later."""

import shutil
import signal
import sys
from contextlib import asynccontextmanager

import pytest

from bench.rig.processes import free_port
from tests.support.client import Client, create_room, request
from tests.support.deploy import (
    answers,
    commands_in_manual,
    compose_services,
    environment,
    passes,
    run,
    running,
)

pytestmark = pytest.mark.slow


@asynccontextmanager
async def stopped_politely(*command, **options):
    async with running(*command, **options) as process:
        yield
        process.send_signal(signal.SIGTERM)
        await process.wait()


@asynccontextmanager
async def dicehall(*flags):
    port = str(free_port())
    url = f"http://127.0.0.1:{port}"
    command = [sys.executable, "-m", "dicehall", "serve", "--port", port, *flags]
    async with stopped_politely(*command, ready=answers(url)):
        yield url


async def check_backup(serving, back_up, restore):
    async with serving() as url:
        code, token = await create_room(url, seats=1)
        async with Client(url, code, token, name="Mei") as mei:
            await mei.send("start")
            await mei.take_turn()
            cards = (await mei.look())["table"]["cards"]
    back_up()
    async with serving() as url, Client(url, code, token) as mei:
        await mei.take_turn()
        later, _ = await create_room(url)
    restore()
    async with serving() as url, Client(url, code, token) as mei:
        assert mei.view["table"]["cards"] == cards
        assert (await request(f"{url}/api/rooms/{later}")).status_code == 404
        assert (await mei.play())["winners"] == mei.you


async def test_the_manuals_commands_back_up_and_restore_sqlite(tmp_path):
    data = tmp_path / "my rooms"

    def follow(title):
        run("sh", "-ec", commands_in_manual(title), cwd=tmp_path, env=environment(DATA=str(data)))

    await check_backup(
        lambda: dicehall("--data-dir", data),
        lambda: follow("Back up SQLite"),
        lambda: follow("Restore SQLite"),
    )


async def test_a_copy_of_the_stopped_volume_restores_composes_redis(tmp_path):
    """The manual's commands for this need a container engine, and containers.py runs them."""
    volume, backup, port = tmp_path / "volume", tmp_path / "backup", str(free_port())
    command = [*compose_services()["redis"]["command"], "--bind", "127.0.0.1", "--port", port]
    volume.mkdir()

    @asynccontextmanager
    async def serving():
        async with (
            stopped_politely(
                *command, cwd=volume, ready=lambda: passes(["redis-cli", "-e", "-p", port, "ping"])
            ),
            dicehall("--redis", f"redis://127.0.0.1:{port}", "--data-dir", tmp_path) as url,
        ):
            yield url

    def restore():
        shutil.rmtree(volume)
        shutil.copytree(backup, volume)

    await check_backup(serving, lambda: shutil.copytree(volume, backup), restore)
