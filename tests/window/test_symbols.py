import pytest

from mazeviz.ui.commands import ChooseSymbol, Do
from tests.screen import Screen, pygame

TERRAIN = "RqMR\nMqMz\nMRRR\n"


def click(screen, *cells):
    for cell in cells:
        screen.drag(screen.place_of(cell))
    return screen


def test_three_clicks_settle_an_unclear_file(write, tmp_path):
    write("SG", "next.txt")
    screen = click(Screen(path := write(TERRAIN)), (0, 2), (0, 2), (0, 1), (1, 3))
    assert "--start 0,1" in screen.words()
    maze = screen.press("enter").session.opened.maze
    assert (maze.cost[1].tolist(), maze.start, maze.goals) == ([0, 1, 0, 1], (0, 1), ((1, 3),))
    assert (screen.mode.keys, screen.session.runs.main.trace.moves) == ("watch", 5)
    assert screen.press("] [").session.opened.maze == maze
    assert path.read_text(encoding="utf-8") == TERRAIN


def test_the_same_view_corrects_a_guess_and_gives_costs(write):
    screen = Screen(write("1100\n0110\n0011\n")).click(Do.SYMBOLS).click(ChooseSymbol("0"))
    screen.press("4").click(ChooseSymbol("1")).press("enter")
    assert screen.session.opened.maze.cost[0].tolist() == [4, 4, 0, 0]


@pytest.mark.parametrize(
    ("keys", "mode"), [("escape", "watch"), ("escape k", "symbols"), ("]", "watch")]
)
def test_it_can_be_declined(write, keys, mode):
    write("SG", "next.txt")
    assert Screen(write(TERRAIN)).press(keys).mode.keys == mode


def test_dropped_text_is_asked_about_too():
    screen = Screen()
    screen.send(pygame.DROPTEXT, text=TERRAIN)
    assert click(screen.settle(), (0, 2)).press("enter").session.opened.maze.cost[0, 2] == 0


def test_an_edit_is_saved_in_our_symbols_and_reopens(write, tmp_path):
    screen = click(Screen(write(TERRAIN)), (0, 2)).press("enter e")
    edited = click(screen, (2, 2)).press("ctrl+s enter").session.opened.maze
    assert screen.press("escape ] [").session.opened.maze == edited


def test_a_lone_x_among_unknown_symbols_is_not_shown_as_the_wall(write):
    screen = Screen(write("QQQQQ\nKKQKK\nQQQQQ\nQKKKQ\nQQKQX\n"))
    assert (screen.mode.keys, screen.mode.legend.get("X")) == ("symbols", None)
