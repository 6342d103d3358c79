import errno

import pytest

import mazeviz
from mazeviz.bundled import LESSONS
from mazeviz.ui.commands import Do, NewMaze, OpenPath, Paste, StepMaze
from tests.screen import Screen, pygame
from tests.window.test_opening import wait

ROOM = "course: CS 101\n\nS....\n.....\n....G\n"


@pytest.fixture
def screen(write):
    return Screen(write(ROOM)).press("e")


def stroke(screen, *cells, button=1):
    return screen.drag(*map(screen.place_of, cells), button=button)


def typed(screen, text):
    screen.send(pygame.TEXTINPUT, text=text)
    return screen.press("enter")


def test_a_drag_paints_reruns_and_undoes_as_one(screen):
    original = screen.session.opened.maze
    stroke(screen, (0, 2), (1, 2), (2, 2))
    assert screen.session.runs.main.trace.outcome == "no-route"
    assert screen.press("ctrl+z").session.opened.maze == original
    assert screen.press("ctrl+y").session.opened.maze.cost[:, 2].tolist() == [0, 0, 0]
    stroke(screen, (0, 2), (1, 2))
    stroke(screen.press("7"), (1, 0), (1, 4))
    stroke(screen, (1, 3), button=3)
    assert screen.session.opened.maze.cost.tolist() == [[1] * 5, [7, 7, 7, 1, 7], [1, 1, 0, 1, 1]]


def test_endpoints_move_and_are_never_walled_over(screen):
    stroke(stroke(screen, (0, 0), (1, 1)), (1, 4), (1, 0))
    maze = stroke(screen.press("g"), (0, 3)).session.opened.maze
    assert (maze.start, maze.goals, maze.cost[1].tolist()) == ((1, 1), ((0, 3),), [0, 1, 0, 0, 0])


def test_in_a_thin_maze_a_drag_draws_edges(screen):
    screen.controller.handle(NewMaze("blank-thin"))
    typed(screen, "3x5")
    (x, top), (right, bottom) = screen.place_of((0, 1)), screen.place_of((2, 2))
    screen.drag(((x + right) // 2, top), ((x + right) // 2, bottom))
    assert screen.session.runs.main.trace.outcome == "no-route"
    assert sum(len(screen.session.opened.maze.neighbors((row, 1))) for row in range(3)) == 7
    assert screen.drag(((x + right) // 2, top)).session.runs.main.trace.moves == 6


def test_saving_in_place_keeps_unknown_keys(screen, tmp_path):
    wait(stroke(screen, (1, 1)).press("ctrl+s"))
    assert (tmp_path / "maze.txt").read_text(encoding="utf-8") == ROOM.replace("\n.....", "\n.#...")
    assert screen.press("escape").mode.keys == "watch"


def test_a_new_maze_asks_for_a_name(screen, tmp_path):
    typed(screen.press("ctrl+n down down down enter"), "2x2")
    assert "too small" in screen.words()
    typed(screen.press("backspace backspace backspace"), "9x13")
    typed(screen.press("ctrl+s"), "迷宮")
    assert mazeviz.load(tmp_path / "迷宮.txt") == screen.session.opened.maze
    assert screen.session.opened.maze.cost.shape == (9, 13)
    assert (tmp_path / "maze.txt").read_text(encoding="utf-8") == ROOM


@pytest.mark.parametrize("foreign", [None, "0 0 0\n0 0 0\n0 0 0\n", "S..\n...\n..G\n\nMy notes.\n"])
def test_a_lesson_or_a_foreign_file_is_never_overwritten(write, tmp_path, monkeypatch, foreign):
    monkeypatch.chdir(tmp_path)
    path = write(foreign) if foreign else LESSONS / "01-corridor.txt"
    before, screen = path.read_bytes(), Screen(path).press("e")
    typed(stroke(screen, (1, 2)).press("ctrl+s"), str(path))
    assert "never overwritten" in screen.words()
    screen.press("escape ctrl+s enter")
    assert path.read_bytes() == before
    assert screen.session.opened.file.parent.resolve() == tmp_path
    assert mazeviz.load(screen.session.opened.file) == screen.session.opened.maze


@pytest.mark.parametrize(
    "leaving", [Do.LEAVE, Do.EDIT, Do.QUIT, OpenPath(LESSONS), Paste("S.\n.G"), StepMaze(1)]
)
def test_leaving_with_unsaved_edits_asks_first(screen, leaving):
    edited = stroke(screen, (1, 1)).session.opened.maze
    screen.controller.handle(leaving)
    assert "Save your edits?" in screen.words()
    assert (screen.press("escape").mode.keys, screen.session.opened.maze) == ("edit", edited)
    screen.controller.handle(leaving)
    screen.press("right enter")
    assert screen.session.opened.maze != edited
    assert [mode.keys for mode in screen.session.modes] == ([] if leaving is Do.QUIT else ["watch"])


@pytest.mark.parametrize("noticed_by", [wait, lambda screen: screen.press("ctrl+s")])
@pytest.mark.parametrize(("keys", "rows"), [("enter", 3), ("right enter", 1)])
def test_a_change_on_disk_asks_first(screen, write, noticed_by, keys, rows):
    stroke(screen, (1, 1))
    path = write("S.G")
    assert "The file has changed" in noticed_by(screen).words()
    assert screen.press(keys).mode.draft.maze.rows == screen.session.opened.maze.rows == rows
    assert path.read_text(encoding="utf-8") == "S.G"


@pytest.mark.parametrize(
    ("code", "why"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failed_save_says_why_and_loses_nothing(screen, tmp_path, monkeypatch, code, why):
    def fail(_):
        raise OSError(code, "")

    monkeypatch.setattr("os.fsync", fail)
    edited = stroke(screen, (1, 1)).session.opened.maze
    assert why in screen.press("escape enter").words()
    assert (screen.press("escape").mode.keys, screen.session.opened.maze) == ("edit", edited)
    assert [file.read_text(encoding="utf-8") for file in tmp_path.iterdir()] == [ROOM]


def test_a_new_maze_asks_first_only_about_edits_by_hand(screen):
    assert "Save your edits?" in stroke(screen, (1, 1)).press("ctrl+n enter").words()
    typed(screen.press("right enter"), "5x7")
    assert "How many rows" in screen.press("ctrl+n enter").words()


@pytest.mark.parametrize("asked_first", [False, True])
def test_edits_outlive_a_deleted_file(screen, write, tmp_path, asked_first):
    edited = stroke(screen, (1, 1)).session.opened.maze
    if asked_first:
        write("S.G")
        wait(screen)
    (tmp_path / "maze.txt").unlink()
    assert "still here" in (screen.press("right enter") if asked_first else wait(screen)).words()
    assert (screen.mode.draft.maze, screen.mode.draft.unsaved) == (edited, True)
    screen.press("ctrl+s")
    assert mazeviz.load(tmp_path / "maze.txt") == edited
