"""What these two searches promise beyond the contract that all of them keep."""

import networkx as nx
import numpy as np
import pytest

import mazeviz
from mazeviz import Mark, Maze, Pop, Push
from mazeviz.teaching.narration import narrate
from mazeviz.teaching.quiz import next_question
from mazeviz.teaching.trace_table import table_rows
from tests.support import graph_of, maze_of, random_maze, transcript

BOTH = ["iddfs", "bi-bfs"]


def states(trace):
    return map(trace.at, range(1, len(trace) + 1))


@pytest.mark.parametrize(
    ("lesson", "figures"),
    [("open-room", [61, 10]), ("no-route", [105, 27]), ("a-star-saves-work", [1844, 96])],
)
def test_figures(lesson, figures):
    assert [mazeviz.record(mazeviz.load(lesson), algo).expanded for algo in BOTH] == figures


def test_whole_transcripts():
    assert transcript(mazeviz.record(maze_of(".SG", order="WENS"), "iddfs")) == (
        "mark01 push01 pop01 unmark01 mark01 push01 mark00 push00 pop00 mark02 push02"
    )
    assert transcript(mazeviz.record(maze_of("S..G"), "bi-bfs")) == (
        "mark00 push00 mark03 push03 pop00 mark01 push01 pop03 mark02 push02 pop01"
    )


@pytest.mark.parametrize("algo", BOTH)
@pytest.mark.parametrize("goals", [1, 3])
def test_the_fewest_moves_to_the_nearest_goal(algo, goals):
    for seed in range(80):
        maze = random_maze(seed, costs=True, diagonal=seed % 3 == 0, cut_corners=seed % 2 == 0)
        maze = maze.replace(goals=np.argwhere(maze.cost)[-goals:])
        moves, trace = (
            nx.shortest_path_length(graph_of(maze), maze.start),
            mazeviz.record(maze, algo),
        )
        assert trace.moves == min(
            (moves[each] for each in maze.goals if each in moves), default=None
        )
        assert trace.path is None or nx.is_simple_path(graph_of(maze), trace.path)


def test_each_round_begins_on_a_clean_grid_and_keeps_to_its_limit():
    limits = []
    for state in states(mazeviz.record(mazeviz.load("no-route"), "iddfs")):
        if state.event == Mark(state.maze.start):
            assert np.count_nonzero(state.flags) == 1
        elif isinstance(state.event, Push):
            assert len(state.entries) <= state.limit + 1
            limits += [] if state.event.parent else [state.limit]
    assert limits == list(range(len(limits))) and len(limits) > 3
    assert "reached no more cells than the one before" in str(narrate(state))


def test_each_side_counts_from_its_own_end_and_they_meet():
    for maze in map(random_maze, range(40)):
        trace, graph = mazeviz.record(maze, "bi-bfs"), graph_of(maze)
        moves = [nx.shortest_path_length(graph, end) for end in (maze.start, maze.goals[0])]
        for entry in filter(None, (state.pushed_entry for state in states(trace))):
            assert entry.depth == moves[entry.side][entry.cell]
        if trace.path:
            here, there = map(trace.last.latest_entry, trace.last.meeting)
            assert (here.side + there.side, here.depth + 1 + there.depth) == (1, trace.moves)


def test_sentences_and_table():
    rounds = mazeviz.record(Maze(np.ones((3, 3), int), (0, 0), [(2, 2)]), "iddfs")
    sentences = " ".join(str(narrate(state)) for state in states(rounds))
    assert (
        "(1, 0) was entered earlier in this round, but the way from (0, 0) is shorter" in sentences
    )
    assert "(0, 1) is at the limit of 1" in sentences
    ends = mazeviz.record(maze_of("S..G"), "bi-bfs")
    assert "(0, 2) joins the back of the goal's queue, 1 move from the goal" in str(
        narrate(ends.at(10))
    )
    assert "The other side has marked (0, 2), a neighbour of (0, 1)" in str(narrate(ends.last))
    assert list(table_rows(ends))[6].frontier == "(0,3)G (0,1)S"


@pytest.mark.parametrize("algo", BOTH)
def test_every_reason_that_the_quiz_gives_is_true(algo):
    seen = set()
    for seed in range(12):
        trace, step = mazeviz.record(random_maze(seed, largest=5), algo), 0
        while question := next_question(trace, step):
            before, step = question.before, question.step
            is_pop = isinstance(question.event, Pop)
            for cell in before.frontier if is_pop else trace.maze.neighbors(before.current):
                mistake, entry = question.mistake(cell), before.latest_entry(cell)
                is_as_near = cell in before.marked and entry.depth <= len(before.entries)
                seen.add(mistake)
                if is_pop:
                    assert (mistake == "other-side") == (entry.side != before.entries[0].side)
                elif algo == "iddfs":
                    assert (mistake == "no-nearer") == is_as_near
    assert seen >= {"not-yet", "no-nearer" if algo == "iddfs" else "other-side"}
