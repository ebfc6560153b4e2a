import re
import sys
from contextlib import suppress

import httpx
import pytest

from bench.rig.processes import free_port
from bench.rig.waiting import until
from tests.support.deploy import ROOT, answers, copy_checkout, environment, running

pytestmark = pytest.mark.slow


async def test_an_edit_is_served_and_a_mistake_does_not_end_the_watch(tmp_path):
    checkout, port = copy_checkout(tmp_path / "checkout"), free_port()
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    url, main = f"http://127.0.0.1:{port}", checkout / "client/main.js"
    source, log = main.read_text(), tmp_path / "log"
    serve = [sys.executable, "-m", "dicehall", "serve", "--port", str(port), "--data-dir", tmp_path / "rooms"]
    env = environment(PYTHONPATH=str(checkout / "server"))

    async def served():
        with suppress(httpx.TransportError):
            async with httpx.AsyncClient(base_url=url, trust_env=False) as web:
                script = re.search(r"static/\w+/main.js", (await web.get("/")).text)[0]
                return "an edit" in (await web.get(script)).text

    with log.open("w") as errors:
        command = ["node", checkout / "scripts/watch.js", *serve]
        async with running(*command, env=env, stderr=errors, ready=answers(url)):
            main.write_text(source + "a mistake(")
            await until(lambda: "last good bundle" in log.read_text(), 60)
            assert await served() is False
            main.write_text(source + 'console.info("an edit");')
            await until(served, 60)
