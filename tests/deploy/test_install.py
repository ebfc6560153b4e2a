"""Each way of getting Dicehall ends in a server that shows the page and plays a game."""

import shutil
import sys

import pytest

from bench.rig.processes import free_port
from tests.support.deploy import (
    ROOT,
    answers,
    commit_all,
    copy_checkout,
    environment,
    run,
    running,
    visit_and_play,
)

pytestmark = pytest.mark.slow


async def serve_and_play(*command, directory, env=None):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    flags = ["--port", str(port), "--data-dir", "my rooms"]
    async with running(*command, *flags, cwd=directory, env=env, ready=answers(url)):
        await visit_and_play(url)
    assert (directory / "my rooms/dicehall.sqlite3").exists()


def wheel(source):
    run(
        sys.executable, "-m", "build", "--no-isolation", source
    )  # by way of an sdist, which is thus tried too
    [built] = source.glob("dist/*.whl")
    return built


def git_url(source):
    commit_all(source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_an_installed_package_needs_no_checkout(tmp_path, package):
    source, venv = copy_checkout(tmp_path / "source"), tmp_path / "venv"
    # uv, because it links the dependencies from its cache. The test below installs them with pip.
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", venv / "bin/python"]
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*install, "--constraint", ROOT / "requirements/serve.txt", package(source))
    shutil.rmtree(source)
    await serve_and_play(venv / "bin/dicehall", "serve", directory=tmp_path)


async def test_the_serve_script_sets_itself_up_once_with_nothing_but_python(tmp_path):
    source, path = copy_checkout(tmp_path / "a checkout"), tmp_path / "bin"
    path.mkdir()
    (path / "python3").symlink_to(sys.executable)
    for name in ("cat", "cksum", "dirname", "uname"):
        (path / name).symlink_to(shutil.which(name))
    env = environment(PATH=str(path))
    await serve_and_play(source / "scripts/serve", directory=tmp_path, env=env)
    assert not (source / ".venv/bin/pytest").exists()

    shutil.rmtree(next(source.glob(".venv/lib/*/site-packages/pip")))
    assert "--redis" in run(source / "scripts/serve", "--help", env=env)
    assert not list(source.glob(".venv/lib/*/site-packages/pip"))
