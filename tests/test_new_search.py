"""Searches added as docs/architecture.md says: a function, a row and a name, and nothing else."""

from collections import deque

import pytest

import mazeviz
from mazeviz import Mark, Pop, Push
from mazeviz.model.frontiers import PRIORITY_QUEUE, ROUTE_STACK, FrontierKind
from mazeviz.model.traits import Traits
from mazeviz.solvers.table import SOLVERS, Solver
from mazeviz.teaching.listing import listing
from mazeviz.teaching.quiz import next_question
from mazeviz.teaching.trace_table import cell_text, table_rows
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.panels import side
from mazeviz.wording import catalog
from tests.screen import Screen
from tests.support import maze_of


def from_both_ends(maze):
    queues, sides = [deque(), deque()], {}
    for end, cell in enumerate((maze.start, maze.goals[0])):
        sides[cell] = end
        yield Mark(cell)
        queues[end].append(cell)
        yield Push(cell, values={"turn": end})
    turn = 0
    while queue := queues[turn % 2]:
        for _ in range(len(queue)):
            cell = queue.popleft()
            yield Pop(cell)
            for near in maze.neighbors(cell):
                if near not in sides:
                    sides[near] = turn % 2
                    yield Mark(near)
                    queue.append(near)
                    yield Push(near, cell, values={"turn": turn + 2})
                elif sides[near] != turn % 2:
                    return
        turn += 1


def descend(maze):
    return (yield from enter(maze, [], maze.start))


def enter(maze, stack, cell):
    stack.append(cell)
    yield Push(cell, stack[-2] if len(stack) > 1 else None)
    for near in maze.neighbors(cell):
        if near not in stack:
            yield from enter(maze, stack, near)
    stack.pop()
    yield Pop(cell)


def with_values(maze):
    for g in (1, 0.1, 2**40 + 1):
        yield Push(maze.start, None, 7, {"g": g})


@pytest.fixture
def add(monkeypatch):
    def add(search, *row):
        monkeypatch.setitem(SOLVERS, "new", Solver("new", search, *row))
        for form in ("short", "long"):
            monkeypatch.setitem(catalog("en"), f"new.{form}", "New")

    return add


def test_a_frontier_of_a_new_kind_is_in_the_right_order_in_every_view(add):
    add(from_both_ends, FrontierKind("queue", lowest_first=("turn",)))
    trace = mazeviz.record(mazeviz.load("open-room"), "new")
    rows, screen = list(table_rows(trace)), Screen("open-room", algo="new")
    pops = [step for step in range(1, len(trace) + 1) if isinstance(trace.event(step), Pop)]
    assert len(pops) == 10
    for step in pops:
        cell = trace.event(step).cell
        assert trace.at(step - 1).frontier[0] == cell
        assert rows[step - 2].frontier.startswith(cell_text(cell))
        assert next_question(trace, step - 1).mistake(cell) is None
        screen.session.playback.seek(step - 1)
        assert screen.entries()[0 if step == pops[0] else 1] == cell


def test_the_lit_line_follows_yield_from(add):
    add(descend, ROUTE_STACK)
    trace = mazeviz.record(maze_of("S.#G"), "new")
    code = listing(trace.search.source(), whole_file=False)
    lit = [code.lines[code.lit(trace.at(step).line)].text.strip() for step in range(1, 5)]
    assert lit == ["stack.append(cell)"] * 2 + ["stack.pop()"] * 2


def test_an_entry_holds_exactly_the_values_that_were_reported(add, monkeypatch):
    monkeypatch.setattr("mazeviz.trace.recorder._LONG_SLICE", 1)
    add(with_values, PRIORITY_QUEUE, Traits(("g", "f"), priority="f"))
    entries = mazeviz.record(maze_of("SG"), "new").last.entries
    assert [(each.values["g"], each.values["f"]) for each in entries] == [
        (1, 7),
        (0.1, 7),
        (2**40 + 1, 7),
    ]


def test_a_new_side_panel_is_one_row(monkeypatch):
    def draw(canvas, rect, state):
        canvas.text(
            f"depth {state.current_entry.depth}", canvas.font(15), (0, 0, 0), center=rect.center
        )

    monkeypatch.setattr(
        side, "SIDE_PANELS", [*side.SIDE_PANELS, side.SidePanel(lambda *_: 40, draw)]
    )
    words = Screen("corridor", opening=Opening(step=9)).words()
    assert all(text in words for text in ("depth 2", "bfs.py", "What to watch for"))
