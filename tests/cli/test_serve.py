"""`dicehall serve`, as a process."""

import asyncio
import os
import signal
import socket
import subprocess

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from bench.rig.processes import ServerProcess, free_port
from bench.rig.waiting import until
from dicehall.cli import main
from tests.support.client import Client, create_room, play_game, request


def complaint(*flags):
    result = CliRunner().invoke(main, ["serve", *map(str, flags)])
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def test_an_unreachable_redis_is_one_line_with_no_password_and_no_fall_back(tmp_path):
    port = free_port()
    line = complaint("--redis", f"redis://:hunter2@127.0.0.1:{port}", "--data-dir", tmp_path)
    assert f"cannot reach Redis at 127.0.0.1:{port}" in line
    assert "hunter2" not in line
    assert not list(tmp_path.iterdir())


def test_a_taken_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        expected = f"Error: Cannot listen on 127.0.0.1, port {port}: address already in use."
        assert complaint("--port", port, "--data-dir", tmp_path) == expected
        assert complaint("--port", 0, "--metrics-port", port, "--data-dir", tmp_path) == expected


def test_sqlite_refuses_more_workers_and_a_second_process(tmp_path):
    assert "--redis" in complaint("--workers", 2, "--data-dir", tmp_path)
    assert "no replicas" in complaint("--wait-for-replicas", 1, "--data-dir", tmp_path)
    with ServerProcess("--data-dir", tmp_path) as first:
        assert f"SQLite in {tmp_path}" in first.greeting
        assert "another" in complaint("--port", 0, "--data-dir", tmp_path).lower()


async def test_settings_come_from_the_environment_and_an_empty_one_is_unset(tmp_path, redis_url):
    env = {"DICEHALL_REDIS": redis_url, "DICEHALL_PUBLIC_URL": "https://dice.example", "DICEHALL_WORKERS": ""}
    with ServerProcess("--data-dir", tmp_path, env=env) as server:
        assert f"Redis at {redis_url.removeprefix('redis://')}" in server.greeting
        code, _ = await create_room(server.url)
        invite = (await request(f"{server.url}/api/rooms/{code}/invite")).json()
        assert invite["url"] == f"https://dice.example/r/{code}"


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
async def test_sigterm_ends_quietly_and_tells_clients_to_move_on(tmp_path, redis_url, workers):
    flags = "--redis", redis_url, "--workers", workers, "--data-dir", tmp_path
    with (tmp_path / "log").open("w") as log, ServerProcess(*flags, stderr=log) as server:
        code, token = await create_room(server.url)
        async with Client(server.url, code, token) as host, Client(server.url, code) as stalled:
            stalled.socket.transport.pause_reading()
            server.process.terminate()
            await host.socket.wait_closed()
            assert host.socket.close_code == 1012
            assert await asyncio.to_thread(server.process.wait, 20) in (0, -signal.SIGTERM)
            stalled.socket.transport.abort()
    assert (tmp_path / "log").read_text() == ""


@pytest.mark.slow
async def test_metrics_add_up_across_workers_and_forget_a_killed_one(tmp_path, redis_url):
    port = free_port()

    async def metrics():
        families = text_string_to_metric_families((await request(f"http://127.0.0.1:{port}/metrics")).text)
        return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}

    async def is_at(name, count):
        return (await metrics()).get((name,), 0) == count

    def sockets_are(count):
        return is_at("dicehall_sockets", count)

    flags = "--workers", 2, "--metrics-port", port, "--bot-delay-ms", 0
    with ServerProcess("--redis", redis_url, "--data-dir", tmp_path, *flags) as server:
        assert (await request(f"{server.url}/metrics")).status_code == 404
        code, _ = await play_game(server.url, "mooncake")
        throws = (await request(f"{server.url}/api/rooms/{code}")).json()["table"]["rolls"]
        await until(lambda: is_at("dicehall_moves_total", throws))
        seen = await metrics()
        assert seen["dicehall_commit_seconds_count",] >= throws
        assert seen["dicehall_refusals_total", "not_found"] == 1

        # Stop each worker in turn, so that the other must take the socket.
        workers, clients = await until(lambda: len(found := _workers(server.pid)) == 2 and found), []
        for frozen in workers:
            os.kill(frozen, signal.SIGSTOP)
            clients.append(await Client(server.url, code).join())
            os.kill(frozen, signal.SIGCONT)
        await until(lambda: sockets_are(2))
        os.kill(workers[0], signal.SIGKILL)
        await until(lambda: sockets_are(1))
        await asyncio.gather(*(client.close() for client in clients))


def _workers(parent):
    found = subprocess.run(["pgrep", "-P", str(parent), "-f", "spawn_main"], capture_output=True, check=False)
    return [int(pid) for pid in found.stdout.split()]
