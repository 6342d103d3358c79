import json
import os
import pickle
import signal
import subprocess
import sys
import time

import psutil
import pytest

from mazeviz.students.process import child
from mazeviz.students.process.jobs import ANSWER
from tests.students.test_as_handed_in import CASES
from tests.students.test_broken_solvers import SOUND, on_third_move

OWN_QUEUE = """\
class Line(list):
    def popleft(self):
        return self.pop(0)
"""


def rows(cli, folder):
    reports = json.loads(cli("check", folder, "--expect=bfs", "--format=json").out)
    return {each["file"]: (each["status"], each["helpers"]) for each in reports}


def test_every_file_is_a_row_or_a_helper(cli, write, tmp_path):
    write(SOUND, "Desktop/hw.py")
    write(SOUND, "license.py")
    write("print('hello')\n", "week1.py")
    write(OWN_QUEUE, "b/queue.py")
    write(SOUND.replace("collections import deque", "queue import Line as deque"), "b/hw.py")
    assert rows(cli, tmp_path) == {
        "Desktop/hw.py": ("passed", []),
        "b/hw.py": ("passed", ["b/queue.py"]),
        "license.py": ("passed", []),
        "week1.py": ("unchecked", []),
    }


def test_a_classmates_file_hides_no_module(cli, write, tmp_path):
    write("raise RuntimeError\n" + SOUND, "statistics.py")
    write("import statistics\nstatistics.mean([1])\n" + SOUND, "hw.py")
    assert rows(cli, tmp_path)["hw.py"] == ("passed", [])


@pytest.mark.parametrize("folder", sorted(CASES.glob("classes/*/")), ids=lambda path: path.name)
def test_the_shared_classes(cli, folder):
    found = rows(cli, folder)
    listed = {*found, *(helper for _, helpers in found.values() for helper in helpers)}
    assert listed == {file.relative_to(folder).as_posix() for file in folder.rglob("*.py")}
    assert {status for status, _ in found.values()} == {"passed"}


def until(holds):
    deadline = time.monotonic() + 60
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.05)
    return holds()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_nothing_outlives_the_run(write, tmp_path, name):
    file, scratch = write(on_third_move("sum(range(10**15))"), "hangs.py"), tmp_path / "scratch"
    scratch.mkdir()
    words = [sys.executable, "-m", "mazeviz", "check", file]
    with subprocess.Popen(
        words,
        env=os.environ | {"TMPDIR": str(scratch)},
        # Under nohup the signal is ignored, and mazeviz rightly leaves it so.
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as parent:
        assert until(lambda: any(each.stat().st_size > 900 for each in scratch.glob("*/journal")))
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.send_signal(getattr(signal, name))
    assert children and until(lambda: all(map(is_gone, children)))
    assert name == "SIGKILL" or list(scratch.iterdir()) == []


def test_a_check_that_is_out_of_time_hands_in_a_refusal(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "process_time", iter([0.0, 9.5]).__next__)
    child.give_up_in_time(tmp_path)
    refusal = pickle.loads((tmp_path / ANSWER).read_bytes())
    assert "time ran out" in str(refusal.cause)
