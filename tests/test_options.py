"""Heuristics, weights, ties and cut corners."""

import json
import math
from itertools import product

import networkx as nx
import numpy as np
import pytest

import mazeviz
from mazeviz import Mark, Maze, Pop, Push
from mazeviz.formats.writer import maze_text
from mazeviz.model.options import TIES
from mazeviz.teaching.narration import narrate
from mazeviz.teaching.quiz import next_question
from mazeviz.teaching.trace_table import cell_text, table_rows
from tests.support import graph_of, maze_of, random_maze, read

DISTANCES = {
    "manhattan": lambda a, b: a + b,
    "octile": lambda a, b: max(a, b) + (math.sqrt(2) - 1) * min(a, b),
    "euclidean": math.hypot,
    "chebyshev": max,
    "zero": lambda a, b: 0,
}


@pytest.mark.parametrize(
    ("options", "expanded"),
    [({}, 46), ({"ties": "nearest"}, 23), ({"heuristic": "chebyshev"}, 72), ({"weight": 2}, 20)],
)
def test_figures_by_argument_flag_and_header(cli, write, options, expanded):
    maze = mazeviz.load("a-star-saves-work")
    flags = [f"--{name}={value}" for name, value in options.items()]
    header = "".join(f"{name}: {value}\n" for name, value in options.items())
    results = [
        cli("solve", "a-star-saves-work", "--format=json", *flags),
        cli("solve", write(header + maze_text(maze)), "--format=json"),
    ]
    assert mazeviz.record(maze, "astar", **options).expanded == expanded
    assert [json.loads(each.out)["expanded"] for each in results] == [expanded] * 2


@pytest.mark.parametrize("heuristic", DISTANCES)
@pytest.mark.parametrize("goals", [1, 2, 300])
def test_the_estimate_is_the_distance_to_the_nearest_goal(heuristic, goals):
    cells = np.random.default_rng(goals).integers((50, 70), size=(goals, 2)).tolist()
    maze = Maze(np.ones((90, 70), int), (0, 0), cells, heuristic=heuristic)
    for row, col in product(range(0, 90, 7), range(0, 70, 5)):
        nearest = min(DISTANCES[heuristic](abs(row - r), abs(col - c)) for r, c in cells)
        assert maze.estimate((row, col)) == pytest.approx(nearest)


@pytest.mark.parametrize(("heuristic", "weight"), list(product(DISTANCES, (1, 1.5, 4))))
def test_it_says_when_it_overestimates_and_by_how_much_it_missed(heuristic, weight):
    for seed in range(40):
        maze = random_maze(seed, costs=seed % 3, diagonal=seed % 2, heuristic=heuristic)
        trace = mazeviz.record(maze, "astar", weight=weight, cut_corners=seed % 4 == 1)
        true = nx.shortest_path_length(graph_of(trace.maze), target=maze.goals[0], weight="weight")
        is_over = any(weight * maze.estimate(cell) > cost + 1e-6 for cell, cost in true.items())
        assert bool(trace.search.cautions) == is_over
        if maze.start in true:
            assert trace.ending.excess == pytest.approx(trace.cost - true[maze.start], abs=1e-5)
            assert ("more than the cheapest" in str(narrate(trace.last))) == (
                trace.ending.excess > 0
            )
        marked = set()
        for event in map(trace.event, range(1, len(trace) + 1)):
            assert not (isinstance(event, Push) and event.cell in marked)
            marked |= {event.cell} if isinstance(event, Mark) else set()


@pytest.mark.parametrize(("algo", "ties"), list(product(["dijkstra", "greedy", "astar"], TIES)))
def test_every_view_agrees_on_which_of_equals_leaves_first(algo, ties):
    for seed in range(12):
        maze = random_maze(seed, costs=seed % 2, ties=ties)
        trace, waiting = mazeviz.record(maze, algo), []
        rows = list(table_rows(trace))
        for step in range(1, len(trace) + 1):
            if isinstance(event := trace.event(step), Push):
                tie = {"oldest": 0, "newest": -step, "nearest": maze.estimate(event.cell)}[ties]
                waiting = sorted([*waiting, (event.priority, tie, step, event.cell)])
            elif isinstance(event, Pop):
                assert trace.at(step - 1).frontier == [each[-1] for each in waiting]
                assert rows[step - 2].frontier.startswith(cell_text(event.cell))
                assert waiting.pop(0)[-1] == event.cell


def test_the_quiz_names_the_rule_for_ties():
    question = next_question(mazeviz.record(maze_of("S.", "..", ".G", ties="newest"), "astar"), 5)
    assert "of equals the newest leaves first" in str(question.explain((0, 1)))


def test_a_cut_corner_needs_one_way_round():
    one_way, no_way = maze_of("S#", ".G", diagonal=True), maze_of("S#", "#G", diagonal=True)
    assert [mazeviz.record(one_way, cut_corners=cut).moves for cut in (False, True)] == [2, 1]
    assert mazeviz.record(no_way, cut_corners=True).outcome == "no-route"


def test_options_survive_a_save():
    maze = maze_of("S.G", heuristic="zero", weight=1.25, ties="newest", cut_corners=True)
    assert read(maze_text(maze)) == maze


def test_a_key_that_an_older_file_used_for_something_else_is_kept(cli, write):
    text = "weight: 20% of the mark\nties: none\nheuristic: ask\ncut-corners: never\n\nS.G\n"
    maze = read(text)
    assert (maze_text(maze), maze.options, maze.assumed) == (text, {}, ())
    assert "old-weight: 20% of the mark" in maze_text(maze.replace(weight=2))
    assert '"heuristic: ask" is not a value' in cli("solve", write(text), "--algo=astar").out


@pytest.mark.parametrize(
    "bad", [{"weight": -1}, {"weight": math.nan}, {"ties": "x"}, {"heuristic": 3}]
)
def test_a_bad_value_is_named(cli, bad):
    ((name, value),) = bad.items()
    with pytest.raises(ValueError, match=name):
        mazeviz.record(maze_of("S.G"), "astar", **bad)
    status, _, err = cli("solve", "corridor", f"--{name}={value}")
    assert (status, f"--{name}" in err) == (2, True)


def test_a_flag_with_no_effect_says_so(cli):
    assert "--weight makes no difference to bfs" in cli("solve", "corridor", "--weight=2").err
    assert "without --diagonal" in cli("trace", "corridor", "--cut-corners").err
    assert cli("solve", "corridor", "--algo=UCS", "--ties=newest").err == ""


def test_each_side_of_a_comparison_has_its_own(cli):
    flags = "--weight=2", "--vs=astar", "--vs-weight=1", "--format=json"
    result = json.loads(cli("solve", "a-star-saves-work", *flags).out)
    assert (result["expanded"], result["vs"]["expanded"]) == (20, 46)
    assert (result["cheapest"], "cheapest" in result["vs"]) == (12, False)
    assert cli("solve", "corridor", "--vs-weight=2").status == 2
