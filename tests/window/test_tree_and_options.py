import numpy as np
import pytest
from PIL import Image

import mazeviz
from mazeviz import Maze
from mazeviz.solvers.table import SOLVERS
from mazeviz.trace.tree import MOST_NODES
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import Accept, Do, OnEntry, OpenMenu
from mazeviz.ui.panels import tree as panel
from mazeviz.ui.toolkit.theme import LIGHT
from tests.screen import Screen, pygame
from tests.support import ROOT


@pytest.fixture
def pictures(monkeypatch):
    """Each tree that is drawn."""
    drawn, draw = [], panel._Picture.draw
    monkeypatch.setattr(panel._Picture, "draw", lambda self: drawn.append(self) or draw(self))
    return drawn


def count(screen, colour, rect):
    pixels = pygame.surfarray.array3d(screen.surface.subsurface(rect))
    return int((pixels == colour).all(axis=2).sum())


@pytest.mark.parametrize("algo", SOLVERS)
def test_a_node_for_each_push_and_none_moves(pictures, algo):
    screen = Screen("a-fork-and-a-loop", algo=algo).click(Do.TREE)
    last = screen.press("end") and pictures[-1]
    assert count(screen, LIGHT.route, last.area) > 100
    for step in range(0, screen.step, 7):
        screen.session.playback.seek(step)
        state, picture = screen.settle().mode.state, pictures[-1]
        assert picture.spots == last.spots[: state.pushes]
    assert len(set(last.spots)) == len(last.spots) or not last.is_labelled
    for node, parent in enumerate(last.tree.parents):
        entry = last.tree.entry(node)
        assert entry.parent == (None if parent < 0 else last.tree.entry(parent).cell)
        assert parent < 0 or last.spots[parent][1] < last.spots[node][1]


def test_pointing_links_a_node_its_entry_and_its_cell(pictures):
    screen = Screen("an-out-of-date-entry", (1920, 1080), tree=True)
    while screen.mode.state.frontier.count((2, 3)) < 2:
        screen.press("space")
    picture = pictures[-1]
    boxes = [picture._box(node).inflate(10, 10) for node in picture.tree.nodes_of((2, 3))]
    slots = [each.rect for each in screen.spots(OnEntry) if each.cell_at((0, 0)) == (2, 3)]
    cell = pygame.Rect(screen.place_of((2, 3)), (0, 0)).inflate(160, 160)

    def lit(at):
        screen.point(at)
        places = [*boxes, *(each.inflate(6, 6) for each in slots), cell]
        return [count(screen, LIGHT.pointer, rect) > 60 for rect in places]

    # The newer entry is the cheaper, and so stands first.
    assert lit(boxes[1].center) == lit(slots[0].center) == [False, True, True, False, True]
    assert lit(cell.center) == [True] * 5


def test_in_compare_both_trees_have_one_scale(pictures):
    Screen("two-trees").press("y c end")
    wide, deep = (np.ptp(each.points, axis=0) for each in pictures[-2:])
    assert wide[0] > 2 * wide[1] and deep[1] > 4 * deep[0]


def test_a_students_tree_shows_the_route_that_it_gave(pictures):
    from mazeviz.students.script import Script

    file = ROOT / "tests/students/solvers/dfs_recursive_nested.py"
    screen = Screen("dead-end", algo=Script(file), tree=True).press("end")
    assert count(screen, LIGHT.route, pictures[-1].area) > 100


def test_a_large_tree_is_thinned_and_keeps_its_shape():
    trace = mazeviz.record(Maze(np.ones((150, 150), int), (0, 0), [(149, 149)]))
    tree = trace.tree
    assert (len(tree.places) <= MOST_NODES, tree.levels) == (True, 299)
    for node in range(1, len(tree.places), 50):
        assert tree.entry(tree.parents[node]).cell in list(trace.last.trail(tree.entry(node)))[1:]


def test_export_draws_the_tree(cli, tmp_path):
    for flags in ([], ["--grid-only"], ["--vs=dfs"]):
        files = [tmp_path / "plain.png", tmp_path / "tree.png"]
        cli("export", "two-trees", "-o", files[0], *flags)
        assert cli("export", "two-trees", "-o", files[1], "--tree", *flags).status == 0
        assert Image.open(files[0]).tobytes() != Image.open(files[1]).tobytes()


def test_the_first_screen_has_no_options():
    screen = Screen()
    assert "Options" not in screen.words()
    assert "has no options" in screen.press("g").words()
    assert "Options" in screen.press("8").words()


def test_the_menu_sets_an_option_and_the_window_warns():
    screen = Screen("a-star-saves-work").press("g down right right escape end")
    assert screen.mode.state.expanded == 20
    assert "The estimate can overestimate on this maze" in screen.words()
    assert "That costs 5 more than the cheapest" in Screen("quick-and-wrong").press("end").words()


def test_each_side_of_compare_has_its_own_options():
    screen = Screen("a-star-saves-work").press("c shift+8 g down right right escape end")
    assert [state.expanded for state in screen.mode.states] == [20, 46]
    menus = [each for each in screen.spots(OpenMenu) if each.command.name == "rival-options"]
    screen.drag(menus[0].rect.center).click(Accept(12)).press("escape end")
    assert [state.expanded for state in screen.mode.states] == [20, 23]
    assert "A* (ties nearest) expands 23" in screen.words()
    lesson = Screen("ties-in-an-open-room").press("c end")
    assert [state.expanded for state in lesson.mode.states] == [70, 16]


@pytest.mark.parametrize(
    ("numbers", "labels"),
    [(None, "1 1 1 1"), ("g", "1 1 1 1"), ("h", "9 9 7 9"), ("f", "10 10 8 10")],
)
def test_the_grid_shows_g_h_or_f_with_contours(numbers, labels):
    screen = Screen("a-star-saves-work", opening=Opening(7), numbers=numbers)
    around = pygame.Rect(screen.place_of((5, 7)), (0, 0)).inflate(100, 100)
    assert f" {labels} G S " in screen.words()
    assert (count(screen, LIGHT.keyword, around) > 0) == (numbers == "f")


def test_two_queues_in_two_colours_and_the_limit():
    screen = Screen("meeting-in-the-middle", opening=Opening(40))
    assert "From S" in screen.words() and "From G" in screen.words()
    assert screen.words().count("NEXT OUT") == 1
    colours = LIGHT.expanded, LIGHT.far_expanded, LIGHT.waiting, LIGHT.far_waiting
    assert all(count(screen, each, screen.surface.get_rect()) > 500 for each in colours)
    assert "Stack, limit 1" in Screen("deepening", opening=Opening(6)).words()


def test_the_legend_explains_no_links_or_numbers_where_no_frontier_was_seen(write):
    from mazeviz.students.script import Script
    from tests.students.test_watching_tells_the_truth import IN_A_FULL_LIST

    screen = Screen("open-room", algo=Script(write(IN_A_FULL_LIST, "a.py"))).press("end")
    words = screen.words()
    assert "none was seen" in words
    assert "came from" not in words and "numbers" not in words
