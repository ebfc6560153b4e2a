"""compose.yaml, the Dockerfile and the Caddyfile. Their commands run natively, on loopback."""

import asyncio
import re
import signal
import ssl
import sys
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
import redis

from bench.rig.processes import free_port
from bench.rig.waiting import until
from dicehall.web.config import Config
from dicehall.web.server import uvicorn_config
from tests.support.deploy import (
    ROOT,
    answers,
    compose_services,
    environment,
    passes,
    program,
    run,
    running,
    visit_and_play,
)
from tests.support.dockerfile import Image, instructions

pytestmark = pytest.mark.slow

HTTPS = ("--profile", "https")
DICEHALL = Path(sys.executable).with_name("dicehall")


def test_plain_up_starts_the_app_and_a_private_redis():
    services = compose_services()
    assert services.keys() == {"app", "redis"}
    app, store = services["app"], services["redis"]
    assert [(port.get("host_ip"), port["published"]) for port in app["ports"]] == [(None, "8000")]
    assert ("EXPOSE", str(app["ports"][0]["target"])) in instructions()
    assert (ROOT / app["build"]["context"] / app["build"]["dockerfile"]).is_file()
    assert app["depends_on"]["redis"]["condition"] == "service_healthy"
    assert int(app["environment"]["DICEHALL_WORKERS"]) > 1
    assert not app["environment"]["DICEHALL_TRUSTED_PROXIES"]
    assert "ports" not in store
    assert [(volume["type"], volume["target"]) for volume in store["volumes"]] == [("volume", "/data")]


def test_the_image_does_not_run_as_root():
    assert int(dict(instructions())["USER"].split(":")[0]) > 0


def test_the_hosts_settings_reach_the_app():
    settings = {"DICEHALL_PUBLIC_URL": "http://192.0.2.7:8000", "DICEHALL_CREATE_PASSWORD": "full moon"}
    assert settings.items() <= compose_services(**settings)["app"]["environment"].items()


def services_by_example(directory, *topics):
    """As a plain `docker compose up` has them, with the example's lines on these topics switched on."""
    paragraphs = (ROOT / ".env.example").read_text().split("\n\n")
    chosen = [each for topic in topics for each in paragraphs if topic in each.splitlines()[0]]
    assert len(chosen) == len(topics)
    (directory / ".env").write_text(re.sub(r"(?m)^#(?=[A-Z])", "", "\n".join(chosen)))
    return compose_services(env_file=directory / ".env")


def test_the_example_changes_nothing_until_a_line_is_switched_on():
    assert compose_services(env_file=ROOT / ".env.example") == compose_services()


def test_a_proxy_on_the_host_is_trusted_and_is_the_only_way_in(tmp_path):
    app = services_by_example(tmp_path, "proxy")["app"]
    assert [(port["host_ip"], port["published"]) for port in app["ports"]] == [("127.0.0.1", "8000")]
    trusted = [ip_network(each) for each in app["environment"]["DICEHALL_TRUSTED_PROXIES"].split(",")]
    for gateway in ("172.18.0.1", "192.168.65.1"):
        assert any(ip_address(gateway) in network for network in trusted)


def test_caddy_lets_go_of_an_idle_connection_before_the_server_does(tmp_path):
    adapt = [program("caddy"), "adapt", "--config", ROOT / "deploy/Caddyfile"]
    config = run(*adapt, env=environment(DICEHALL_DOMAIN="localhost"))
    [nanoseconds] = re.findall(r'"idle_timeout":(\d+)', config)
    assert int(nanoseconds) / 1e9 < uvicorn_config(Config(tmp_path), list).timeout_keep_alive


def test_a_plain_up_keeps_https_and_the_password_and_trusts_caddy_as_the_only_way_in(tmp_path):
    services = services_by_example(tmp_path, "HTTPS", "password")
    # `config` doubles a dollar, so that its output can be read again.
    assert services["app"]["environment"]["DICEHALL_CREATE_PASSWORD"] == "full $$moon #8"
    app, caddy = services["app"], services["caddy"]
    assert [port["host_ip"] for port in app["ports"]] == ["127.0.0.1"]
    assert app["environment"]["DICEHALL_TRUSTED_PROXIES"] == "*"
    assert app["environment"]["DICEHALL_PUBLIC_URL"] == "https://dice.example.org"
    assert caddy["environment"] == {"DICEHALL_DOMAIN": "dice.example.org"}
    assert {port["published"] for port in caddy["ports"]} == {"80", "443"}


async def test_the_image_and_its_redis_keep_a_game_through_a_crash_of_both(tmp_path):
    services, image = compose_services(), Image(tmp_path)
    port, redis_port = free_port(), str(free_port())
    url = f"http://127.0.0.1:{port}"

    assert urlsplit(services["app"]["environment"]["DICEHALL_REDIS"]).netloc == "redis:6379"
    assert image.env["DICEHALL_HOST"] == "0.0.0.0"
    env = image.env | services["app"]["environment"]
    env |= {
        "DICEHALL_HOST": "127.0.0.1",
        "DICEHALL_METRICS_HOST": "127.0.0.1",
        "DICEHALL_PORT": str(port),
        "DICEHALL_REDIS": f"redis://127.0.0.1:{redis_port}",
    }
    _, redis_cli, *ping = services["redis"]["healthcheck"]["test"]

    def start_redis():
        command = [*services["redis"]["command"], "--bind", "127.0.0.1", "--port", redis_port]
        return running(*command, cwd=tmp_path, ready=lambda: passes([redis_cli, "-p", redis_port, *ping]))

    def healthy():
        return passes(image.health_check, env=env)

    def start_app():
        return running(*image.command, cwd=image.workdir, env=env, ready=healthy)

    async with start_redis(), start_app():
        code = await visit_and_play(url)
        with redis.Redis("127.0.0.1", redis_port) as client:
            assert set(client.config_get("appendonly", "appendfsync", "maxmemory-policy").values()) == {
                "yes",
                "always",
                "noeviction",
            }

    async with start_redis() as store, start_app() as app, httpx.AsyncClient(trust_env=False) as web:
        assert (await web.get(f"{url}/api/rooms/{code}")).json()["phase"] == "finished"
        store.kill()
        await until(lambda: not healthy())
        app.send_signal(signal.SIGTERM)
        await asyncio.wait_for(app.wait(), 10)  # as long as Docker waits


# Caddy's own authority, kept to a directory; nothing but the site's port is opened.
OFFLINE = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


async def test_caddy_carries_the_page_and_a_game_over_https(tmp_path, redis_url):
    port, domain = free_port(), f"localhost:{free_port()}"
    services = compose_services(*HTTPS, DICEHALL_DOMAIN=domain)
    [mount] = [volume for volume in services["caddy"]["volumes"] if volume["type"] == "bind"]
    site = (ROOT / mount["source"]).read_text()
    upstream = f"app:{services['app']['ports'][0]['target']}"
    assert upstream in site
    (tmp_path / "Caddyfile").write_text(OFFLINE + site.replace(upstream, f"127.0.0.1:{port}"))

    app_env = environment(**services["app"]["environment"]) | {"DICEHALL_REDIS": redis_url}
    serve = [DICEHALL, "serve", "--port", str(port), "--data-dir", tmp_path]
    home = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
    caddy_env = environment(**services["caddy"]["environment"], **home)
    issued = tmp_path / "caddy/certificates/local/localhost/localhost.crt"
    async with (
        running(*serve, env=app_env, ready=answers(f"http://127.0.0.1:{port}")),
        running(program("caddy"), "run", cwd=tmp_path, env=caddy_env, ready=issued.exists),
    ):
        tls = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
        await until(answers(f"https://{domain}", tls))
        assert await visit_and_play(f"https://{domain}", tls)
