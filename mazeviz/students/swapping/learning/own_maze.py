"""Working out a program's own maze, from its grid and from where its search went."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push
from mazeviz.model.maze import Maze
from mazeviz.students.following.containers import Op
from mazeviz.students.following.frontier_detection import (
    ALL_AXES,
    Axes,
    Lens,
    View,
    events_of,
    touches,
)
from mazeviz.students.spelling import Spelling
from mazeviz.students.swapping.guessing.spellings import START_MARKS, usual_wall
from mazeviz.students.swapping.learning.drawings import Drawing
from mazeviz.trace.inference import infer_frontier, with_parents

_NO_WALLS = Maze(np.ones((300, 300), np.uint8), (0, 0), ((299, 299),))
_MOST_GOALS = 3


@dataclass(frozen=True)
class Walk:
    """Where a search went, in the program's own numbers."""

    view: View
    first: Cell
    sources: frozenset[Cell]  # the cells that it went on from
    pushed: frozenset[Cell]
    last: tuple[Cell, ...]  # the last popped, and the last pushed


@dataclass(frozen=True)
class OwnMaze:
    maze: Maze
    spelling: Spelling
    axes: Axes
    is_goal_certain: bool  # a mark or a name says so, and not only where the search stopped


def walk_of(ops: list[Op], view: View) -> Walk:
    events = events_of(ops, Lens(view), _NO_WALLS).events
    pushes = [
        each for each in with_parents(events, infer_frontier(events)) if isinstance(each, Push)
    ]
    sources = {
        each.parent
        for each in pushes
        if each.parent and each.parent != each.cell and touches(each.parent, each.cell)
    }
    pops = [each.cell for each in events if isinstance(each, Pop)]
    return Walk(
        view,
        pushes[0].cell,
        frozenset(sources),
        frozenset(each.cell for each in pushes),
        (*pops[-1:], pushes[-1].cell),
    )


def own_mazes(
    drawing: Drawing, walk: Walk, named: list[Cell], told_goals: list[Cell]
) -> Iterator[OwnMaze]:
    """Each maze that this grid could be, if the search walked on its floor alone.

    `named` holds the pairs written in the program, and `told_goals` those that it calls its goal.
    """
    rows, cols = drawing.shape
    counts, symbol = (
        drawing.counts,
        {(r, c): drawing.cells[r][c] for r in range(rows) for c in range(cols)},
    )
    marks = [cell for cell in symbol if counts[symbol[cell]] == 1 and len(counts) > 2]
    for axes in ALL_AXES:
        first, sources = axes.cell(walk.first), {axes.cell(pair) for pair in walk.sources}
        if walk.view.way.first is None:  # moves, which are counted from the start
            first = next((cell for cell in marks if symbol[cell] in START_MARKS), first)
            sources = {(first[0] + row, first[1] + col) for row, col in walk.sources}
        walked = Counter(symbol.get(cell) for cell in sources - {first, *marks})
        walked = walked or Counter(
            symbol.get(cell) for cell in {*map(axes.cell, walk.last)} - {first, *marks}
        )
        if first not in symbol or not walked or None in walked:
            continue
        floor = walked.most_common(1)[0][0]
        others = [
            each
            for each, count in counts.most_common()
            if each not in walked and (count > 1 or not marks)
        ]
        if len(walked) > 1 and not others:
            continue
        wall = others[0] if others else usual_wall(floor)
        pushed = set(map(axes.cell, walk.pushed))
        met = set(map(symbol.get, pushed))
        floors = {*walked, *map(symbol.get, marks), *(() if wall in met else met)} - {wall}
        # Some searches begin by pushing the start's neighbours, and never the start.
        pairs = list(map(axes.cell, named))
        starts = [cell for cell in marks if symbol[cell] in START_MARKS]
        starts += [
            cell
            for cell in pairs
            if first not in pairs and cell not in pushed and symbol.get(cell) == floor
        ]
        start = (
            first
            if first in marks
            else next((cell for cell in starts if touches(cell, first)), first)
        )
        # A goal may be written as (x, y) though the frontier holds (y, x).
        by_name = [axes.cell(each) for pair in told_goals for each in (pair, pair[::-1])]
        by_name = [cell for cell in by_name if cell != (0, 0) or symbol[cell] != wall]  # a default
        told = [*(cell for cell in marks if cell != start), *by_name]
        written = [*told, *pairs, (rows - 1, cols - 1), (rows - 2, cols - 2)]
        last = list(map(axes.cell, walk.last))
        # A goal beside the start is reached whatever the walls, so no probe could refute it.
        guessed = [
            cell
            for cell in (*sorted(written, key=sources.__contains__), *last)
            if abs(cell[0] - start[0]) + abs(cell[1] - start[1]) > 2
            and symbol.keys().isdisjoint(by_name)
        ]
        goals = dict.fromkeys([*(cell for cell in last if cell in written), *told, *guessed])
        open_goals = [cell for cell in goals if cell != start and symbol.get(cell, wall) != wall]
        for goal in open_goals[:_MOST_GOALS]:
            cost = np.array(
                [[cell in floors for cell in row] for row in drawing.cells],
                np.uint8,
            )
            cost[start] = cost[goal] = 1
            start_mark, goal_mark = (_mark(symbol[cell], floor, wall) for cell in (start, goal))
            spelling = replace(
                drawing.form, wall=wall, floor=floor, start=start_mark, goal=goal_mark
            )
            yield OwnMaze(Maze(cost, start, (goal,)), spelling, axes, goal in told)


def _mark(symbol: Any, floor: Any, wall: Any) -> Any:
    return None if symbol in (floor, wall) else symbol
