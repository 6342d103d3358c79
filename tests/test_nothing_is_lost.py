"""No command replaces work that it did not make, and none ends in a traceback."""

import sys

import pytest

import mazeviz
from tests.formats.spellings import block_maze, picture

PROGRAM = "maze = [[0, 1], [0, 0]]\nprint(len(maze))\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("output", ["a/step-0001.png", "a/../a/step-0001.png", "a/"])
def test_an_export_never_replaces_its_input(cli, write, output):
    path = write(picture(block_maze(0).cost), "a/step-0001.png")
    before = contents(path.parent)
    status, _, err = cli("export", path, "-o", output, "--force")
    assert (status, "is the input" in err, contents(path.parent)) == (2, True, before)


@pytest.mark.parametrize(
    ("name", "text"), [("hw.py", PROGRAM), ("hw.txt", PROGRAM), ("a.txt", "x = 1"), ("a", "Notes")]
)
def test_generate_replaces_anything_but_a_maze_only_by_force(cli, write, name, text):
    path = write(text, name)
    assert (cli("generate", "prim", "-o", path).status, path.read_bytes()) == (2, text.encode())
    assert cli("generate", "prim", "-o", path, "--force").status == 0
    assert mazeviz.load(path).rows == 21


@pytest.mark.parametrize("text", ["", "S.G", "Week 1\n0 1\n0 0", "[[0, 1], [0, 0]]"])
def test_generate_says_when_it_replaces_a_maze(cli, write, text):
    status, _, err = cli("generate", "prim", "-o", path := write(text))
    assert (status, "replaced" in err, mazeviz.load(path).rows) == (0, True, 21)


def test_two_series_never_mix(cli, write, tmp_path):
    small = ["export", "corridor", "-o", "f/", "--size", "100x100", "--grid-only", "--steps"]
    write("mine", "f/notes.txt")
    assert cli(*small, "0:3").status == cli(*small, "0:3").status == 0
    first = contents(tmp_path / "f")
    assert (cli(*small, "2:4").status, contents(tmp_path / "f")) == (2, first)
    assert cli(*small, "4:4", "--force").status == 0
    assert sorted(contents(tmp_path / "f")) == ["notes.txt", "step-0004.png"]


def test_a_second_class_does_not_take_the_first_ones_key(cli, write, tmp_path):
    def run(names, *flags):
        return cli("worksheet", "--roster", write(names), "-o", "out", *flags).status

    assert run("A\nB") == run("A\nB") == 0
    first = contents(tmp_path / "out")
    assert (run("C"), run("A\nB", "--seed=1"), contents(tmp_path / "out")) == (2, 2, first)
    assert run("C", "--force") == 0
    assert contents(tmp_path / "out")["answer-key.pdf"] != first["answer-key.pdf"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "corridor", "--solver", ""], "--solver needs a value"),
        (["check", ""], "needs a value"),
        (["generate", "prim", "-o", "newdir/"], "this is a folder"),
        (["generate", "prim", "-o", "\0.txt"], "cannot be a file's"),
        (["export", "corridor", "-o", "\0.png"], "cannot be a file's"),
        (["worksheet", "--count=1", "-o", "\0"], "cannot be a file's"),
        (["solve", "corridor", "--solver", "\0.py"], "cannot be a file's"),
    ],
)
def test_a_bad_name_gets_one_message(cli, tmp_path, words, cause):
    status, _, err = cli(*words)
    assert (status, err.count("\n"), cause in err, contents(tmp_path)) == (2, 1, True, {})


def test_a_name_that_the_file_system_cannot_encode(cli, write, monkeypatch):
    roster = write("A\n學生甲")
    monkeypatch.setattr("os.fsencode", lambda path: str(path).encode("ascii"))
    status, _, err = cli("worksheet", "--roster", roster.name, "-o", "out")
    assert (status, "學生甲.pdf: this name" in err, roster.with_name("out").exists()) == (
        2,
        True,
        False,
    )


@pytest.mark.parametrize("words", [["solve", "corridor"], ["generate", "prim"], ["--help"]])
def test_a_closed_standard_output(cli, monkeypatch, words):
    monkeypatch.setattr(sys, "stdout", None)
    status, _, err = cli(*words)
    assert (status, "standard output is closed" in err) == (2, True)


def test_record_says_what_it_takes():
    with pytest.raises(TypeError, match=r"not str; mazeviz\.load"):
        mazeviz.record("open-room")
    with pytest.raises(TypeError, match=r"one of bfs, .* not NoneType"):
        mazeviz.record(mazeviz.load("corridor"), None)
