"""The scripts' own decisions, on a PATH that holds only what a test puts there."""

import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.deploy import ROOT

CHECKS = ["ruff check", "ruff format --check", "mypy", "lint-imports", "npm run --silent check"]


class Machine:
    """A checkout whose programs only write down how they were called."""

    def __init__(self, directory):
        self.root, self.bin, self.log = directory, directory / "bin", directory / "calls"
        shutil.copytree(ROOT / "scripts", directory / "scripts")
        for name in ("bin", "node_modules", "requirements", ".venv/bin"):
            (directory / name).mkdir(parents=True)
        for name in ("calls", "package.json", "package-lock.json", "pyproject.toml", "requirements/test.txt"):
            (directory / name).touch()
        for name in ("cat", "cksum", "cp", "dirname", "grep"):
            (self.bin / name).symlink_to(shutil.which(name))
        self.add("id", does="echo 0")
        self.add("redis-server", "redis-cli", "node", "npm", "ruff", "mypy", "lint-imports", "pytest")
        self.add("../.venv/bin/python")

    def add(self, *names, does=""):
        for name in names:
            (self.bin / name).write_text(f'#!/bin/sh\necho "${{0##*/}}" "$@" >>"{self.log}"\n{does}\n')
            (self.bin / name).chmod(0o755)

    def run(self, script, *arguments):
        self.log.write_text("")
        command = [self.root / "scripts" / script, *arguments]
        done = subprocess.run(
            command, env={"PATH": self.bin}, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        self.calls, self.said = self.log.read_text().splitlines(), done.stderr
        return done.returncode


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_quick_form_runs_every_check_and_needs_no_browser(machine):
    assert machine.run("test", "-x", "--quick", "tests/rules") == 0
    assert machine.calls[-6:] == [*CHECKS, "pytest -m not slow --ignore tests/browser -x tests/rules"]


def test_the_full_form_leaves_nothing_out(machine):
    machine.add("git", "chromium", "caddy", "docker")
    assert machine.run("test") == 0
    assert machine.calls[-6:] == [*CHECKS, "pytest --numprocesses 2 --dist worksteal"]


@pytest.mark.parametrize("check", ["ruff", "mypy", "lint-imports", "npm", "pytest"])
def test_any_failing_check_fails_the_run(machine, check):
    assert machine.run("test", "--quick") == 0
    machine.add(check, does="exit 3")
    assert machine.run("test", "--quick") == 3


def test_packages_are_installed_again_only_when_the_pins_change(machine):
    def installs():
        assert machine.run("test", "--quick") == 0
        return any("pip install" in call for call in machine.calls)

    assert [installs(), installs()] == [True, False]
    (machine.root / "requirements/test.txt").write_text("pytest==1")
    assert installs()


def test_a_missing_program_is_installed(machine):
    (machine.bin / "redis-server").unlink()
    machine.add("apt-get", does=f'cp "{machine.bin}/redis-cli" "{machine.bin}/redis-server"')
    assert machine.run("test", "--quick") == 0
    assert "apt-get install -qq --no-install-recommends redis-server" in machine.calls


def test_without_the_right_to_install_the_command_is_named_and_nothing_runs(machine):
    (machine.bin / "redis-server").unlink()
    machine.add("id", does="echo 1000")
    machine.add("dnf", "sudo", does="exit 1")
    assert machine.run("test", "--quick") == 1
    assert "sudo dnf install -y redis" in machine.said
    assert not set(CHECKS) & set(machine.calls)


def test_compose_version_1_will_not_do(machine):
    machine.add("git", "chromium", "caddy")
    machine.add("docker-compose", does="echo 1.29.2")
    assert machine.run("test") == 1
    assert "Docker Compose 2 or later" in machine.said


def test_an_old_python_is_named(machine):
    machine.add("python3", "../.venv/bin/python", does="exit 1")
    (machine.root / "requirements/serve.txt").touch()
    assert machine.run("serve") == 1
    assert machine.said == "Dicehall needs Python 3.11 or later, and there is none on PATH.\n"


@pytest.mark.parametrize(("name", "groups"), [("serve", ["backend"]), ("test", ["backend", "dev"])])
def test_the_pins_meet_pyproject_and_name_no_host(name, groups):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    lines = [line for group in groups for line in project["dependency-groups"][group]]
    text = (ROOT / f"requirements/{name}.txt").read_text()
    pins = [Requirement(line.partition("#")[0]) for line in text.splitlines() if not line.startswith("#")]
    assert "://" not in text
    for wanted in map(Requirement, project["project"]["dependencies"] + lines):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == canonicalize_name(wanted.name)]
        assert versions, f"{wanted} is not pinned: run scripts/lock"
        assert all(version in wanted.specifier for version in versions), f"{wanted}: run scripts/lock"
