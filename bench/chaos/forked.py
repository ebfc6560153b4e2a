"""`dicehall serve`, forked from a process that has imported it already.

Importing is most of what a start costs, and a chaos run starts workers hundreds of times.
"""

import multiprocessing
import os
import signal
import socket
import time
from pathlib import Path

from bench.rig.processes import free_port
from dicehall.cli.serve import serve
from dicehall_protocol.registry import game_modules

game_modules("dicehall.web.routes")  # which a worker would otherwise import as it starts

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "uvloop", "uvicorn.protocols.http.auto", "uvicorn.lifespan.on"])


def _serve(flags: list[str], log: Path) -> None:
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    serve(flags)


class ForkedWorker:
    def __init__(self, log: Path, *flags: object) -> None:
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self._arguments = ([*map(str, flags), "--port", str(self._port)], log)
        self._process: multiprocessing.process.BaseProcess | None = None

    def start(self) -> None:
        """Start, or start again on the same port, and wait for an answer."""
        self._process = process = _forks.Process(target=_serve, args=self._arguments)
        process.start()
        while not self._answers():
            if not process.is_alive():
                raise RuntimeError(f"a worker did not start: {self._arguments[1].read_text()[-500:]}")
            time.sleep(0.05)

    def kill(self) -> None:
        self._end(signal.SIGKILL)

    def stop(self) -> None:
        self._end(signal.SIGTERM)

    def freeze(self) -> None:
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def _end(self, number: int) -> None:
        self._signal(number)
        if self._process:
            self._process.join(60)
            self._process.kill()
            self._process.join()

    def _signal(self, number: int) -> None:
        if self._process and self._process.pid and self._process.is_alive():
            os.kill(self._process.pid, number)

    def _answers(self) -> bool:
        try:
            with socket.create_connection(("127.0.0.1", self._port), timeout=60) as connection:
                connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
                return bool(connection.recv(1))
        except ConnectionError:
            return False
