"""A third game is new files and one line in the registry."""

import json
import os
import subprocess

from bench.rig.processes import DICEHALL, ServerProcess
from tests.support.client import Client, create_room, request
from tests.support.third_game import add_third_game


async def test_it_is_played_with_bots_over_a_restart_and_its_record_is_checked(tmp_path):
    environment = add_third_game(tmp_path / "source")
    with ServerProcess("--data-dir", tmp_path, "--bot-delay-ms", 0, env=environment) as server:
        code, token = await create_room(server.url, "high_roll", 3)
        async with Client(server.url, code, token, name="Ann") as ann:
            await ann.send("start")
            await ann.expect("turn", player=1)
        server.stop()
        server.start()
        async with Client(server.url, code, token) as ann:
            assert await ann.refused("throw", step=1) == "illegal"
            await ann.send("toss", step=ann.view["turn"]["step"])
            finished = await ann.expect("finished")
        record = (await request(f"{server.url}/api/rooms/{code}/record")).json()

    faces = {event["player"]: event["face"] for event in ann.events("tossed")}
    assert [event["by"] for event in ann.events("tossed")] == ["player", "bot", "bot"]
    assert finished["winners"] == [player for player, face in faces.items() if face == max(faces.values())]

    def verify():
        command, env = [*DICEHALL, "verify", "-"], os.environ | environment
        return subprocess.run(command, input=json.dumps(record), env=env, capture_output=True, text=True)

    assert "The record holds: all 3 rolls" in verify().stdout
    record["entries"][-1]["dice"] = [faces[3] % 6 + 1]
    assert "Roll 3 at table 1" in verify().stderr
