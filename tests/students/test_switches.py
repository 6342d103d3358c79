"""Of the searches that one file can run, the expected one is graded and shown."""

import json
import shlex
from textwrap import indent

import pytest

from tests.students.test_as_handed_in import codes
from tests.students.test_broken_solvers import check

PUSHES = """\
row, col = route[-1]
for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
    is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
    if is_inside and grid[r][c] == 0 and (r, c) not in seen:
        seen.add((r, c))
        waiting.append([*route, (r, c)])
"""
PROGRAM = """\
from enum import Enum

class Order(Enum):
    BFS = 1
    DFS = 2

class Stack(list):
    def take(self):
        return self.pop()

class Queue(list):
    def take(self):
        return self.pop(0)

{setting}

def solve(grid, start, goal{parameter}):
    waiting = {frontier}
    waiting.append([start])
    seen = {{start}}
    while waiting:
        {take}
        if route[-1] == goal:
            return route
{pushes}
MAZE = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 0, 1, 1, 0], [0, 0, 0, 0, 0]]
print(solve(MAZE, (0, 0), (4, 4){argument}))
"""


def program(take, *, given=None, setting="", frontier="[]"):
    """Its demo asks for a stack."""
    passed = {"parameter": ", how", "argument": f", {given}"} if given else {}
    parts = {"parameter": "", "argument": "", "pushes": indent(PUSHES, " " * 8)} | passed
    return PROGRAM.format(take=take, setting=setting, frontier=frontier, **parts)


def by_test(test, **parts):
    return program(f"route = waiting.pop(0) if {test} else waiting.pop()", **parts)


BY_A_GLOBAL = by_test('HOW.lower() == "bfs"', setting='HOW = "DFS"')
MATCH = """match how:
            case "stack":
                route = waiting.pop()
            case "queue":
                route = waiting.pop(0)"""
SWITCHED = {
    "global": (BY_A_GLOBAL, "HOW is read as 'bfs'"),
    "number": (by_test("how == 2", given="1"), "how is read as 2"),
    "flag": (by_test("how", given="False"), "how is read as True"),
    "enum": (by_test("how is Order.BFS", given="Order.DFS"), "how is read as Order.BFS"),
    "else": (
        program('route = waiting.pop() if how in ("d", "D") else waiting.pop(0)', given='"d"'),
        "how is read as ''",
    ),
    "match": (program(MATCH, given='"stack"'), "how is read as 'queue'"),
    "table": (
        program("route = waiting.take()", given="0", frontier="{0: Stack, 1: Queue}[how]()"),
        "how is read as 1",
    ),
    "object": (
        program("route = waiting.take()", given="Stack()", frontier="how"),
        "Stack is read as Queue",
    ),
}


@pytest.mark.parametrize(("source", "assumed"), SWITCHED.values(), ids=SWITCHED)
def test_the_expected_search_is_chosen_and_the_choice_is_stated(cli, write, source, assumed):
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")
    assert f"{assumed}, to choose the search" in report["assumed"]


def test_nothing_is_set_where_its_own_demo_runs_the_expected_search(cli, write):
    report = check(cli, write(BY_A_GLOBAL, "a.py"), "--expect=dfs")
    assert report["status"] == "passed"
    assert not any("is read as" in each for each in report["assumed"])


def test_what_it_calls_bfs_is_graded_though_another_setting_would_pass(cli, write):
    take = 'route = waiting.pop() if HOW == "bfs" else waiting.pop(0)'
    source = program(take, setting='HOW = "bfs"')
    assert "wrong-kind" in codes(check(cli, write(source, "a.py"), "--expect=bfs"))


def test_a_search_that_makes_its_own_stack_is_not_given_the_queue_beside_it(cli, write):
    source = program("route = waiting.take()", frontier="Stack()")
    assert "wrong-kind" in codes(check(cli, write(source, "a.py"), "--expect=bfs"))


def test_a_search_with_no_switch_is_not_graded_in_place_of_one_that_has_it(cli, write):
    plain = program("route = waiting.pop(0)").partition("MAZE =")[0].replace("solve", "solvable")
    switched = program(
        'route = waiting.pop() if how == "DFS" else waiting.pop(waiting.index(min(waiting)))',
        given='"A*"',
    )
    report = check(cli, write(plain + switched, "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")


def test_a_findings_command_shows_the_search_that_was_graded(cli, write):
    source = BY_A_GLOBAL.replace("return route", "return route[:1] + route[2:]")
    finding = check(cli, write(source, "a.py"), "--expect=bfs")["findings"][0]
    words = shlex.split(finding["command"])
    at = words.index("--solver")
    flags = [*words[at : at + 2], *words[at + 4 :]]
    shown = json.loads(cli("solve", "open-room", *flags, "--format=json").out)
    assert "HOW is read as 'bfs', to choose the search" in shown["assumed"]


LOOP = """\
waiting, seen = [[start]], {{start}}
while waiting:
    route = {take}
    if route[-1] == goal:
        {answer}
""" + indent(PUSHES, "    ")
MAZE = (
    "grid = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 0, 1, 1, 0], [0, 0, 0, 0, 0]]\n"
)
MAZE += "start, goal = (0, 0), (4, 4)\n"
GENERAL = "def search(grid, start, goal, take):\n" + indent(
    LOOP.format(take="take(waiting)", answer="return route"), "    "
)
SUBCLASSES = f"""\
class Solver:
    def search(self, grid, start, goal):
{indent(LOOP.format(take="self.take(waiting)", answer="return route"), " " * 8)}
class Tiefensuche(Solver):
    def take(self, waiting):
        return waiting.pop()
class Breitensuche(Solver):
    def take(self, waiting):
        return waiting.pop(0)
"""
WRAPPERS = """\
def one(grid, start, goal):
    return search(grid, start, goal, list.pop)
def two(grid, start, goal):
    return search(grid, start, goal, lambda waiting: waiting.pop(0))
"""
IN_TURN = "".join(
    LOOP.format(take=take, answer="print(route); break")
    for take in ("waiting.pop()", "waiting.pop(0)", "waiting.pop()")
)
SEVERAL = {
    "subclass": (
        f"{SUBCLASSES}{MAZE}print(Tiefensuche().search(grid, start, goal))",
        "Tiefensuche is read as Breitensuche",
    ),
    "subclass, beside one with no telling name": (
        f"{SUBCLASSES}{MAZE}for each in Tiefensuche, Breitensuche:\n"
        "    print(each().search(grid, start, goal))".replace("Tiefensuche", "Diver"),
        "Diver is read as Breitensuche",
    ),
    "subclass, with no demo": (SUBCLASSES, "calls Breitensuche().search("),
    "function": (
        f"{GENERAL}{MAZE}dfs = lambda each: each.pop()\nbfs = lambda each: each.pop(0)\n"
        "print(search(grid, start, goal, dfs))",
        "dfs is read as bfs",
    ),
    "second call": (
        f"{GENERAL}{WRAPPERS}{MAZE}print(one(grid, start, goal))\nprint(two(grid, start, goal))",
        "search 2 is the one followed",
    ),
    "second caller": (GENERAL + WRAPPERS, "calls two("),
    "second loop": (MAZE + IN_TURN, "the one on line 15 is followed"),
}


@pytest.mark.parametrize(("source", "assumed"), SEVERAL.values(), ids=SEVERAL)
def test_of_several_searches_the_expected_one_is_followed(cli, write, source, assumed):
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")
    assert assumed in "; ".join(report["assumed"])


def test_one_loop_of_several_is_shown_alone_and_with_its_own_route(cli, write):
    file = write(MAZE + IN_TURN, "a.py")
    shown = json.loads(cli("solve", "--solver", file, "--expect=bfs", "--format=json").out)
    alone = write(MAZE + LOOP.format(take="waiting.pop(0)", answer="print(route); break"), "b.py")
    same = json.loads(cli("solve", "--solver", alone, "--format=json").out)
    assert (shown["path"], shown["expanded"]) == (same["path"], same["expanded"])


def test_several_searches_that_are_all_stacks_are_of_the_wrong_kind(cli, write):
    source = SEVERAL["second call"][0].replace("pop(0)", "pop()")
    assert "wrong-kind" in codes(check(cli, write(source, "a.py"), "--expect=bfs"))


UNRELATED = """\
from collections import namedtuple
Cell = namedtuple("Cell", "row col")
class BfsNote: pass
class DfsNote: pass
def log(cell, stack, note):
    if cell == (0, 0):
        stack.insert(0, cell)
    else:
        stack.append(cell)
    match note:
        case DfsNote():
            pass
log(Cell(1, 1), [], None)
"""


def test_what_only_looks_like_a_switch_runs_as_it_was_written(cli, write):
    source = UNRELATED + program("route = waiting.pop(0)")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["assumed"][0]) == ("passed", "the maze in its code is swapped")


def test_a_setting_that_no_run_reads_is_not_said_to_have_chosen(cli, write):
    stack = indent(LOOP.format(take="waiting.pop()", answer="return route"), "    ")
    source = f"def dfs(grid, start, goal):\n{stack}def bfs(grid, start, goal):\n    pass\n"
    file = write(f"{source}{MAZE}print(dfs(grid, start, goal))", "a.py")
    report = check(cli, f"{file}:dfs", "--expect=bfs")
    assert "wrong-kind" in codes(report)
    assert not any("is read as" in each for each in report["assumed"])


def test_a_cell_that_is_compared_with_a_constant_is_not_passed_as_a_switch(cli, write):
    source = """\
NOWHERE = (-1, -1)
def walk(grid, start, goal, path):
    r, c = start
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 1:
        return False
    if start == NOWHERE:
        print(path)
        path.pop()
    grid[r][c] = 1
    nears = (r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1)
    return start == goal or any(walk(grid, near, goal, path) for near in nears)
"""
    assert check(cli, write(source, "a.py"), "--expect=dfs")["status"] == "passed"


MENU = """\
import random
def walk(maze, x, y):
    if not (0 <= x < len(maze) and 0 <= y < len(maze)) or maze[x][y] in "#o":
        return False
    if maze[x][y] == "E":
        return True
    maze[x][y] = "o"
    if walk(maze, x + 1, y) or walk(maze, x, y + 1) or walk(maze, x, y - 1) or walk(maze, x - 1, y):
        return True
    maze[x][y] = "."
    return False
def made(size):
    maze = [["#" if random.random() < 0.3 else "." for _ in range(size)] for _ in range(size)]
    maze[0][0], maze[-1][-1] = "S", "E"
    return maze
maze = made(int(input("Size: ")))
while True:
    print("1. Solve")
    print("2. Leave")
    if input() == "2":
        break
    walk(maze, 0, 0)
"""


def test_a_search_that_meets_no_dead_end_on_the_probes_is_not_passed_over(cli, write):
    report = check(cli, write(MENU, "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")
    assert not any("several times" in each for each in report["assumed"])


PASSED_ITS_ORDER = program("route = how(waiting)", given="lambda waiting: waiting.pop()")
UNUSED = "def task_two(waiting):\n    return waiting.pop(0)\n"


def test_a_wrong_kind_is_no_finding_beside_a_search_that_could_not_be_followed(cli, write):
    source = UNUSED + PASSED_ITS_ORDER
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["findings"][0]["line"]) == ("unchecked", 2)
    assert "followed is depth-first" in report["reason"]


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (PASSED_ITS_ORDER, ""),
        (UNUSED + PASSED_ITS_ORDER, ":solve"),
        (UNUSED + PASSED_ITS_ORDER.replace("solve", "bfs"), ""),
        (UNUSED.replace("task_two", "draw_next") + PASSED_ITS_ORDER, ""),
    ],
    ids=["alone", "named by the user", "named for the kind", "beside a drawing"],
)
def test_a_wrong_kind_stands_where_no_other_search_can_be_meant(cli, write, source, named):
    assert "wrong-kind" in codes(check(cli, f"{write(source, 'a.py')}{named}", "--expect=bfs"))


def test_a_function_with_no_telling_name_gives_way_to_its_fellow_that_has_one(cli, write):
    takers = "def first(waiting):\n    return waiting.pop()\n"
    takers += "def bfs_order(waiting):\n    return waiting.pop(0)\n"
    source = takers + program("route = how(waiting)", given="[first, bfs_order][0]")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")


def test_a_search_that_it_names_but_that_cannot_run_is_not_graded_by_another(cli, write):
    take = 'route = waiting.pop(nearest(waiting) < 1) if how == "a*" else waiting.pop()'
    source = "from not_installed import nearest\n" + program(take, given='"stack"')
    assert check(cli, write(source, "a.py"), "--expect=best-first")["status"] == "unchecked"


def test_of_two_nameless_searches_the_one_that_makes_a_queue_is_the_bfs(cli, write):
    classes, _, rest = program("route = waiting.take()", frontier="Lifo()").partition("def solve")
    first = "def one" + rest.partition("MAZE =")[0]
    second = first.replace("def one", "def two").replace("Lifo()", "QueueFrontier()")
    classes = classes.replace("Queue(", "QueueFrontier(").replace("Stack(", "Lifo(")
    source = (classes + first + second).replace("waiting.take()", "waiting.remove()")
    report = check(cli, write(source.replace("def take", "def remove"), "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")


def test_a_notebooks_earlier_exercise_is_graded_though_the_next_takes_its_name(cli, write):
    exercises = [program(f"route = waiting.pop({end})") for end in ("0", "")]
    exercises[0] = exercises[0].replace("return route", "return True")  # so the next says more
    cells = [{"cell_type": "code", "source": each} for each in exercises]
    report = check(cli, write(json.dumps({"cells": cells}), "a.ipynb"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")
    assert any("the one on line 17 is followed" in each for each in report["assumed"])
