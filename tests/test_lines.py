"""Line by line, against what Python itself says ran."""

import inspect
import json
import sys
from pathlib import Path

import pytest

import mazeviz
from mazeviz.runs import start_run
from mazeviz.solvers.table import SOLVERS
from mazeviz.students.script import Script
from mazeviz.teaching.lines.guide import LineGuide
from mazeviz.teaching.narration import narrate
from mazeviz.trace.lines.values import value_of
from tests.support import is_exponential, maze_of, random_maze, transcript

STUDENTS = Path(__file__).parent / "students" / "solvers"
PRINTING = """\
def solve(grid, start, goal):
    waiting, seen = [(start, 0)], {start}
    while waiting:
        (y, x), moves = waiting.pop(0)
        print("at", y, x)
        if (y, x) == goal:
            return moves
        for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
            nx = x + dx
            ny = y + dy
            if not (0 <= ny < len(grid) and 0 <= nx < len(grid[0])): continue
            if grid[ny][nx] == 0 and (ny, nx) not in seen:
                seen.add((ny, nx))
                waiting.append(((ny, nx), moves + 1))
"""


def walk(maze, search):
    guide = LineGuide(start_run(maze, search, lines=True).finish())
    steps = range(len(guide.trace) + 1)
    return [guide.at(step, place) for step in steps for place in range(guide.count(step) + 1)]


def lines_that_run(search, maze):
    """Each line of the solver's own file, with the number of events before it."""
    file, found, events = inspect.getfile(search), [], []
    text = Path(file).read_text(encoding="utf-8").splitlines()

    def trace(frame, event, _):
        is_own = frame.f_code.co_filename == file and not frame.f_code.co_name.startswith("<")
        if is_own and event == "line" and not text[frame.f_lineno - 1].lstrip().startswith("yield"):
            found.append((len(events), frame.f_lineno))
        return trace

    sys.settrace(trace)
    try:
        for event in search(maze):
            events.append(event)
    finally:
        sys.settrace(None)
    return found


@pytest.mark.parametrize("algo", SOLVERS)
def test_every_line_that_runs_is_a_stop_and_the_steps_are_the_same(algo):
    for seed in range(6):
        maze = random_maze(seed, costs=True, largest=4 if is_exponential(algo) else 6)
        trace = start_run(maze, algo, lines=True).finish()
        stops = [(stop.step, stop.line) for stop in trace.stops.found if not stop.is_resumed]
        assert stops == lines_that_run(SOLVERS[algo].search, maze)
        assert transcript(trace) == transcript(mazeviz.record(maze, algo))
    assert mazeviz.record(maze, algo).stops is None


@pytest.mark.parametrize("algo", SOLVERS)
def test_every_reason_is_true(algo):
    findings = set()
    for seed in range(8):
        maze = random_maze(
            seed, costs=True, largest=4, diagonal=seed == 1 and not is_exponential(algo)
        )
        for state in walk(maze, algo):
            for _, cell, finding in state.looks:
                findings.add(finding)
                is_reachable = cell in maze.neighbors(state.current)
                assert {
                    "edge": not maze.contains(cell),
                    "wall": maze.contains(cell) and not is_reachable,
                    "marked": cell in state.marked,
                    "no-cheaper": cell in state.frontier,
                    "taken": cell in state.frontier,
                    "too-deep": len(state.entries) - 1 == state.limit,
                    "no-nearer": cell in state.marked
                    and state.latest_entry(cell) is not None
                    and state.latest_entry(cell).depth <= len(state.entries),
                    "trying": is_reachable,
                    "expanded": is_exponential(algo) and is_reachable,
                }[finding], (seed, state, finding)
    assert findings >= {"edge", "wall", "trying"} and findings & {"marked", "no-nearer"}


def test_the_tutorials_sentence():
    sentences = [
        str(state.sentence) for state in walk(maze_of("###", "S.#", "#G#", order="NWSE"), "dfs")
    ]
    assert "Neighbours: north is a wall; west is marked; south, (2, 1), is tried next." in sentences


def test_a_students_lines_values_prints_and_answer(write):
    states = walk(maze_of("S.#", "#.G"), Script(write(PRINTING, "mine.py")))
    first_print = next(at for at, state in enumerate(states) if state.output)
    assert (states[first_print].line, states[first_print].output) == (5, "at 0 0\n")
    assert states[first_print].current == (0, 0)
    assert "Neighbours: north is off the grid; east was pushed; south is a wall." in [
        str(state.sentence) for state in states
    ]
    lit = [
        each for state in states if state.line == 10 for each in state.variables if each.is_changed
    ]
    assert {each.name for each in lit} == {"ny"}
    assert [each.cell for each in lit[:4]] == [(-1, 0), (0, 1), (1, 0), (0, -1)]
    assert [bool(state.ending) for state in states[-2:]] == [False, True]
    assert (str(narrate(states[-1])), states[-1].variables[0][:2]) == (
        "It returned 3.",
        ("return", "3"),
    )


@pytest.mark.parametrize("file", ["dfs_recursive_globals.py", "bfs_events.py", "bfs_points.py"])
@pytest.mark.parametrize("lesson", ["dead-end", "thin-walls"])
def test_a_students_steps_do_not_change(file, lesson):
    maze, script = mazeviz.load(lesson), Script(STUDENTS / file)
    states, plain = walk(maze, script), start_run(maze, script).finish()
    events = [state.event for state in states if state.is_step][1:]
    assert events == [plain.event(step) for step in range(1, len(plain) + 1)]
    assert len(states) > 2 * len(plain) > 0
    assert (plain.search.frontier.name == "calls") == ("recursive" in file)


def test_jsonl_has_the_lines_between_the_steps(cli):
    def rows(*flags):
        return list(
            map(json.loads, cli("trace", "corridor", "--format=jsonl", *flags).out.splitlines())
        )

    mixed = rows("--lines")
    assert [row for row in mixed if row["event"] != "line"] == rows()
    assert [row["step"] for row in mixed] == sorted(row["step"] for row in mixed)
    test = next(row for row in mixed if row.get("line") == 21)
    assert (test["step"], test["vars"]["cell"], test["vars"]["near"]) == (3, "(1, 1)", "(1, 2)")
    replayed = cli("solve", "corridor", "--events=-", stdin="\n".join(map(json.dumps, mixed)))
    assert "21 steps" in replayed.out
    assert "needs --format jsonl" in cli("trace", "corridor", "--lines").err


def test_a_long_run_keeps_its_first_lines_and_says_so(cli, monkeypatch):
    monkeypatch.setattr("mazeviz.trace.lines.stops.MOST_STOPS", 30)
    _, out, err = cli("trace", "open-room", "--format=jsonl", "--lines")
    assert (out.count('"event": "line"'), out.count("\n"), "Only the first" in err) == (
        30,
        104,
        True,
    )


def test_a_value_is_short_and_runs_none_of_the_programs_code():
    class Node:
        def __init__(self):
            self.at, self.parent = (1, 2), self

        def __repr__(self):
            raise AssertionError

    assert value_of(Node())[:2] == ("Node(at=(1, 2), parent=Node(…))", (1, 2))
    assert value_of(list(range(10**5))).text == "[0, 1, …, 99999]"
    assert len(value_of("x" * 999).text) == 60
