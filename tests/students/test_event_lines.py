import itertools
import json
import re
import shutil
import subprocess

import pytest

from mazeviz.formats.reading import Overrides
from mazeviz.students import event_lines
from tests.screen import Screen
from tests.support import ROOT

MAZE = "@row 11111\n@row 10001\n@row 10101\n@row 11111\n@start 1 1\n@goal 2 3\n"
RUN = "@push 1 1 2\n@pop 1 1 3\n@push 2 1 4\n@push 1 2 4\nthinking...\n@pop 1 2 3\n"
MANUAL = (ROOT / "docs" / "students-code.md").read_text(encoding="utf-8")
BODY = 'say("push", 1, 1); say("pop", 1, 1);'


def solve(cli, text, *flags):
    return cli("solve", "--events", "-", "--format=json", *flags, stdin=text)


def test_a_route_is_drawn_only_if_it_was_printed(cli):
    bare, routed = (
        json.loads(solve(cli, MAZE + RUN + end).out) for end in ("", "@route 1 1 1 2 1 3 2 3\n")
    )
    assert (bare["outcome"], bare["path"], bare["steps"]) == ("no-route", None, 5)
    assert (routed["outcome"], routed["moves"]) == ("found", 3)
    assert routed["verdict"].startswith("This is depth-first")


@pytest.mark.parametrize("line", ["@push 1", "@push one two", "@jump 1 2", "@route 1 1 2"])
def test_a_malformed_line_is_named_by_its_number(cli, line):
    status, out, err = solve(cli, f"{MAZE}hello\n{line}\n")
    assert (status, out) == (2, "")
    assert err.startswith("mazeviz: <stdin>, line 8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_redirects_it(cli, write, encoding):
    file = write((MAZE + RUN).replace("\n", "\r\n").encode(encoding), "run.txt")
    assert cli("trace", "--events", file).out == cli("trace", "--events=-", stdin=MAZE + RUN).out


def test_an_endless_stream_stops_at_the_budget_and_keeps_its_steps(cli, monkeypatch):
    endless = itertools.chain(MAZE.splitlines(), itertools.cycle(["@push 1 1", "@pop 1 1"]))
    monkeypatch.setattr(event_lines, "_lines", lambda _: endless)
    result = json.loads(solve(cli, "", "--max-steps=50").out)
    assert (result["outcome"], result["steps"]) == ("stopped", 50)


def test_a_trace_reads_back(cli):
    lines = cli("trace", "open-room", "--format=jsonl").out
    again = cli("trace", "open-room", "--events=-", "--format=jsonl", stdin=lines).out
    assert again.replace(', "line": 0', "") == lines


def test_the_window_lights_the_programs_own_line(write):
    source = write("class A {\n  first();\n  takeOne();\n  giveOne();\n}\n", "A.java")
    run = event_lines.read_events(str(write(MAZE + RUN, "run")), None, Overrides(), source, None)
    assert [run.recorder(run.maze).finish().at(step).line for step in (1, 2, 3)] == [2, 3, 4]
    maze = write("#####\n#S..#\n#.#G#\n#####\n")
    run = event_lines.read_events(str(write(RUN, "run")), str(maze), Overrides(), source, None)
    assert "takeOne();" in Screen(maze, algo=run).press("space space").words()


def test_export_draws_it(cli, tmp_path):
    status, _, _ = cli("export", "--events=-", "-o", tmp_path / "run.png", stdin=MAZE + RUN)
    assert (status, (tmp_path / "run.png").read_bytes()[1:4]) == (0, b"PNG")


@pytest.mark.parametrize(
    ("language", "file", "frame", "build", "run"),
    [
        (
            "java",
            "Maze.java",
            "class Maze {{ {}public static void main(String[] a) {{ {} }} }}",
            ["javac"],
            ["java", "Maze"],
        ),
        ("c", "maze.c", "{}int main(void) {{ {} }}", ["gcc", "-o", "maze"], ["./maze"]),
        ("cpp", "maze.cpp", "{}int main() {{ {} }}", ["g++", "-o", "maze"], ["./maze"]),
    ],
)
def test_the_manuals_lines_for_each_language(
    cli, write, tmp_path, language, file, frame, build, run
):
    if not shutil.which(build[0]):
        pytest.skip(f"{build[0]} is not installed")
    lines = re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]
    write(frame.format(lines, BODY), file)
    subprocess.run([*build, file], cwd=tmp_path, check=True)
    program = shutil.which(run[0]) or shutil.which("maze", path=tmp_path)
    printed = subprocess.check_output([program, *run[1:]], cwd=tmp_path, text=True)
    out = cli("trace", "corridor", "--events=-", "--format=jsonl", stdin=printed).out
    events = [(row["event"], row["cell"], row["line"]) for row in map(json.loads, out.splitlines())]
    line = lines.count("\n") + 1
    assert events == [("push", [1, 1], line), ("pop", [1, 1], line)]
