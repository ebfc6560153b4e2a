"""For a throwaway machine, after a real `docker compose up`. It replaces the volume of rooms."""

import asyncio

from bench.rig.waiting import until
from tests.support.client import request
from tests.support.deploy import ROOT, answers, commands_in_manual, run, visit_and_play

URL = "http://127.0.0.1:8000"


async def follow_manual(title):
    run("sh", "-ec", commands_in_manual(title), cwd=ROOT)
    await until(answers(URL), 120)


async def main():
    before = await visit_and_play(URL)
    await follow_manual("Back up Redis")
    after = await visit_and_play(URL)
    await follow_manual("Restore Redis")
    assert (await request(f"{URL}/api/rooms/{before}")).json()["phase"] == "finished"
    assert (await request(f"{URL}/api/rooms/{after}")).status_code == 404


if __name__ == "__main__":
    asyncio.run(main())
