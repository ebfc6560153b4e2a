import shutil
import signal
import subprocess
import time
from pathlib import Path

import redis

from tests.support.ports import free_port

DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction", "--save", "")


class RedisServer:
    """A real redis-server on loopback, which syncs every write unless `options` say otherwise."""

    def __init__(self, directory, *options):
        self.directory = Path(directory)
        self.options = options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Start, or start again on the same port from the append-only file, and wait for an answer."""
        program = shutil.which("redis-server")
        assert program, "redis-server is not on PATH; scripts/test installs it"
        self.directory.mkdir(parents=True, exist_ok=True)
        log = self.directory / "redis.log"
        place = ("--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.directory, "--logfile", log)
        self.process = subprocess.Popen([program, *place, *DURABLE, *self.options])
        deadline = time.monotonic() + 30
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"redis-server did not start; see {log}")
            time.sleep(0.01)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def command(self, *words):
        with redis.Redis.from_url(self.url, protocol=2) as client:
            return client.execute_command(*words)

    def _answers(self):
        try:
            return self.command("PING")
        except redis.AuthenticationError:
            return True
        except redis.ConnectionError:
            return False
