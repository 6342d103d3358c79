"""Making a failing maze small, while it still fails in the same way."""

from collections.abc import Callable, Iterator

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.students.grading.report import Finding


def shrink(finding: Finding, fails: Callable[[Maze], Finding | None], tries: int) -> Finding:
    """The limit is in tries and not in time, so that a report is the same on any machine."""
    shrunk = True
    while shrunk and finding.maze:
        shrunk = False
        for smaller in _smaller(finding.maze):
            tries -= 1
            if tries < 0:
                return finding
            found = fails(smaller)
            if found and found.maze and _size(found.maze) < _size(finding.maze or smaller):
                finding, shrunk = found, True
                break
    return finding


def _size(maze: Maze) -> tuple[int, int]:
    return maze.cost.size, int(np.count_nonzero(maze.cost))


def _smaller(maze: Maze) -> Iterator[Maze]:
    """With a row or a column less, and then with one more wall. An outer wall is kept."""
    ends = maze.start, maze.goals[0]
    for axis, side in enumerate(maze.cost.shape):
        rim = (
            1 if np.count_nonzero(maze.cost.take([0, -1], axis)) <= 2 and not maze.cost[0, 0] else 0
        )
        for line in range(rim, side - rim) if side > 2 else ():
            if all(cell[axis] != line for cell in ends):
                start, goal = (_without_line(cell, axis, line) for cell in ends)
                yield Maze(np.delete(maze.cost, line, axis), start, (goal,))
    for row, col in np.argwhere(maze.cost).tolist():
        if (row, col) not in ends:
            cost = maze.cost.copy()
            cost[row, col] = 0
            yield maze.replace(cost=cost)


def _without_line(cell: Cell, axis: int, line: int) -> Cell:
    row, col = (at - 1 if each == axis and at > line else at for each, at in enumerate(cell))
    return row, col
