"""compose.cluster.yaml. Its commands run natively, each node on a loopback address of its own."""

import asyncio
import sys
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import redis

from bench.rig.processes import free_port
from tests.support.deploy import (
    ROOT,
    answers,
    compose_services,
    environment,
    passes,
    run,
    running,
    visit_and_play,
)

pytestmark = pytest.mark.slow

CLUSTER = {"COMPOSE_FILE": "compose.cluster.yaml"}
DICEHALL = Path(sys.executable).with_name("dicehall")


def nodes_of(services):
    return {name: service for name, service in services.items() if name.startswith("redis-")}


def test_only_the_store_differs_from_the_plain_file():
    https = {"COMPOSE_PROFILES": "https", "DICEHALL_DOMAIN": "dice.example.org"}
    plain, services = compose_services(**https), compose_services(**https, **CLUSTER)
    app, former, nodes = services["app"], services["form-cluster"], nodes_of(services)
    assert services.keys() == {"app", "caddy", "form-cluster", *nodes}
    assert app["environment"].pop("DICEHALL_WAIT_FOR_REPLICAS") == "1"
    waits = {name: each["condition"] for name, each in app.pop("depends_on").items()}
    assert waits == {"form-cluster": "service_completed_successfully"}
    del plain["app"]["depends_on"]
    assert (app, services["caddy"]) == (plain["app"], plain["caddy"])

    assert former["depends_on"].keys() == nodes.keys()
    assert len({node["volumes"][0]["source"] for node in nodes.values()}) == 6
    for node in nodes.values():
        assert "ports" not in node
        assert node["command"][: len(plain["redis"]["command"])] == plain["redis"]["command"]
        assert node["networks"]["default"]["aliases"] == [
            urlsplit(app["environment"]["DICEHALL_REDIS"]).hostname
        ]


async def test_the_nodes_become_a_cluster_once_and_carry_a_game(tmp_path):
    services = compose_services(**CLUSTER, DICEHALL_CLUSTER_NET="127.0.64")
    port, bus_port, app_port = (str(free_port()) for _ in range(3))
    former = services["form-cluster"]
    [mount] = former["volumes"]
    assert former["entrypoint"] == ["sh", mount["target"]]
    form = ["sh", ROOT / mount["source"], *(each.replace(":6379", f":{port}") for each in former["command"])]

    async with AsyncExitStack() as stack:
        for name, node in nodes_of(services).items():
            host = node["networks"]["default"]["ipv4_address"]
            place = ("--bind", host, "--bind-source-addr", host, "--port", port, "--cluster-port", bus_port)
            _, redis_cli, *ping = node["healthcheck"]["test"]
            healthy = partial(passes, [redis_cli, "-h", host, "-p", port, *ping])
            (tmp_path / name).mkdir()
            # The image has no protected mode, which would admit only 127.0.0.1.
            command = [*node["command"], *place, "--protected-mode", "no"]
            await stack.enter_async_context(running(*command, cwd=tmp_path / name, ready=healthy))
        assert "All 16384 slots covered" in await asyncio.to_thread(run, *form)
        assert run(*form) == ""

        url, settings = f"http://127.0.0.1:{app_port}", services["app"]["environment"]
        env = environment(**settings) | {"DICEHALL_REDIS": f"redis://{host}:{port}"}
        serve = [DICEHALL, "serve", "--port", app_port, "--data-dir", tmp_path]
        async with running(*serve, env=env, ready=answers(url)):
            code = await visit_and_play(url)
        with redis.RedisCluster(host, int(port)) as client:
            assert (len(client.get_primaries()), client.exists(f"dicehall:{{{code}}}:log")) == (3, 1)
