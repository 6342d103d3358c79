import json

import pytest

import mazeviz
from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.comparison import Comparison
from mazeviz.ui.commands import OnGrid
from tests.screen import Screen
from tests.support import is_exponential, random_maze


@pytest.mark.parametrize("algo", SOLVERS)
def test_both_advance_one_expanded_cell_at_a_time(algo):
    for seed in range(15):
        maze = random_maze(
            seed, costs=True, largest=4, diagonal=seed % 2 and not is_exponential(algo)
        )
        pair = Comparison(mazeviz.record(maze, algo), mazeviz.record(maze, "bfs"))
        parted = pair.first_difference() or pair.length + 1
        for position in range(pair.length + 1):
            left, right = pair.states(position)
            assert [left.expanded, right.expanded] == [
                min(position, each.expanded) for each in pair
            ]
            if position <= parted and not left.ending and not right.ending:
                assert (left.current == right.current) == (position < parted)
        assert all(state.ending for state in pair.states(pair.length))


def test_the_window_jumps_to_the_first_difference_and_ends_with_the_figures():
    screen = Screen("two-ways-round").press("c x")
    assert screen.title.endswith("bfs vs dfs · step 3/17")
    assert "BFS takes (2, 1), its oldest entry, but DFS takes (1, 3)" in screen.words()
    words = screen.press("end").words()
    assert "8 route moves 8 route cost 17 expanded" in words
    assert "16 route moves 16 route cost 17 expanded 17 longest stack" in words
    assert "same cells in the same order" in screen.press("2 shift+4 x").words()
    assert screen.press("escape").title.endswith("· dfs · step 0/34")


def test_solve_prints_the_table(cli):
    rows = [
        line.split() for line in cli("solve", "fewest-is-not-cheapest", "--vs=bfs").out.splitlines()
    ]
    assert rows[0] == ["dijkstra", "bfs"]
    assert [row[-2:] for row in rows[2:5]] == [["10", "6"], ["10", "30"], ["22", "19"]]
    both = json.loads(cli("solve", "two-ways-round", "--vs=dfs", "--format=json").out)
    assert (both["moves"], both["vs"]["moves"]) == (8, 16)


def test_the_priority_queue_shows_g_h_f_and_a_skipped_entry():
    screen = Screen("an-out-of-date-entry").press("space")
    assert "f h g" in screen.words()
    assert "6 6 0 (1, 1)" in screen.words()
    screen.session.playback.seek(36)
    assert "SKIPPED" in screen.words()


def test_order_and_diagonals_change_in_the_window():
    screen = Screen("open-room").press("n right enter d")
    assert (
        screen.session.runs.main.trace.maze.order,
        screen.session.runs.main.trace.maze.diagonal,
    ) == ("NEWS", True)
    assert [screen.press(str(key)).session.runs.search for key in range(1, 9)] == list(SOLVERS)


def test_both_grids_are_the_same_size_whatever_their_frontiers_show():
    left, right = Screen("greedy-is-fooled").press("c").spots(OnGrid)
    assert left.rect.size == right.rect.size
