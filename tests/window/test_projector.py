import json

import pytest

from mazeviz.bundled import LESSONS
from mazeviz.ui.commands import Accept, ChangeTextSize, Do, Move, OnGrid, OpenMenu
from mazeviz.ui.grid.details import NUMBERS_FROM
from mazeviz.ui.window import Window
from tests.screen import Screen


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 800)])
def test_every_lesson_but_the_large_one_shows_its_numbers(size, lang):
    for lesson in sorted(LESSONS.iterdir())[:-1]:
        screen = Screen(lesson, size, lang=lang)
        for keys in ("", "c"):
            for grid in screen.press(keys).spots(OnGrid):
                assert grid.cell_at.__self__.size >= NUMBERS_FROM, (lesson.name, keys)


def test_a_long_maze_gets_the_whole_width(write):
    screen = Screen(write("S" + "." * 38 + "G\n" + "." * 40))
    assert screen.spots(OnGrid)[0].rect.w > 1000
    assert "queue.popleft()" in screen.words()


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("algo", ["bfs", "astar"])
def test_larger_text_always_enlarges_the_code(size, algo):
    screen, sizes = Screen("open-room", size, algo), []
    for _ in range(5):
        sizes.append(next(font.size for text, font, _ in screen.drawn() if text == "def"))
        screen.press("ctrl++")
    assert sizes == sorted(set(sizes))


def test_hidden_panels_leave_a_button():
    screen = Screen().press("h")
    assert "bfs.py" not in screen.words()
    assert "bfs.py" in screen.click(Do.PANELS).words()


def test_view_offers_the_modes_only_when_their_buttons_are_gone():
    for size, keys in (((1280, 800), ""), ((1024, 1000), "ctrl++ " * 4)):
        screen = Screen("a-star-saves-work", size).press(keys)
        has_button = bool(screen.spots(Do.QUIZ))
        menu = next(each for each in screen.spots(OpenMenu) if "view" in each.command.name)
        screen.drag(menu.rect.center)
        assert (Do.QUIZ in [item.command for item in screen.mode.items]) != has_button
        assert screen.spots(Accept)


def test_the_arrows_are_put_in_order_by_clicks():
    screen = Screen().press("n")
    for offset in ((1, 0), (0, 1), (0, -1), (0, -1), (-1, 0), (0, -1)):
        screen.click(Move(*offset))
    assert (screen.mode.keys, screen.session.opened.maze.order) == ("watch", "SENW")


@pytest.fixture
def run(cli, monkeypatch):
    """Open the window, give it commands, and return the settings that it opened with."""

    def run(*words, commands=()):
        seen = []

        def use(_, controller):
            settings = controller.session.settings
            seen.extend((settings.theme, settings.lang, settings.text_size, settings.motion))
            for command in commands:
                controller.handle(command)

        monkeypatch.setattr(Window, "run", use)
        assert cli(*words).status == 0
        return tuple(seen)

    return run


def test_settings_are_remembered_and_flags_are_not(run, settings_file):
    usual = "light", "en", 1.0, True
    assert run("--theme=dark", "--lang=zh-TW")[:2] == ("dark", "zh-TW")
    assert run(commands=[Do.THEME, Do.LANGUAGE, Do.MOTION, ChangeTextSize(1)]) == usual
    assert run() == ("dark", "zh-TW", 1.1, False)
    assert run("--theme=light", "--lang=en") == ("light", "en", 1.1, False)
    assert json.loads(settings_file.read_text(encoding="utf-8"))["version"] == 1
    for damaged in ("[", "[]", '{"theme": ["x"], "text_size": 7, "lang": null}'):
        settings_file.write_text(damaged, encoding="utf-8")
        assert run() == usual
