"""What differs on Windows, on macOS and on a HiDPI screen, as far as it can be tried anywhere."""

import io
import json
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz.cli.shell import quoted
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import ChangeSpeed
from mazeviz.ui.keys import TABLE, lookup
from mazeviz.wording import system_language
from tests.screen import Screen
from tests.support import ROOT, read

SOLVER = ROOT / "tests/students/solvers/bfs_deque.py"


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800)])
@pytest.mark.parametrize(
    ("lesson", "keys"),
    [("open-room", "y i"), ("a-star-saves-work", "c"), ("a-large-maze", ""), ("corridor", "?")],
)
def test_at_a_scale_of_2_the_picture_is_the_same_with_twice_the_detail(size, lesson, keys):
    plain, sharp = (
        Screen(lesson, (size[0] * scale, size[1] * scale), opening=Opening(9), density=scale).press(
            keys
        )
        for scale in (1, 2)
    )
    assert min(font.size for _, font, _ in sharp.drawn()) >= 26
    assert abs(len(sharp.words()) - len(plain.words())) < 0.1 * len(plain.words())
    for one, two in zip(plain.spots(ChangeSpeed), sharp.spots(ChangeSpeed), strict=True):
        assert np.abs(2 * np.array(one.rect) - two.rect).max() <= 4


def test_every_punctuation_key_has_a_letter_or_a_function_key_too():
    for row in TABLE:
        for key, command in row.commands.items():
            others = [each for each, bound in row.commands.items() if bound == command]
            assert key[-1].isalnum() or any(each.isalnum() for each in others), key
    assert lookup("watch", "shift+7") is lookup("watch", "shift+-") is None


def test_on_a_mac_the_system_outranks_lang(monkeypatch, tmp_path):
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": ["zh-Hant-TW", "en"]}, fmt=plistlib.FMT_BINARY)
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    monkeypatch.delenv("LANGUAGE")
    assert system_language() == "zh-TW"


def test_output_files_have_the_encoding_that_their_readers_need(cli, write, tmp_path):
    marks, starter = tmp_path / "out" / "marks.csv", tmp_path / "mine.py"
    solver = write(SOLVER.read_bytes(), "作業.py")
    assert cli("check", solver, "--format=csv", "-o", marks)[:2] == (0, "")
    assert marks.read_bytes().startswith(b"\xef\xbb\xbffile,")
    assert "作業.py" in marks.read_text(encoding="utf-8-sig")
    cli("check", "--starter", "--lang=zh-TW", "-o", starter)
    assert starter.read_text(encoding="utf-8") == cli("check", "--starter", "--lang=zh-TW").out
    assert cli("check", "--starter", "-o", starter).status == 2
    assert cli("trace", "corridor", "--format=jsonl", "-o", starter, "--force").status == 0
    assert json.loads(starter.read_bytes().splitlines()[0])["step"] == 1
    assert cli("check", solver, "-o", solver, "--force").status == 2
    assert solver.read_bytes() == SOLVER.read_bytes()


def test_quoting_for_each_shell():
    words = [r"C:\My Files\mazeviz.exe", "bfs(1).py", "A&B's.py", "--step", "a=1,b=2"]
    assert (
        quoted(words, "cmd")
        == r""" "C:\My Files\mazeviz.exe" "bfs(1).py" "A&B's.py" --step "a=1,b=2" """.strip()
    )
    assert quoted(words, "powershell") == (
        r"& 'C:\My Files\mazeviz.exe' 'bfs(1).py' 'A&B''s.py' --step 'a=1,b=2'"
    )


def test_the_command_to_see_a_finding_works_when_pasted_with_nothing_on_the_path(
    cli, write, monkeypatch
):
    monkeypatch.setattr(
        "mazeviz.cli.shell.current_shell", lambda: "cmd" if os.name == "nt" else "posix"
    )
    monkeypatch.setenv("PATH", os.defpath)
    file = write(SOLVER.read_text(encoding="utf-8").replace("popleft", "pop"), "A&B (1).py")
    (report,) = json.loads(cli("check", file, "--expect=bfs", "--format=json").out)
    command = report["findings"][0]["command"] + " --help"
    done = subprocess.run(
        command, shell=True, capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert (done.returncode, done.stdout[:14]) == (0, b"usage: mazeviz")


def test_no_command_for_users_is_an_editable_install():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert not re.search(r"install[^`\n]* -e |uv run (?!--no-editable)", text)


def test_a_photograph_is_turned_as_its_camera_says():
    cells = np.array([[0, 1, 0, 0], [0, 1, 1, 1], [0, 0, 0, 0]], np.uint8)
    image, exif, data = (
        Image.fromarray(cells.repeat(9, 0).repeat(9, 1) * 255),
        Image.Exif(),
        io.BytesIO(),
    )
    exif[0x0112] = 6  # to be turned clockwise
    image.save(data, "JPEG", exif=exif, quality=95)
    assert read(data.getvalue()).cost.tolist() == np.rot90(cells, -1).tolist()


def test_a_scenario_that_starts_in_water_stays_in_water(write):
    path = write("type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW\n", "lake.map")
    write("version 1\n0 lake.map 3 2 0 0 2 0 4\n", "lake.map.scen")
    assert mazeviz.record(mazeviz.load(path), "dijkstra").cost == 4


def test_a_library_below_the_students_folder_is_not_theirs_and_loads_before_the_clock(
    cli, write, monkeypatch
):
    library = write("", "Python/Lib/site-packages/helpers/__init__.py").parent
    early = "import sys\nassert sys.gettrace() is None\nfrom collections import deque\n"
    write(early, library / "queues.py")
    monkeypatch.setenv("PYTHONPATH", str(library.parent))
    source = SOLVER.read_text(encoding="utf-8").replace("from collections", "from helpers.queues")
    assert "helpers.queues" in source
    assert cli("check", write(source, "mine.py"), "--expect=bfs").status == 0
