"""Homework in several files: what the search takes from the others counts as its own."""

from textwrap import indent

import pytest

from tests.students.test_as_handed_in import codes
from tests.students.test_broken_solvers import check

SEARCH = """\
{head}
    waiting, seen = [[{start}]], {{{start}}}
    while waiting:
        route = waiting.pop({end})
        if route[-1] == {goal}:
            return route
        for near in {nears}:
            if near not in seen:
                seen.add(near)
                waiting.append([*route, near])
"""
AROUND = """\
def around(grid, cell):
    row, col = cell
    nears = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
    return [(r, c) for r, c in nears if 0 <= r < {} and 0 <= c < {} and grid[r][c] != "%"]
"""
MEASURING = AROUND.format("len(grid)", "len(grid[0])")
BASE = """\
class Solver:
    def __init__(self, grid, start, goal):
        self.grid, self.start, self.goal = grid, start, goal
    def onward(self, cell):
        return around(self.grid, cell)
"""
OWN_MAZE = """\
ROOM = [list(row) for row in ("..%...", "%...%.", "..%...", ".%%.%.", "......")]
START, GOAL = (0, 0), (4, 5)
"""


def search(end, head="def bfs(grid, start, goal):", **parts):
    parts = {"start": "start", "goal": "goal", "nears": "around(grid, route[-1])"} | parts
    return SEARCH.format(head=head, end=end, **parts)


def inheriting(end):
    ends = {"start": "self.start", "goal": "self.goal", "nears": "self.onward(route[-1])"}
    return "class Bfs(Solver):\n" + indent(search(end, "def solve(self):", **ends), "    ")


SPLIT = {
    "a helper": (search, MEASURING),
    "a base class": (inheriting, MEASURING + BASE),
    "a small size": (search, "ROWS, COLS = 6, 7\n" + AROUND.format("ROWS", "COLS")),
    "a large size": (search, "ROWS, COLS = 15, 16\n" + AROUND.format("ROWS", "COLS")),
    "the maze": (
        lambda end: search(end, "def bfs(start, goal):", nears="around(ROOM, route[-1])"),
        OWN_MAZE + MEASURING,
    ),
}


@pytest.mark.parametrize(("source", "common"), SPLIT.values(), ids=SPLIT)
@pytest.mark.parametrize(("end", "found"), [("0", []), ("", ["wrong-kind", "not-shortest"])])
def test_a_search_is_graded_with_what_it_imports(cli, write, source, common, end, found):
    write(common, "common.py")
    report = check(cli, write("from common import *\n" + source(end), "a.py"), "--expect=bfs")
    assert (report["status"], codes(report)) == ("failed" if found else "passed", found)


def test_moves_right_and_down_are_told_in_a_maze_too_small_to_go_far_astray(cli, write):
    common = "SIDE = 4\ndef is_safe(maze, x, y):\n"
    write(common + "    return 0 <= x < SIDE and 0 <= y < SIDE and maze[x][y] == 1\n", "common.py")
    source = """\
from common import *
def walk(maze, x, y):
    if x == SIDE - 1 and y == SIDE - 1:
        return True
    return is_safe(maze, x, y) and (walk(maze, x + 1, y) or walk(maze, x, y + 1))
"""
    report = check(cli, write(source, "a.py"), "--expect=dfs")
    assert report["status"] == "passed"
    assert "its task allows only moves right and down" in report["assumed"]


OPENS = """\
import os
from pathlib import Path
{asks}
with open("room.txt") as file:
    grid = file.read().split()
print(bfs(grid, (0, 0), (len(grid) - 1, len(grid[0]) - 1)))
"""
ROOM = "..%...\n%...%.\n..%...\n.%%.%.\n......\n"
ASKING = [
    "assert os.path.isfile('room.txt')",
    "assert Path('room.txt').exists() and not Path('hall.txt').exists()",
    "assert 'room.txt' in os.listdir()",
    "if not os.path.isdir('pictures'): os.mkdir('pictures')",
    "if os.path.exists('old.log'): os.remove('old.log')",
]


@pytest.mark.parametrize("asks", ASKING)
def test_it_may_ask_for_a_file_before_it_opens_it(cli, write, asks):
    write(ROOM, "room.txt")
    log = write("", "old.log")
    program = write(MEASURING + search("0") + OPENS.format(asks=asks), "a.py")
    report = check(cli, program, "--expect=bfs")
    assert report["status"] == "passed"
    assert "the file that it opens holds: grid" in report["assumed"]
    assert log.exists() and not log.with_name("pictures").exists()
