import io
import os
import sys
from typing import NamedTuple
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from mazeviz.cli import main

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def settings_file(tmp_path_factory, monkeypatch):
    """No test reads or changes the settings of whoever runs it."""
    file = tmp_path_factory.getbasetemp() / f"settings-{uuid4()}" / "settings.json"
    monkeypatch.setattr("mazeviz.ui.app.remembered.settings_file", lambda: file)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(file.parent))
    return file


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process."""

    def run(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        status = main([str(word) for word in words])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file under tmp_path, and return its path."""

    def write(content, name="maze.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
