import numpy as np
import pytest

import mazeviz
from mazeviz.formats.finding import list_mazes
from mazeviz.formats.writer import maze_text
from tests.support import ROOT, assumed, random_maze, read

# Files as a release wrote them. They are never edited: every later release must open them whole.
SAVED = ROOT / "tests" / "saved"


def test_a_saved_block_maze_opens_whole():
    maze = mazeviz.load(SAVED / "block.txt")
    assert maze.cost[1].tolist() == [0, 1, 1, 9, 1, 1, 0]
    assert (maze.start, maze.goals) == ((1, 1), ((1, 3), (1, 5)))
    assert (maze.order, maze.diagonal, maze.assumed) == ("WSEN", True, ())
    assert maze.header == {
        "title": "Every key", "title.zh-TW": "所有欄位", "note": "First line.\nSecond line.",
        "algo": "dfs", "course": "CS 101",
    }  # fmt: skip


def test_a_saved_thin_maze_opens_whole():
    maze = mazeviz.load(SAVED / "thin.txt")
    assert maze.cost.tolist() == [[1, 4, 0], [1, 1, 1]]
    assert mazeviz.record(maze).path == [(0, 0), (0, 1), (1, 1), (1, 0)]


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.txt")), ids=lambda path: path.name)
def test_saving_again_changes_nothing(path):
    assert maze_text(mazeviz.load(path)) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("thin", [False, True])
def test_whatever_is_written_reads_back_equal(thin):
    for seed in range(300):
        random = np.random.default_rng(seed)
        maze = random_maze(seed, costs=seed % 2, diagonal=seed % 5 == 0)
        cost = maze.cost[: random.integers(1, 9), : random.integers(1, 9)].copy()
        cost[0, 0] = cost[0, 0] or 1
        floor = np.argwhere(cost)
        start, *goals = floor[random.integers(0, len(floor), random.integers(2, 5))]
        passages = (random.integers(0, 16, cost.shape) | random.integers(0, 16)) if thin else None
        maze = maze.replace(cost=cost, start=start, goals=goals, passages=passages)
        assert read(maze_text(maze)) == maze, maze_text(maze)


@pytest.mark.parametrize(
    ("text", "flags", "start", "goals", "why"),
    [
        ("1S1\n101\n1G1", {}, (0, 1), [(2, 1)], ""),
        ("1S1\n101\n1G1", {"start": (1, 1)}, (1, 1), [(2, 1)], ""),
        ("1111\n1000\n0001\n1111", {}, (1, 3), [(2, 0)], "at an opening"),
        ("1111\n100S\n0001\n1111", {}, (1, 3), [(2, 0)], "at an opening"),
        ("1111\n100G\n0001\n1111", {}, (2, 0), [(1, 3)], "at an opening"),
        ("100\n000\n001", {}, (0, 1), [(2, 1)], "reading order"),
        ("110\n010\n011", {"wall": "0"}, (0, 0), [(2, 2)], "reading order"),
    ],
)
def test_the_rule_for_endpoints(text, flags, start, goals, why):
    maze = read(text, **flags)
    assert (maze.start, list(maze.goals)) == (start, goals)
    assert why in assumed(maze)
    assert ("--start" in assumed(maze) or "--goal" in assumed(maze)) == bool(why)


def test_a_folder_lists_in_natural_order_without_litter(write, tmp_path):
    mazes = ["A2.txt", "a10.txt", "b.txt", "迷宮.txt", "week 2/x.txt", "week 10/x.txt"]
    litter = ["README.md", "a.map.scen", ".DS_Store", "__MACOSX/._b.txt", "Thumbs.db", "b.txt~"]
    for name in litter + mazes[::-1]:
        write("SG", name)
    assert list_mazes(tmp_path) == [tmp_path / name for name in mazes]


def test_a_numbered_key_in_our_own_header_stays_text():
    maze = read("start2: 0,1\ngoal_1: 9,9\n\nS..\n..G\n")
    assert (maze.start, maze.goals) == ((0, 0), ((1, 2),))
    assert maze.header == {"start2": "0,1", "goal_1": "9,9"}
