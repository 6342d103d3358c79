"""Titles, notes and searches from the editor, the text field, and finding one's way in folders."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.formats.writer import maze_text
from mazeviz.ui.commands import Accept, Do, OnText
from mazeviz.ui.editor.lesson import with_text
from mazeviz.ui.toolkit.text_field import TextField
from tests.screen import Screen
from tests.support import maze_of, read


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(screen):
        screen.press("ctrl+s").type("mine").press("enter")
        return mazeviz.load(tmp_path / "mine.txt")

    return save


def test_the_title_the_note_and_the_searches_in_view_are_saved(save):
    screen = Screen("open-room").press("8 g down right escape c shift+8 shift+g down left escape e")
    screen.press("r").type("第三週").press("enter n ctrl+a").type("Watch: f").press("enter")
    maze = save(screen)
    assert maze.weight == 1.5
    assert dict(maze.header) == {
        "title": "第三週", "note": "Watch: f", "algo": "astar", "vs": "astar", "vs-weight": "1",
    }  # fmt: skip
    assert screen.press("escape").mode.keys == "watch"


@pytest.mark.parametrize("change", ["wall", "search", "order"])
def test_a_note_that_may_have_become_untrue_says_so_until_it_is_confirmed(save, change):
    screen = Screen("open-room").press({"wall": "e", "search": "2 e", "order": "d e"}[change])
    if change == "wall":
        assert "may no longer be true" not in screen.words()
        screen.drag(screen.place_of((3, 4)))
    assert "may no longer be true" in screen.words()
    assert "BFS spreads in rings" in save(screen).header["note"]
    assert "from before this maze was edited" in Screen("mine.txt").words()
    assert "may no longer be true" not in screen.press("n enter ctrl+s").words()
    assert "What to watch for" in Screen("mine.txt").words()


def test_a_users_own_translation_is_kept_and_pointed_out(write):
    screen = (
        Screen(write("note: one\nnote.zh-TW: 一\n\nS.G\n")).press("e n").type("!").press("enter")
    )
    assert dict(screen.mode.draft.maze.header) == {"note": "one!", "note.zh-TW": "一"}
    assert "also has note.zh-TW" in screen.words()


@given(st.text(), st.sampled_from(["title", "note"]))
def test_whatever_is_typed_survives_a_save(typed, name):
    field = TextField("", rows=5 if name == "note" else 1)
    field.insert(typed)
    maze = with_text(maze_of("S.", "#G"), name, field.text.strip(), "en", keeps_translations=True)
    assert read(maze_text(maze)) == maze


def test_the_field_has_a_caret_a_selection_and_a_clipboard(monkeypatch):
    clipboard = []
    monkeypatch.setattr(
        "mazeviz.ui.modes.prompt.copy_text", lambda text: not clipboard.append(text)
    )
    monkeypatch.setattr("mazeviz.ui.modes.prompt.clipboard_text", lambda: clipboard[-1])
    screen = Screen("corridor").press("e r").type("abcdef")
    field = screen.mode.field
    screen.press("left left backspace delete").type("迷")
    assert field.text == "abc迷f"
    screen.press("shift+left shift+left ctrl+x home ctrl+v")
    assert field.text == "c迷abf"
    clipboard.append("two\r\nlines\r\n")
    screen.press("ctrl+a ctrl+v")
    assert field.text == "two lines"
    box = screen.spots(OnText)[0].rect
    screen.drag(
        box.move(-5, 0).midright, screen.press("home right right right right").mode.caret.center
    )
    assert field.selected == "lines"


def test_the_caret_goes_up_and_down_a_wrapped_note():
    screen = Screen("open-room").press("e n")
    last = screen.mode.caret
    above = screen.press("up").mode.caret
    assert above.bottom == last.top and abs(above.left - last.left) < 12


def test_the_browser_goes_up_and_down_and_back_to_the_lessons(save, tmp_path):
    (tmp_path / "week 2").mkdir()
    (tmp_path / "week 2" / "inner.txt").write_text("title: Inner\n\nS.G", encoding="utf-8")
    screen = Screen().press("e")
    save(screen)
    assert "Inner" in screen.press("escape o").click(Accept(0)).press("enter").title
    assert screen.press("o backspace").mode.folder == tmp_path.resolve()
    assert screen.press("right enter").session.opened.file.name == "mine.txt"
    assert "A corridor" in screen.press("o").click(Do.LESSONS).press("right enter").title
