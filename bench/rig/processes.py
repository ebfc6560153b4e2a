"""redis-server and `dicehall serve` as child processes, which can be harmed and started again."""

import asyncio
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Any, Self

import httpx
import psutil
import redis

from bench.rig.http import NO_TLS

DICEHALL = (sys.executable, "-m", "dicehall")
DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction", "--save", "")


def free_port() -> int:
    """A loopback port that nothing listens on at this moment.

    It lies below those that the system hands out, or an outgoing connection could take it before its server.
    """
    while True:
        port = 20_000 + secrets.randbelow(10_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


class Child:
    process: subprocess.Popen[str]

    def family(self) -> list[psutil.Process]:
        """The process and all that it has started, while it lives."""
        if self.process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(self.process.pid)
                return [parent, *parent.children(recursive=True)]
        return []

    def kill(self) -> None:
        for member in self.family():
            with suppress(psutil.NoSuchProcess):
                member.kill()
        self.process.wait()
        if self.process.stdout:
            self.process.stdout.close()

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.process.send_signal(signal.SIGCONT)


class RedisServer(Child):
    """It syncs every write unless `options` say otherwise."""

    def __init__(self, directory: Path, *options: str) -> None:
        self.directory = Path(directory)
        self.options = options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Start, or start again on the same port from the append-only file, and wait for an answer."""
        program = shutil.which("redis-server")
        if not program:
            raise RuntimeError("redis-server is not on PATH; scripts/test installs it")
        self.directory.mkdir(parents=True, exist_ok=True)
        log = self.directory / "redis.log"
        place = ("--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.directory, "--logfile", log)
        self.process = subprocess.Popen([program, *place, *DURABLE, *self.options], text=True)
        deadline = time.monotonic() + 30
        try:
            while not self._answers():
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"redis-server did not start; see {log}")
                time.sleep(0.01)
        except BaseException:
            self.kill()
            raise

    def restart(self) -> None:
        self.kill()
        self.start()

    def command(self, *words: str | bytes | int) -> Any:
        with redis.Redis.from_url(self.url, protocol=2, driver_info=None) as client:
            return client.execute_command(*words)

    def _answers(self) -> bool:
        try:
            return bool(self.command("PING"))
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False


class ServerProcess(Child):
    """`with ServerProcess("--redis", url) as server`: the command itself, on a free port unless given one."""

    def __init__(
        self,
        *flags: object,
        command: Sequence[str | Path] = DICEHALL,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        stderr: IO[Any] | int | None = None,
    ) -> None:
        self._argv = [*command, "serve", "--port", "0", *map(str, flags)]
        clean = {name: value for name, value in os.environ.items() if not name.startswith("DICEHALL_")}
        self._details: dict[str, Any] = {"env": {**clean, **(env or {})}, "cwd": cwd, "stderr": stderr}

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> Self:
        """After it has ended, it starts again on the same port."""
        self.process = subprocess.Popen(self._argv, stdout=subprocess.PIPE, text=True, **self._details)
        try:
            self._await_opening()
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self) -> None:
        self.process.terminate()
        self.thaw()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def _await_opening(self) -> None:
        assert self.process.stdout
        self.greeting: str = self.process.stdout.readline() + self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        if not found:
            raise RuntimeError(f"the server did not start: {self.greeting!r}")
        self.url, self.port, self.pid = found[0], int(found[1]), self.process.pid
        self._argv += ["--port", found[1]]
        # The listener holds this until a worker is up.
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=NO_TLS)


@asynccontextmanager
async def running(servers: Sequence[ServerProcess]) -> AsyncIterator[None]:
    """Start the servers together, without blocking the event loop, and kill them after the block."""
    try:
        await off_loop(*(server.start for server in servers))
        yield
    finally:
        for server in servers:
            if hasattr(server, "process"):
                server.kill()


async def off_loop(*actions: Callable[[], object]) -> None:
    """A cancelled caller still waits, or a process could be started after the clean-up."""
    threads = [asyncio.ensure_future(asyncio.to_thread(action)) for action in actions]
    try:
        await asyncio.shield(asyncio.gather(*threads))
    finally:
        await asyncio.wait(threads)
