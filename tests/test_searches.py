from itertools import count
from random import Random

import networkx as nx
import numpy as np
import pytest

import mazeviz
from mazeviz import Mark, Maze, Pop, Push, Skip, Unmark
from mazeviz.model.frontiers import (
    QUEUE,
)
from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.comparison import Comparison
from mazeviz.teaching.narration import narrate
from mazeviz.trace.event_stream import EventStream, LinePlace
from mazeviz.trace.recorder import Recorder
from mazeviz.trace.search_info import SearchInfo
from tests.support import graph_of, is_exponential, maze_of, random_maze, transcript

SEEDS = range(60)
FORK = (".S", "G#")  # west is the only way out; then south is the goal
DEAD_END = ("GS.",)


@pytest.mark.parametrize(
    ("algo", "rows", "expected"),
    [
        ("bfs", DEAD_END, "mark01 push01 pop01 mark02 push02 mark00 push00 pop02 pop00"),
        ("dfs", DEAD_END, "mark01 push01 mark02 push02 pop02 mark00 push00"),
        ("backtrack", DEAD_END, "mark01 push01 mark02 push02 pop02 unmark02 mark00 push00"),
        ("bfs", FORK, "mark01 push01 pop01 mark00 push00 pop00 mark10 push10 pop10"),
        (
            "dfs-stack",
            ("S.#G", "..##"),
            "push00 pop00 mark00 push10 push01 pop01 mark01 push11 "
            "pop11 mark11 push10 pop10 mark10 pop10 skip10",
        ),
        ("dfs-stack", DEAD_END, "push01 pop01 mark01 push00 push02 pop02 mark02 pop00"),
        ("stack-swap", DEAD_END, "mark01 push01 pop01 mark02 push02 mark00 push00 pop00"),
        ("dijkstra", DEAD_END, "push01 pop01 mark01 push02 push00 pop02 mark02 pop00"),
        ("greedy", DEAD_END, "mark01 push01 pop01 mark02 push02 mark00 push00 pop00"),
        ("astar", DEAD_END, "push01 pop01 mark01 push02 push00 pop00"),
        ("bfs", ("S#G",), "mark00 push00 pop00"),
        ("dfs", ("S#G",), "mark00 push00 pop00"),
        ("backtrack", ("S#G",), "mark00 push00 pop00 unmark00"),
    ],
)
def test_whole_transcripts(algo, rows, expected):
    assert transcript(mazeviz.record(maze_of(*rows), algo)) == expected


@pytest.mark.parametrize("algo", SOLVERS)
def test_the_start_may_be_a_goal(algo):
    trace = mazeviz.record(Maze([[1, 1]], (0, 0), [(0, 0)]), algo)
    assert (trace.path, trace.moves, trace.cost, trace.expanded) == ([(0, 0)], 0, 0, 1)


def test_recursion_gives_the_events_of_dfs():
    for maze in map(random_maze, SEEDS):
        ours, theirs = (mazeviz.record(maze, algo) for algo in ("dfs-recursive", "dfs"))
        assert (transcript(ours), ours.path) == (transcript(theirs), theirs.path)


def test_recursion_stops_past_600_calls_and_says_why():
    deepest, deeper = (
        mazeviz.record(maze_of("S" + "." * n + "G"), "dfs-recursive") for n in (598, 599)
    )
    assert (deepest.moves, deeper.outcome, deeper.max_frontier) == (599, "stopped", 600)
    assert "why DFS keeps a stack of its own" in str(narrate(deeper.last))


@pytest.mark.parametrize(
    "algo",
    [name for name, each in SOLVERS.items() if not (each.traits.calls or each.traits.has_rounds)],
)
def test_a_corridor_of_100_000_cells(algo):
    assert mazeviz.record(maze_of("S" + "." * 99_998 + "G"), algo).moves == 99_999


@pytest.mark.parametrize("algo", SOLVERS)
@pytest.mark.parametrize("diagonal", [False, True])
def test_every_route_is_legal_and_none_is_missed(algo, diagonal):
    for seed in SEEDS:
        maze = random_maze(seed, largest=4 if is_exponential(algo) else 9, diagonal=diagonal)
        trace, graph = mazeviz.record(maze, algo), graph_of(maze)
        if nx.has_path(graph, maze.start, maze.goals[0]):
            assert nx.is_simple_path(graph, trace.path)
            assert (trace.path[0], trace.path[-1]) == (maze.start, maze.goals[0])
            assert trace.cost == pytest.approx(nx.path_weight(graph, trace.path, "weight"))
            last = trace.at(len(trace))
            assert last.meeting or last.current == last.event.cell == maze.goals[0]
            assert last.meeting or trace.at(len(trace) - 1).current != maze.goals[0]
        else:
            assert (trace.outcome, trace.path, trace.cost) == ("no-route", None, None)


def test_bfs_is_shortest():
    for maze in map(random_maze, SEEDS):
        distances = nx.shortest_path_length(graph_of(maze), maze.start)
        assert mazeviz.record(maze, "bfs").moves == distances.get(maze.goals[0])


def test_dfs_visits_in_true_depth_first_order():
    for maze in map(random_maze, SEEDS):
        trace = mazeviz.record(maze, "dfs")
        events = (trace.event(step) for step in range(1, len(trace) + 1))
        visited = [event.cell for event in events if isinstance(event, Push)]
        expected = list(nx.dfs_preorder_nodes(graph_of(maze), maze.start))
        assert visited == expected[: len(visited)]
        assert visited[-1] in maze.goals or visited == expected


def replay(events, kind):
    """The frontier, marks, current cell and largest frontier after each event, the slow way."""

    def due(push):
        return push.values["turn"] if kind.has_sides else push.priority or 0

    waiting, marked, current, largest = [], set(), None, 0
    for event in events:
        match event:
            case Push() if kind.newest_first:
                waiting.insert(0, event)
            case Push():
                waiting = sorted([*waiting, event], key=due)
            case Pop():
                current = waiting.pop(0).cell
                assert current == event.cell
            case Mark():
                marked.add(event.cell)
            case Unmark():
                marked.remove(event.cell)
        cells, largest = [push.cell for push in waiting], max(largest, len(waiting))
        if kind.top_is_current:
            current = cells[0] if cells else None
        yield event, cells, set(marked), current, largest


@pytest.mark.parametrize("algo", SOLVERS)
def test_the_state_at_any_step_equals_a_replay(algo, monkeypatch):
    monkeypatch.setattr("mazeviz.trace._arrays.layer._CLOSEST_KEYFRAMES", 7)
    monkeypatch.setattr("mazeviz.trace.recorder._LONG_SLICE", 11)
    for seed in range(20):
        maze = random_maze(seed, costs=True, largest=4 if is_exponential(algo) else 7)
        maze = maze.replace(diagonal=seed % 3 == 0 and not is_exponential(algo))
        trace, events = mazeviz.record(maze, algo), list(SOLVERS[algo].search(maze))
        expected = [(None, [], set(), None, 0), *replay(events, SOLVERS[algo].frontier)]
        assert len(trace) == len(events)
        for step in np.random.default_rng(seed).permutation(len(expected)).tolist():
            state = trace.at(step)
            actual = state.event, state.frontier, state.marked, state.current, state.max_frontier
            assert actual == expected[step]
        kinds = [type(event) for event in events]
        pops = kinds.count(Pop) - kinds.count(Skip)
        assert trace.expanded == (
            kinds.count(Push) if trace.search.frontier.top_is_current else pops
        )


def test_backtrack_entries_show_the_next_direction():
    trace = mazeviz.record(maze_of(*DEAD_END), "backtrack")
    states = [trace.at(step) for step in range(2, 8)]
    shown = [[state.next_direction(at) for at in range(len(state.entries))] for state in states]
    assert shown == [["N"], ["S"], ["N", "S"], ["S"], ["S"], [None]]


@pytest.mark.parametrize(("budget", "outcome"), [(0, "stopped"), (8, "stopped"), (9, "found")])
def test_the_budget_keeps_the_steps_so_far(budget, outcome):
    trace = mazeviz.record(maze_of(*DEAD_END), "bfs", max_steps=budget)
    assert (len(trace), trace.outcome) == (budget, outcome)


def test_the_default_budget_is_a_million_steps():
    room = maze_of(*["S......#G"] + [".......##"] * 6)
    trace = mazeviz.record(room, "backtrack")
    assert (len(trace), trace.outcome) == (1_000_000, "stopped")


def test_dfs_stack_visits_in_the_order_of_dfs():
    for maze in map(random_maze, SEEDS):
        pair = Comparison(mazeviz.record(maze, "dfs"), mazeviz.record(maze, "dfs-stack"))
        assert pair.first_difference() is None
        assert pair.left.path == pair.right.path


@pytest.mark.parametrize("algo", ["dijkstra", "astar"])
@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("goals", [1, 3, 12])
def test_the_cheapest_route_to_the_nearest_goal(algo, diagonal, goals):
    for seed in SEEDS:
        maze = random_maze(seed, costs=True, diagonal=diagonal)
        maze = maze.replace(goals=np.argwhere(maze.cost)[-goals:])
        costs = nx.shortest_path_length(graph_of(maze), maze.start, weight="weight")
        cheapest = min((costs[goal] for goal in maze.goals if goal in costs), default=None)
        assert mazeviz.record(maze, algo).cost == pytest.approx(cheapest)


def test_rounding_never_makes_an_equal_route_look_cheaper():
    room = Maze(np.ones((40, 40), int), (0, 0), [(39, 17)], diagonal=True)
    trace = mazeviz.record(room, "dijkstra")
    best = {}
    for event in map(trace.event, range(1, len(trace) + 1)):
        if isinstance(event, Push):
            assert event.priority < best.get(event.cell, np.inf) - 1e-6
            best[event.cell] = event.priority


@pytest.mark.parametrize("slice_steps", [1, 5, 1000])
def test_a_wrong_search_is_recorded_as_it_ran(slice_steps, monkeypatch):
    """Cells off the grid, cells that wait several times, and a pop of something absent."""
    monkeypatch.setattr("mazeviz.trace.recorder._LONG_SLICE", slice_steps)
    for seed in range(40):
        random, events, queue = Random(seed), [], []
        depths, depth_of = [], {}
        for _ in range(60):
            cell = random.randrange(-1, 2), random.randrange(3)
            if queue and random.random() < 0.4:
                cell, depth_of[cell] = queue.pop(0)
                events.append(Pop(cell))
            else:
                parent = random.choice(list(depth_of)) if depth_of else None
                is_beside_the_start = cell == (0, 1)
                depths.append(depth_of[parent] + 1 if parent else int(is_beside_the_start))
                depth_of[cell] = depths[-1]
                queue.append((cell, depths[-1]))
                events.append(Push(cell, parent))
        stream = [*events, Pop((7, 7)), Push((0, 0))]
        search = SearchInfo("wrong", QUEUE, source=None)
        stream = EventStream(search, iter(stream), LinePlace(count(1)))
        trace = Recorder(maze_of("S.G"), stream).finish()
        assert (trace.outcome, trace.ending.line, len(trace)) == ("crashed", 61, 60)
        assert [trace.event(step) for step in range(1, 61)] == events
        assert trace.at(60).frontier == [cell for cell, _ in queue]
        pushed = (trace.at(step).pushed_entry for step in range(1, 61))
        assert [entry.depth for entry in pushed if entry] == depths
