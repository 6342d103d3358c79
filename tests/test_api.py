import pickle
import subprocess
import sys

import pytest

import mazeviz
from mazeviz import Mark, Maze, Pop, Push
from mazeviz.model.frontiers import CALL_STACK, ROUTE_STACK
from mazeviz.solvers.table import SOLVERS
from tests.support import maze_of, transcript

ROOM = ("S...", "....", "...G")


def test_the_public_names():
    expected = ["Mark", "Maze", "Pop", "Push", "Skip", "Unmark", "load", "record", "show"]
    assert mazeviz.__all__ == expected


def test_importing_and_solving_load_no_window_or_export_library():
    code = "import sys, mazeviz.cli; mazeviz.cli.main(['solve', 'corridor']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mazeviz.cli.solve" in loaded
    assert not {"pygame", "PIL", "tqdm", "reportlab"} & set(loaded)


def test_a_maze_is_an_immutable_value():
    maze = maze_of(*ROOM)
    with pytest.raises(ValueError, match="read-only"):
        maze.cost[0, 1] = 0
    with pytest.raises(AttributeError):
        maze.start = (1, 1)
    assert maze == pickle.loads(pickle.dumps(maze)) != maze.replace(order="SEWN")
    assert maze.replace(order="swen").neighbors((1, 1)) == [(2, 1), (1, 0), (1, 2), (0, 1)]
    assert maze.neighbors((-1, 0)) == []


@pytest.mark.parametrize("cost", [[], [1, 1], [[1, 10]], [[1, -1]], [[1, 0.5]], [["a"]]])
def test_bad_costs_are_refused(cost):
    with pytest.raises(ValueError, match="2-D grid of whole numbers"):
        Maze(cost, (0, 0), [(0, 0)])


@pytest.mark.parametrize("step", [-1, 999])
def test_a_step_outside_the_trace_is_an_error(step):
    with pytest.raises(IndexError):
        mazeviz.record(maze_of(*ROOM)).at(step)


# A copy of someone's events drops the values that tell a round or a side.
ONE_FRONTIER = [
    name
    for name, each in SOLVERS.items()
    if not (each.traits.has_rounds or each.frontier.has_sides)
]


@pytest.mark.parametrize("algo", ONE_FRONTIER)
def test_a_generators_frontier_is_inferred_from_its_pops(algo):
    def mine(maze):
        return (yield from SOLVERS[algo].search(maze))

    theirs, ours = (mazeviz.record(maze_of(*ROOM), each) for each in (mine, algo))
    # Events alone cannot tell a call stack from any other stack that holds the route.
    kind = ROUTE_STACK if ours.search.frontier is CALL_STACK else ours.search.frontier
    assert theirs.search.frontier is kind
    assert all(theirs.at(step) == ours.at(step) for step in range(len(ours) + 1))
    assert theirs.path == ours.path


def test_a_wrong_generator_keeps_its_steps():
    def wrong(maze):
        yield Push((-1, 9))
        yield Mark((-1, 9))
        yield Pop((-1, 9))
        yield Pop((2, 2))

    trace = mazeviz.record(maze_of(*ROOM), wrong)
    assert (trace.outcome, transcript(trace)) == ("crashed", "push-19 mark-19 pop-19")
    assert "popped (2, 2)" in str(trace.ending.problem)


@pytest.mark.parametrize(
    ("ending", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "push", "not an event")]
)
def test_a_generator_that_fails_is_recorded_as_crashed(ending, cause):
    def failing(maze):
        yield Push(maze.start)
        yield ending()

    trace = mazeviz.record(maze_of(*ROOM), failing)
    assert (trace.outcome, len(trace)) == ("crashed", 1)
    assert cause in str(trace.ending.problem)
