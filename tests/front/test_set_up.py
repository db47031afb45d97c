"""The `run` script, on a machine whose package managers only record how they were called."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
FAKE_UV = """[ "$1" = venv ] && mkdir -p .venv/bin && cp "$(command -v python3)" .venv/bin/python; true"""


@pytest.fixture
def run(tmp_path):
    checkout, tools, calls = tmp_path / "l'año 2", tmp_path / "bin", tmp_path / "calls"
    checkout.mkdir()
    tools.mkdir()
    for name in ("run", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, checkout)
    for name in ("bash", "sh", "cat", "cksum", "cp", "cut", "dirname", "mkdir", "tee"):
        (tools / name).symlink_to(shutil.which(name))

    def start(user, has_headers):
        fakes = {"id": f"echo {user}", "pkg-config": f"exit {int(not has_headers)}", "uv": FAKE_UV}
        for name, body in (fakes | {"apt-get": "", "cc": "", "python3": ""}).items():
            (tools / name).write_text(f'#!/bin/sh\necho "{name} $*" >> "$CALLS"\n{body}\n')
            (tools / name).chmod(0o755)
        calls.write_text("")
        environment = {"PATH": str(tools), "CALLS": str(calls)}
        done = subprocess.run(["./run", "--list"], cwd=checkout, env=environment, capture_output=True, text=True)
        return done, calls.read_text().splitlines()

    return start


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
class TestRun:
    def test_it_sets_up_once(self, run):
        done, calls = run(user=0, has_headers=False)
        assert "will install them: libcairo2-dev libpango1.0-dev" in done.stderr
        assert any(call.startswith("apt-get install") and "libcairo2-dev" in call for call in calls)
        assert any(call.startswith("uv pip install") and "requirements.lock" in call for call in calls)
        _, (only_call,) = run(user=0, has_headers=True)
        assert only_call.endswith("render.py --list")

    def test_without_rights_it_prints_the_command(self, run):
        done, calls = run(user=1000, has_headers=False)
        assert done.returncode == 1
        assert "apt-get install" in done.stderr
        assert not any(call.startswith("apt-get") for call in calls)


def test_the_lock_covers_every_dependency_and_names_no_host():
    lock = (ROOT / "requirements.lock").read_text()
    pins = dict(line.split()[0].split("==") for line in lock.splitlines() if line[:1].isalpha())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for wanted in map(Requirement, project["project"]["dependencies"] + project["dependency-groups"]["dev"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier
    assert "://" not in lock
