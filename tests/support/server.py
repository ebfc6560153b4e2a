"""A real server on loopback, in a thread, where dice and clock can be passed in."""

import threading
import time
from functools import partial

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

    def __init__(self, data_dir, *, dice=None, tick=100, pages=None, options=None, **config):
        self.dice = dice or ScriptedDice()
        self.skew = 0  # milliseconds added to the server's clock
        self._config = {"data_dir": data_dir, "port": 0, "bot_delay_ms": 0, **config}
        options = {"follow_store_clock": False, **(options or {})}  # or the skew would be corrected
        self._options = Options(tick=tick, dice=self.dice, clock=lambda: wall_clock() + self.skew, **options)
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
    def worker(self):
        return self.app.state.services.worker

    __enter__ = start

    def __exit__(self, *error):
        self.stop()
