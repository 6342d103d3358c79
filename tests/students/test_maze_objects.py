"""Searches that ask a maze object, or that walk over cell objects."""

import textwrap

import pytest

from tests.students.test_as_handed_in import PROGRAMS, codes, solve
from tests.students.test_broken_solvers import check

ASKING_THE_MAZE = """\
def bfs(world):
    waiting, seen = [[{start}]], set()
    while waiting:
        path = waiting.pop({end})
        r, c = path[-1]
        if {is_goal}:
            return path
        for near in {nears}:
            if near not in seen and {is_open}:
                seen.add(near)
                waiting.append([*path, near])
"""

AROUND = "(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)"

QUESTIONS = {
    "is_valid": ("world.start", "(r, c) == world.goal", AROUND, "world.is_valid(near)"),
    "is_wall": (
        "world.get_start()",
        "(r, c) in world.goals",
        AROUND,
        "world.in_bounds(*near) and not world.is_wall(*near)",
    ),
    "neighbors": ("world.getStart()", "world.isObjective(r, c)", "world.getNeighbors(r, c)", "1"),
    "successors": (
        "world.getStartState()",
        "world.isGoalState((r, c))",
        "[cell for cell, action, cost in world.getSuccessors((r, c))]",
        "1",
    ),
}


def asking(way, end="0"):
    parts = dict(zip(("start", "is_goal", "nears", "is_open"), QUESTIONS[way], strict=True))
    return ASKING_THE_MAZE.format(end=end, **parts)


@pytest.mark.parametrize("way", QUESTIONS)
@pytest.mark.parametrize(("end", "found"), [("0", []), ("", ["wrong-kind", "not-shortest"])])
def test_a_maze_object_whose_class_is_missing_is_stood_in_for(cli, write, way, end, found):
    report = check(cli, write(asking(way, end), "a.py"), "--expect=bfs")
    assert codes(report) == found
    assert "maze_rules" in report["assumed"][0]


def test_a_method_that_our_maze_object_lacks_is_not_the_students_crash(cli, write):
    source = asking("is_valid") + "    world.complain()\n"
    assert "crashed" not in codes(check(cli, write(source, "a.py"), "--expect=bfs"))


@pytest.mark.parametrize("name", ["is_invalid", "is_impassable", "out_of_bounds"])
def test_a_method_is_not_taken_for_its_opposite(cli, write, name):
    source = asking("is_valid").replace("world.is_valid", f"not world.{name}")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], "maze_rules" in report["reason"]) == ("unchecked", False)


def test_a_maze_object_may_be_kept_by_a_constructor(cli, write):
    method = asking("neighbors").replace("(world)", "(self)").replace("world", "self.env")
    source = "class Agent:\n    def __init__(self, world):\n        self.env = world\n"
    file = write(source + textwrap.indent(method, "    "), "a.py")
    assert check(cli, file, "--expect=bfs")["status"] == "passed"


def test_a_route_that_is_painted_on_objects_is_read_and_judged(cli, write):
    file = PROGRAMS / "drawn_by_clicking.py"
    assert solve(cli, "open-room", "--solver", file)["moves"] == solve(cli, "open-room")["moves"]
    stack = write(file.read_text(encoding="utf-8").replace("pop(0)", "pop()"), "a.py")
    assert codes(check(cli, stack, "--expect=bfs")) == ["wrong-kind", "not-shortest"]


def test_successors_are_plain_cells_outside_pacman(cli, write):
    source = asking("neighbors").replace("getNeighbors", "get_successors")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_objects_may_be_linked_within_a_window_larger_than_our_maze(cli, write):
    source = (PROGRAMS / "drawn_by_clicking.py").read_text(encoding="utf-8")
    file = write(source.replace("< self.side", "< SIDE"), "a.py")
    assert check(cli, file, "--expect=bfs")["status"] == "passed"


def test_objects_may_be_made_with_the_column_first(cli, write):
    source = (PROGRAMS / "drawn_by_clicking.py").read_text(encoding="utf-8")
    source = source.replace("self, row, col,", "self, x, y,").replace("= row, col,", "= y, x,")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


ON_A_GRAPH = """\
def bfs({name}, start, goal):
    waiting, seen = [[start]], {{start}}
    while waiting:
        route = waiting.pop({end})
        if route[-1] == goal:
            return route
        for near in {nears}:
            {unpacks}
            if near not in seen:
                seen.add(near)
                waiting.append([*route, near])
"""


@pytest.mark.parametrize(
    ("name", "nears"), [("graph", "graph[route[-1]]"), ("adj", "adj.get(route[-1], [])")]
)
@pytest.mark.parametrize(("end", "found"), [("0", []), ("", ["wrong-kind", "not-shortest"])])
def test_a_search_of_any_graph_is_given_the_maze_as_one(cli, write, name, nears, end, found):
    source = ON_A_GRAPH.format(name=name, nears=nears, end=end, unpacks="pass")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], codes(report)) == ("failed" if found else "passed", found)
    assert any("form=graph" in each for each in report["assumed"])


def test_a_graph_of_weighted_edges_is_not_blamed_for_getting_ours(cli, write):
    parts = {"nears": "adj.get(route[-1], [])", "unpacks": "near, weight = near"}
    source = ON_A_GRAPH.format(name="adj", end="0", **parts)
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "unchecked"
