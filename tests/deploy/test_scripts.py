"""What the scripts do for whoever runs them, in a copy of the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.deploy import ROOT, commit_all, copy_checkout, environment, program, run

PLANTED_TESTS = """\
import pytest


def test_quick():
    pass


@pytest.mark.slow
def test_slow():
    pytest.fail("a slow test ran")
"""
# For each check, a fault that only it finds: the file, the text added to it, and what the check says.
FAULTS = [
    ("scripts/lib.sh", "echo $1\n", "SC2086"),
    ("bench/planted.py", "import os\n", "F401"),
    ("bench/planted.py", "x  = 1\n", "reformatted"),
    ("bench/planted.py", 'x: int = ""\n', "[assignment]"),
    ("server/dicehall/rules/planted.py", "import time\n\nx = time.time\n", "BROKEN"),
    ("client/planted.js", "debugger;\n", "noDebugger"),
    ("tests/test_planted.py", "\n\ndef test_wrong():\n    raise ValueError\n", "1 failed"),
]


def call(*command, **variables):
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, env=environment(**variables), text=True, **options)


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "a checkout")


def borrow_packages(checkout):
    """Spares the copy every download, and most type checking. Returns the variables that it needs."""
    run(sys.executable, "-m", "venv", "--without-pip", checkout / ".venv")
    [packages] = checkout.glob(".venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    if (ROOT / ".mypy_cache").exists():
        shutil.copytree(ROOT / ".mypy_cache", checkout / ".mypy_cache")
    return {
        "PATH": f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": f"{checkout / 'server'}{os.pathsep}{checkout / 'protocol'}",
    }


@pytest.mark.slow
def test_the_test_script_installs_once_and_fails_for_a_fault_of_any_kind(checkout):
    def quick():
        return call(checkout / "scripts/test", "-q", "--quick", "tests/test_planted.py", **variables)

    variables = borrow_packages(checkout)
    (checkout / "tests/test_planted.py").write_text(PLANTED_TESTS)
    clean = quick()
    assert clean.returncode == 0, clean.stdout
    assert "Installing Python packages" in clean.stdout
    assert "1 passed, 1 deselected" in clean.stdout

    for name, fault, complaint in FAULTS:
        file = checkout / name
        before = file.read_text() if file.exists() else ""
        file.write_text(before + fault)
        spoilt = quick()
        assert spoilt.returncode != 0, fault
        assert complaint in spoilt.stdout
        assert "Installing" not in spoilt.stdout
        file.write_text(before)

    with (checkout / "requirements/test.txt").open("a") as pins:
        pins.write("./missing.whl\n")
    assert "pip could not install" in quick().stdout


@pytest.fixture
def bare_path(tmp_path):
    """A PATH with no Python, no package manager and none of the tests' programs."""
    (path := tmp_path / "bin").mkdir()
    for name in ("cat", "cksum", "dirname", "grep", "id"):
        (path / name).symlink_to(shutil.which(name))
    return path


def test_a_program_that_cannot_be_installed_is_named(checkout, bare_path):
    ended = call(checkout / "scripts/test", "--quick", PATH=bare_path)
    assert ended.returncode == 1
    assert ended.stdout == "The tests need redis-server 7.0 or later on PATH. Install it\n"


def test_without_python_the_serve_script_says_which_it_needs(checkout, bare_path):
    ended = call(checkout / "scripts/serve", PATH=bare_path)
    assert ended.returncode == 1
    assert ended.stdout == "Dicehall needs Python 3.11 or later, and there is none on PATH.\n"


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


@pytest.mark.slow
def test_the_workflow_passes_actionlint():
    run(program("actionlint"), ROOT / ".github/workflows/test.yml")


@pytest.mark.slow
def test_a_clone_that_converts_line_ends_gets_the_same_bytes(checkout, tmp_path):
    commit_all(checkout)
    run("git", "clone", "--config", "core.autocrlf=true", checkout, clone := tmp_path / "clone")
    names = run("git", "ls-files", "-z", cwd=clone).split("\0")[:-1]
    assert "scripts/serve" in names
    assert [name for name in names if (clone / name).read_bytes() != (checkout / name).read_bytes()] == []
