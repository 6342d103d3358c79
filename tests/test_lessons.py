"""Each note's claims, run. A lesson with no function here fails, and so does an untested figure."""

import re
from itertools import pairwise, permutations

import pytest

import mazeviz
from mazeviz import Pop, Push, Skip
from mazeviz.bundled import LESSONS
from tests.support import transcript


def states(trace):
    return [trace.at(step) for step in range(1, len(trace) + 1)]


def cells(trace, kind):
    return [state.event.cell for state in states(trace) if isinstance(state.event, kind)]


# Each returns the figures that its note must quote, in order.
def a_fork_and_a_loop(run):
    return [run("bfs").max_frontier, run("bfs").moves, run("dfs").moves]


def recursion(run):
    trace = run("dfs-recursive")
    last_return = [state for state in states(trace) if isinstance(state.event, Pop)][-1]
    assert len(trace.maze.neighbors(last_return.current)) == 3
    assert last_return.next_direction(0) == "E"
    return [len(cells(trace, Pop))]


def two_dead_ends(run):
    trace = run("backtrack")
    assert trace.last.marked == set(trace.path)
    assert len(trace) <= 60
    return [sum(len(trace.maze.neighbors(cell)) == 1 for cell in cells(trace, Pop)), len(trace)]


def corridor(run):
    bfs, dfs = run("bfs"), run("dfs")
    assert transcript(bfs) == " ".join(f"mark{r}{c} push{r}{c} pop{r}{c}" for r, c in bfs.path)
    assert bfs.max_frontier == 1
    assert dfs.at(len(dfs)).frontier == dfs.path[::-1]
    return []


def dead_end(run):
    dfs = run("dfs")
    assert cells(dfs, Push)[2:4] == [(3, 3), (2, 3)]
    for state in states(dfs)[1:]:
        stack = state.frontier
        assert stack[-1] == dfs.maze.start
        assert all(a in dfs.maze.neighbors(b) for a, b in pairwise(stack))
    assert [row < 3 for row, _ in cells(run("bfs"), Pop)[3:]] == [True, False] * 4
    return [len(cells(dfs, Pop))]


def two_ways_round(run):
    bfs, dfs = run("bfs"), run("dfs")
    for state in states(bfs):
        distances = [entry.depth for entry in state.entries]
        assert distances == sorted(distances)
        assert len(set(distances)) <= 2
    assert dfs.path[1] == (1, 2)
    return [bfs.moves, dfs.moves]


def python_tutorial(run):
    dfs = run("dfs")
    assert cells(dfs, Push)[1] == (2, 1)
    assert cells(dfs, Pop) == [(3, 1), (2, 1)]
    return [dfs.moves]


def java_tutorial(run):
    assert cells(run("backtrack"), Pop) == []
    return [run("backtrack").moves]


def open_room(run):
    distances = [abs(row - 3) + abs(col - 2) for row, col in cells(run("bfs"), Pop)]
    assert distances == sorted(distances)
    assert {(1, 2), (1, 7), (5, 7), (5, 6)} <= set(run("dfs").path)
    return [run("bfs").moves, run("dfs").moves]


def dfs_gets_lucky(run):
    bfs, dfs = run("bfs"), run("dfs")
    assert cells(dfs, Push) == dfs.path
    assert bfs.moves == dfs.moves
    return [dfs.expanded, bfs.expanded]


def no_route(run):
    bfs, dfs = run("bfs"), run("dfs")
    assert bfs.outcome == dfs.outcome == "no-route"
    assert bfs.at(len(bfs)).frontier == []
    assert bfs.expanded == dfs.expanded
    return [bfs.expanded]


def thin_walls(run):
    maze = run("bfs").maze
    doors = sum(len(maze.neighbors((r, c))) for r in range(maze.rows) for c in range(maze.cols))
    assert doors == 2 * (maze.cost.size - 1)
    assert run("bfs").path == run("dfs").path == run("backtrack").path
    assert run("bfs").expanded != run("dfs").expanded
    return [run("bfs").moves]


def backtracking_explodes(run):
    backtrack = run("backtrack")
    assert backtrack.at(len(backtrack) - 6).frontier == [backtrack.maze.start]
    assert len(backtrack) > 400_000
    assert len(run("dfs")) < 100
    return [400_000, 100]


def stack_swap_is_not_dfs(run):
    popped = cells(run("stack-swap"), Pop)
    assert popped[-2:] == [(1, 3), (3, 3)]
    assert (1, 2) not in popped
    assert (1, 2) in run("stack-swap").at(4).marked
    for order in map("".join, permutations("NESW")):
        visited = cells(run("dfs", order=order), Push)
        assert (1, 3) not in visited or (1, 2) in visited
    return []


def fewest_is_not_cheapest(run):
    return [figure for algo in ("dijkstra", "bfs") for figure in (run(algo).moves, run(algo).cost)]


def greedy_is_fooled(run):
    assert run("astar").moves == run("bfs").moves
    return [run("greedy").moves, run("astar").moves]


def a_star_saves_work(run):
    assert run("astar").cost == run("dijkstra").cost
    return [run("astar").expanded, run("dijkstra").expanded]


def an_out_of_date_entry(run):
    astar = run("astar")
    assert any(state.frontier.count((2, 3)) == 2 for state in states(astar))
    return [state.step for state in states(astar) if state.event == Skip((2, 3))]


def a_large_maze(run):
    assert run("dfs").expanded < run("bfs").expanded
    return [run("bfs").moves, run("dfs").moves]


def two_trees(run):
    wide, deep = run("bfs").tree, run("dfs").tree
    assert wide.leaves > wide.levels and deep.leaves <= 2
    assert set(cells(run("bfs"), Push)) == set(cells(run("dfs"), Push))
    return [wide.levels - 1, deep.levels - 1, len(wide.places)]


def deepening(run):
    rounds, bfs = run("iddfs"), run("bfs")
    reached = {}
    for state in states(rounds):
        if isinstance(state.event, Push):
            reached.setdefault(state.limit, set()).add(state.event.cell)
    assert all(a < b for a, b in pairwise(list(reached.values())[:-1]))
    assert rounds.moves == bfs.moves
    return [rounds.expanded, bfs.expanded, bfs.max_frontier, rounds.max_frontier]


def meeting_in_the_middle(run):
    assert run("bi-bfs").moves == run("bfs").moves
    return [run("bi-bfs").expanded, run("bfs").expanded, run("bfs").moves]


def ties_in_an_open_room(run):
    astar = run("astar")
    (f,) = {state.event.priority for state in states(astar) if isinstance(state.event, Push)}
    assert astar.expanded == run("dijkstra").expanded == astar.maze.cost.sum()
    return [f, astar.expanded, run("astar", ties=astar.maze.header["vs-ties"]).expanded]


def quick_and_wrong(run):
    quick = run("astar")
    right = run("astar", weight=quick.maze.header["vs-weight"])
    assert right.cost == run("dijkstra").cost == quick.ending.cheapest
    return [quick.maze.weight, quick.expanded, quick.cost, right.expanded, right.cost]


def figures(note):
    """The numbers in a note, less the keys that it tells the reader to press."""
    text = re.sub(r"(?i)(press|按) ?\d|\(\d+, \d+\)", "", note)
    return [int(figure.replace(",", "")) for figure in re.findall(r"\d+(?:,\d{3})*", text)]


@pytest.mark.parametrize("path", sorted(LESSONS.iterdir()), ids=lambda path: path.stem)
def test_every_claim_of_a_note_holds(path):
    maze = mazeviz.load(path)
    claims = globals()[path.stem.partition("-")[2].replace("-", "_")]
    expected = claims(lambda algo, **rules: mazeviz.record(maze, algo, **rules))
    notes = [text for key, text in maze.header.items() if key.startswith("note")]
    assert notes
    assert [figures(note) for note in notes] == [expected] * len(notes)
    assert maze.header["title"]
    assert not maze.assumed
