"""Real servers on loopback: in a thread, where dice and clock can be passed in, or as a process."""

import os
import re
import subprocess
import sys
import threading
import time
from functools import partial

import httpx
import uvicorn

from dicehall.rooms.options import Options, wall_clock
from dicehall.web.app import create_app
from dicehall.web.config import Config
from dicehall.web.server import listen, uvicorn_config
from tests.support.dice import ScriptedDice


def _wait(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)


class Server:
    """`with Server(tmp_path, redis=redis_url) as server`. Other keywords are those of `Config`."""

    def __init__(self, data_dir, *, dice=None, tick=100, pages=None, **config):
        self.dice = dice or ScriptedDice()
        self.skew = 0  # milliseconds added to the server's clock
        self._config = {"data_dir": data_dir, "port": 0, "bot_delay_ms": 0, **config}
        self._options = Options(tick=tick, dice=self.dice, clock=lambda: wall_clock() + self.skew)
        self._pages = pages
        self._thread = None

    def start(self):
        """After `stop`, it starts again on the same port."""
        listener = listen("127.0.0.1", self._config["port"])
        self.port = self._config["port"] = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        config = Config(**self._config)
        self.app = create_app(config, self._options, self._pages)
        self._server = uvicorn.Server(uvicorn_config(config, lambda: self.app))
        self._thread = threading.Thread(target=partial(self._server.run, [listener]), daemon=True)
        self._thread.start()
        _wait(lambda: self._server.started or not self._thread.is_alive(), "the server")
        assert self._server.started
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    @property
    def hall(self):
        return self.app.state.services.hall

    __enter__ = start

    def __exit__(self, *error):
        self.stop()


class ServerProcess:
    """`with ServerProcess("--redis", url) as server`: the command itself, on a free port unless given one."""

    def __init__(self, *flags, command=(sys.executable, "-m", "dicehall"), env=None, cwd=None, stderr=None):
        self._argv = [*command, "serve", "--port", "0", *map(str, flags)]
        clean = {name: value for name, value in os.environ.items() if not name.startswith("DICEHALL_")}
        self._details = {"env": clean | (env or {}), "cwd": cwd, "stderr": stderr}

    def start(self):
        """After it has ended, it starts again on the same port."""
        self.process = subprocess.Popen(self._argv, stdout=subprocess.PIPE, text=True, **self._details)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, f"the server did not start: {self.greeting!r}"
        self.url, self.port, self.pid = found[0], int(found[1]), self.process.pid
        self._argv += ["--port", found[1]]
        httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False)  # the listener holds it for a worker
        return self

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *error):
        self.stop()
