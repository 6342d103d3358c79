import json
import os
import subprocess
import sys

import pytest

TUTORIAL = "11111\n10001\n10101\n10101\n11111\n"
MAZEVIZ = [sys.executable, "-m", "mazeviz"]


def test_json(cli):
    status, out, err = cli("solve", "-", "--format", "json", stdin=TUTORIAL)
    result = json.loads(out)
    assert result.pop("assumed")[0].startswith("1 is a wall")
    assert result == {
        "rows": 5, "cols": 5, "start": [1, 1], "goals": [[3, 3]], "algo": "bfs",
        "outcome": "found", "path": [[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]],
        "moves": 4, "cost": 4, "expanded": 7, "max_frontier": 2, "steps": 21,
    }  # fmt: skip
    assert (status, err) == (0, "")


def test_text_shows_the_route_and_the_guesses(cli):
    out = cli("solve", "-", stdin=TUTORIAL).out
    assert out.startswith("#####\n#S**#\n#.#*#\n#.#G#\n#####\n")
    assert "4 moves" in out
    assert "Assumed: the start is (1, 1)" in out


def test_the_python_tutorials_visited_map_which_reads_back(cli):
    out = cli("solve", "python-tutorial", "--format", "visited-map").out
    assert out == "1 1 1 1 1\n1 2 2 2 1\n1 2 1 2 1\n1 2 1 5 1\n1 1 1 1 1\n"
    again = cli("solve", "-", "--algo=dfs", "--order=SEWN", "--format=visited-map", stdin=out)
    assert again.out == out


def test_the_java_tutorials_route_map(cli):
    rows = cli("solve", "java-tutorial", "--format", "route-map").out.replace(" ", "").split()
    inside = "11111110 00000010 00011110 01110000 01000000 01111100 00000111 00000001"
    assert rows == ["0" * 10, *(f"0{row}0" for row in inside.split()), "0" * 10]


@pytest.mark.parametrize(
    ("words", "outcome"), [(["no-route"], "no-route"), (["corridor", "--max-steps=3"], "stopped")]
)
def test_no_route_and_the_budget_exit_1(cli, words, outcome):
    status, out, _ = cli("solve", *words, "--format", "json")
    result = json.loads(out)
    assert (status, result["outcome"]) == (1, outcome)
    assert result["path"] is result["moves"] is result["cost"] is None


def test_trace_formats(cli):
    def lines(*words):
        return cli("trace", "-", *words, stdin="GS.").out.splitlines()

    assert lines()[0].split()[:4] == ["step", "event", "cell", "frontier"]
    assert lines()[7].split() == ["7", "push", "(0,0)", "(0,2)", "(0,0)"]
    assert lines("--algo=backtrack")[4].split() == ["4", "push", "(0,2)", "(0,2)N", "(0,1)S"]
    assert lines("--format=markdown")[3] == "| 2    | push   | (0,1) | (0,1)                  |"
    assert lines("--format=csv")[:2] == ["step,event,cell,frontier", '1,mark,"(0,1)",']
    assert json.loads(lines("--format=jsonl")[0]) == {"step": 1, "event": "mark", "cell": [0, 1]}


def test_a_long_frontier_shows_both_ends(cli):
    last = cli("trace", "-", "--algo=dfs", stdin="S" + "." * 58 + "G").out.splitlines()[-1]
    assert "(0,55) ...50... (0,4)" in last


@pytest.mark.parametrize(
    ("content", "words", "expected"),
    [
        ("####\n#S?#\n#.G#\n", [], 'line 2, column 3: "?"'),
        ("title: T\n\n#z##\n#SG#\n", [], 'line 3, column 2: "z"'),
        ("0 1 0\n0 x 0\n", [], 'line 2, column 3: "x"'),
        ("0,1,0\n0,,0\n", [], "line 2, column 3: this cell is empty"),
        ("0,1,0\n0,17,0\n", [], 'line 2, column 3: "17"'),
        ("#S.#\n#.S#\n#.G#\n", [], "line 2, column 3: two starts"),
        ("S..\n.#\n..G\n", [], "line 2: this row has 2 cells where the others have 3"),
        ("start: 0,1\n\n.#G\n", [], "line 1: the start (0, 1) is on a wall"),
        ("title: T\ngoal: 9,9\n\nS..\n", [], "line 2: the goal (9, 9) is off the grid"),
        ("S#G\n", ["--goal", "0,1"], "line 1, column 2: the goal (0, 1) is on a wall"),
        ("S.G\n", ["--start", "-1,0"], "the start (-1, 0) is off the grid"),
        ("algo: evil.py\n\nSG\n", [], 'line 1: there is no search called "evil.py"'),
        ("order: NNSW\n\nSG\n", [], "line 1: the order must use each"),
        ("111\n111\n", [], "every cell is a wall"),
        ("", [], "no maze"),
        (b"\x00\x01\x02\x00\x00\x00\x07", [], "neither text nor a picture"),
    ],
)
@pytest.mark.parametrize("command", [["solve"], ["trace"], []])
def test_a_bad_file_gets_one_message_with_its_place(cli, write, command, content, words, expected):
    path = write(content)
    status, out, err = cli(*command, path, *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"mazeviz: {path}")
    assert expected in err


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("solve nowhere.txt", "nowhere.txt: no such file"),
        ("solve .", "this is a folder"),
        ("solve", "PATH must be given"),
        ("solve corridor --algo a", "--algo: there is no search"),
        ("solve corridor --start 1", '--start: "1" should be two whole numbers'),
        ("solve corridor --max-steps -3", '--max-steps: "-3" is not a whole number'),
        ("solve corridor --format xml", '--format: "xml" is not one of text'),
        ("solve corridor --order", "--order needs a value"),
        ("solve corridor --diagonal=1", "--diagonal takes no value"),
        ("worksheet -o out", "one of --count --roster --maze must be given"),
        ("solve corridor --algo dfs --solver a.py", "only one of --solver, --algo"),
        ("--speed nan", '--speed: "nan" is not a number from 1 to 1,000,000'),
        ("--lang xx", '--lang: "xx" is not one of'),
        ("--wat", "not understood: --wat"),
    ],
)
def test_bad_usage_gets_one_message(cli, words, expected):
    status, out, err = cli(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert expected in err


def test_an_unreadable_file_says_why(cli, write, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    path = write("SG")
    cli("solve", path)
    monkeypatch.setattr("pathlib.Path.open", refuse)
    assert cli("solve", path) == (2, "", f"mazeviz: {path}: cannot be read: permission denied\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
@pytest.mark.parametrize(("words", "status"), [([], 0), (["no-route"], 1)])
def test_with_no_screen_it_prints_the_solved_maze(cli, words, status):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(MAZEVIZ + words, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (
        status,
        cli("solve", *words or ["a-fork-and-a-loop"]).out,
    )
    assert done.stderr == "mazeviz: there is no screen, so here is the solved maze instead\n"


def test_a_closed_pipe_gives_no_traceback():
    words = [*MAZEVIZ, "trace", "backtracking-explodes"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"step")
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)
