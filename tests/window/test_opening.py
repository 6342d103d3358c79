import pytest

from tests.screen import Screen, pygame


def wait(screen):
    for _ in range(3):
        screen.controller.tick(0.25)
    return screen.settle()


def test_a_guess_is_shown_with_its_flag(write):
    assert "1 is a wall (--wall 0" in Screen(write("000\n110\n")).words()


def test_dropping_a_file_or_a_folder(write, tmp_path):
    first, second = write("SG", "週一/a.txt"), write("S.G", "週一/b.txt")
    screen = Screen().press("?")
    screen.send(pygame.DROPFILE, file=str(second))
    assert screen.settle().session.opened.file == second
    screen.send(pygame.DROPFILE, file=str(tmp_path))
    assert screen.settle().session.opened.file == first
    (tmp_path / "empty").mkdir()
    screen.send(pygame.DROPFILE, file=str(tmp_path / "empty"))
    assert "holds no maze files" in screen.words()
    assert screen.session.opened.file == first


@pytest.mark.parametrize("chord", ["ctrl+v", "cmd+v"])
def test_pasting(monkeypatch, chord):
    clips = iter(["maze = [[0, 0], [1, 0]]", "S?G", ""])
    monkeypatch.setattr("mazeviz.ui.actions.clipboard_text", lambda: next(clips))
    screen = Screen().press(chord)
    assert screen.title == "mazeviz · Pasted maze · bfs · step 0/9"
    assert "clipboard, line 1, column 2" in screen.press(chord).words()
    assert "holds no text" in screen.press(chord).words()
    assert screen.session.opened.maze.rows == 2


@pytest.mark.parametrize(
    ("broken", "message"),
    [("S..\n.#", "this row has 2 cells"), ("", "no maze"), ("S..\n.#.\n", "cut short")],
)
def test_a_changed_file_reloads_and_a_broken_one_leaves_the_last_good(write, broken, message):
    screen = Screen(write("SG"))
    write("S..\n.#.\n..G")
    good = wait(screen).press("space").session.opened.maze
    assert good.rows == 3
    write(broken)
    assert message in wait(screen).words()
    assert (screen.session.opened.maze, screen.step) == (good, 1)
    write("S...G")
    assert message not in wait(screen).words()
    assert screen.session.opened.maze.cols == 5


def test_the_browser_reads_only_what_it_shows(write, tmp_path, monkeypatch):
    for number in range(1000):
        write("S.G", f"第{number % 10}週/迷宮{number}.txt")
    screen, opened = Screen(tmp_path), []
    monkeypatch.setattr(
        "mazeviz.ui.modes.thumbnails.Thumbnails._read", lambda _, batch: opened.extend(batch)
    )
    wait(screen.press("o end"))
    assert 0 < len(opened) <= len(screen.mode.visible) < 30
    assert "迷宮999" in screen.press("enter").title


def test_a_large_file_opens_behind_a_progress_bar_and_loses_no_key(write, tmp_path):
    write("S.G", "a.txt")
    write("S" + "." * 200_000 + "G", "b.txt")
    screen = Screen(tmp_path)
    for chord in ("]", "escape", "]", "2", "space"):
        screen.key(chord)
    assert "Opening b.txt" in screen.words() and "· a ·" in screen.title
    assert "· b · dfs · step 1/" in screen.settle().title


def test_an_abandoned_search_is_freed_a_little_at_a_time(write):
    screen = Screen(write("S" + "." * 100_000 + "G"), algo="dfs")
    runs = screen.session.runs
    runs.choose("bfs")
    runs.main.advance(290_000)
    runs.main.work(0)
    runs.choose("dfs")
    sizes = [sum(map(len, runs._leftovers))]
    while runs._leftovers:
        runs.tidy()
        sizes.append(sum(map(len, runs._leftovers)))
    assert sizes[0] > 90_000 and len(sizes) > 3
