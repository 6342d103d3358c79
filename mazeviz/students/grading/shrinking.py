"""Making a failing maze small, while it still fails in the same way."""

from collections.abc import Callable, Iterator

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.students.grading.faults import Finding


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
    ends = maze.start, maze.goals[0]
    walled = not (maze.cost[[0, -1]].any() or maze.cost[:, [0, -1]].any())
    for axis in (0, 1):
        for line in (
            range(walled, maze.cost.shape[axis] - walled) if maze.cost.shape[axis] > 2 else ()
        ):
            if all(cell[axis] != line for cell in ends):
                start, goal = (
                    (row - (axis == 0 and row > line), col - (axis == 1 and col > line))
                    for row, col in ends
                )
                yield Maze(np.delete(maze.cost, line, axis), start, (goal,))
    for row, col in np.argwhere(maze.cost).tolist():
        if (row, col) not in ends:
            cost = maze.cost.copy()
            cost[row, col] = 0
            yield maze.replace(cost=cost)
