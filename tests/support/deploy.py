"""Installing and running Dicehall the way a host does, away from the checkout."""

import asyncio
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx

from bench.rig.waiting import until
from tests.support.client import Client

ROOT = Path(__file__).parents[2]
LEFT_OUT = shutil.ignore_patterns(
    ".git", ".venv*", ".tools", ".env", ".*_cache", ".hypothesis", "__pycache__", "node_modules"
)


def copy_checkout(target):
    return shutil.copytree(ROOT, target, ignore=LEFT_OUT)


def environment(**variables):
    """Ours, less anything that would set Dicehall up or lead back to the checkout."""
    ours = ("DICEHALL_", "COMPOSE_", "PYTHONPATH", "VIRTUAL_ENV")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | variables


def program(name):
    found = shutil.which(name, path=f"{ROOT / '.tools/bin'}{os.pathsep}{os.environ['PATH']}")
    assert found, f"{name} is not on PATH; scripts/test installs it"
    return found


def run(*command, env=None, **options):
    done = subprocess.run(command, env=env or environment(), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_all(source):
    author = ["-c", "user.name=Dicehall", "-c", "user.email=dicehall@example.org", "-c", "commit.gpgsign=no"]
    for command in (["init"], ["add", "."], [*author, "commit", "--message", "Everything"]):
        run("git", *command, cwd=source)


def passes(command, **options):
    return subprocess.run(command, capture_output=True, **options).returncode == 0


def commands_in_manual(title):
    """The block of shell commands that opens with this comment."""
    [block] = re.findall(rf"```sh\n# {title}\b(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)
    return block.partition("\n")[2]


def compose_services(*flags, env_file=os.devnull, **variables):
    """compose.yaml as Docker Compose reads it, with these variables in place of the checkout's .env."""
    plugin = (
        shutil.which("docker") and not subprocess.run(["docker", "compose"], capture_output=True).returncode
    )
    compose = ["docker", "compose"] if plugin else [program("docker-compose")]
    command = [*compose, "--env-file", env_file, *flags, "config", "--format", "json"]
    return json.loads(run(*command, cwd=ROOT, env=environment(**variables)))["services"]


@asynccontextmanager
async def running(*command, ready, env=None, **options):
    """A server, from when `ready()` holds. Its output goes with the test's."""
    process = await asyncio.create_subprocess_exec(
        *command, env=env or environment(), start_new_session=True, **options
    )
    try:
        await until(lambda: process.returncode is not None or ready(), seconds=240)
        assert process.returncode is None, f"{command[0]} ended with {process.returncode}"
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


def answers(url, tls=True):
    async def ready():
        with suppress(httpx.TransportError):
            async with httpx.AsyncClient(verify=tls, trust_env=False) as web:
                return (await web.get(f"{url}/healthz")).is_success

    return ready


async def visit_and_play(url, tls=None):
    """Fetch the page, its links and a translated file, and play Five Dice. Returns the room's code."""
    async with httpx.AsyncClient(base_url=url, verify=tls or True, trust_env=False, timeout=30) as web:
        links = re.findall(r'"(static/\w+/([^"]+))"', (await web.get("/")).raise_for_status().text)
        assert links
        for link, name in links:
            assert (await web.get(link)).content == (ROOT / "client/dist" / name).read_bytes()
        assert "獎品" in (await web.get("/api/prizes/template.csv?language=zh-Hant")).text
        created = await web.post("/api/rooms", json={"game": "five_dice", "seats": 1})
    room = created.raise_for_status().json()

    player = await Client(url, room["code"], room["token"], name="Mei").join(ssl=tls)
    async with player.socket:
        await player.send("start")
        assert (await player.play())["winners"] == player.you
    assert len(player.events("scored")) == 13
    return room["code"]
