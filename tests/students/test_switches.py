"""One search that can be any of several is graded, and shown, as the one that is expected."""

import json
import shlex

import pytest

from tests.students.test_as_handed_in import codes
from tests.students.test_broken_solvers import check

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
        row, col = route[-1]
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                waiting.append([*route, (r, c)])

MAZE = [[0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 0, 1, 1, 0], [0, 0, 0, 0, 0]]
print(solve(MAZE, (0, 0), (4, 4){argument}))
"""


def program(take, *, given=None, setting="", frontier="[]"):
    """Its demo asks for a stack."""
    passed = {"parameter": ", how", "argument": f", {given}"} if given else {}
    parts = {"parameter": "", "argument": ""} | passed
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
