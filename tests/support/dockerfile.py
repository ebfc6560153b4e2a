"""Carries out the Dockerfile with no container engine: a directory stands in for the image's root."""

import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from string import Template

from tests.support.deploy import ROOT, environment, run


def instructions():
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    return [tuple(line.split(maxsplit=1)) for line in text.splitlines() if line and not line.startswith("#")]


def copy_context(target):
    """What .dockerignore, which is a list of exceptions to `*`, lets into a build."""
    target.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, target / name)
    return target


class Image:
    def __init__(self, directory):
        self.root = self.workdir = directory / "root"
        self.context = copy_context(directory / "context")
        base = directory / "base"
        base.mkdir()
        (base / "python").symlink_to(Path(sys.executable).resolve())
        self.env = environment(PATH=f"{base}{os.pathsep}{os.defpath}", PIP_COMPILE="0")  # to save time
        for name, text in instructions():
            self._follow(name, re.sub(r"(?<=[ =])/|^/", f"{self.root}/", text))

    def _follow(self, name, text):
        match name:
            case "RUN":
                text = text.replace("-o 10001 -g 10001", f"-o {os.getuid()} -g {os.getgid()}")
                self.root.mkdir(exist_ok=True)
                run("sh", "-c", text, cwd=self.workdir, env=self.env)
            case "ENV":
                self.env |= dict(
                    word.split("=", 1) for word in shlex.split(Template(text).substitute(self.env))
                )
            case "WORKDIR":
                self.workdir = Path(text)
                self.workdir.mkdir(parents=True, exist_ok=True)
            case "COPY":
                source, target = text.split()
                (self.workdir / target).mkdir(exist_ok=True)
                if (self.context / source).is_dir():
                    shutil.copytree(self.context / source, self.workdir / target, dirs_exist_ok=True)
                else:
                    shutil.copy(self.context / source, self.workdir / target)
            case "HEALTHCHECK":
                self.health_check = ["sh", "-c", text.partition(" CMD ")[2]]
            case "CMD":
                self.command = json.loads(text)
            case _:
                assert name in {"FROM", "USER", "EXPOSE"}, f"{name} is not understood"
