"""The mazes that a program can take. A battery keeps within them, and so does the window."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazeviz.formats.regions import border_of
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.wording import Message

CORNERS, INNER_CORNERS = ((0, 0), (-1, -1)), ((1, 1), (-2, -2))
GAPS = (0, 1), (-1, -2)  # in an outer wall, for a search that takes any edge to be the way out


class Placed(NamedTuple):
    maze: Maze
    shift: Cell  # from a cell of the user's maze to the same cell in this one


@dataclass(frozen=True)
class Task:
    """An endpoint that is not None is fixed. A negative number counts from the far side."""

    start: Cell | None = None
    goal: Cell | None = None
    shape: tuple[int, int] | None = None
    square: bool = False
    walled: bool = False  # it is only tried on mazes with an outer wall
    promised_route: bool = False  # it is only judged on mazes that have a route

    def fits(self, maze: Maze) -> bool:
        shape = maze.rows, maze.cols
        return (
            self.shape in (None, shape)
            and (not self.square or maze.rows == maze.cols)
            and (self.start is None or cell_at(self.start, shape) == maze.start)
            and (self.goal is None or cell_at(self.goal, shape) == maze.goals[0])
        )

    def place(self, maze: Maze) -> Placed | None:
        """The same maze made to fit, by adding or cutting nothing but wall."""
        if self.fits(maze):
            return Placed(maze, (0, 0))
        if maze.passages is not None:
            return None
        fixed = [(a, b) for a, b in ((self.start, maze.start), (self.goal, maze.goals[0])) if a]
        shift, size = [], []
        for axis, side in enumerate(maze.cost.shape):
            shift.append(next((at[axis] - cell[axis] for at, cell in fixed if at[axis] >= 0), 0))
            far = (cell[axis] + shift[axis] - at[axis] for at, cell in fixed if at[axis] < 0)
            size.append(self.shape[axis] if self.shape else next(far, side + shift[axis]))
        size = [max(size)] * 2 if self.square else size
        floor = np.argwhere(maze.cost) + shift
        if floor.min() < 0 or (floor >= size).any():
            return None
        cost = np.zeros(size, np.uint8)
        cost[floor[:, 0], floor[:, 1]] = maze.cost[maze.cost > 0]
        start, goal = ((row + shift[0], col + shift[1]) for row, col in (maze.start, maze.goals[0]))
        moved = Maze(cost, start, (goal,))
        if self.walled and _openings(moved) > max(2, _openings(maze)):
            return None  # a search for any way out would take a new opening for the goal
        return Placed(moved, (shift[0], shift[1])) if self.fits(moved) else None

    def misses_its_wall(self, maze: Maze) -> bool:
        return self.walled and _openings(maze) > 2

    def limits(self) -> list[Message]:
        found = []
        if (self.start, self.goal) in (CORNERS, INNER_CORNERS):
            found.append(Message("task.corners" if self.start == (0, 0) else "task.inner-corners"))
        else:
            for key, cell in (("task.start", self.start), ("task.goal", self.goal)):
                if cell:
                    found.append(Message(key, cell=_as_code(cell)))
        if self.shape:
            found.append(Message("task.shape", rows=self.shape[0], cols=self.shape[1]))
        elif self.square:
            found.append(Message("task.square"))
        return found


def _openings(maze: Maze) -> int:
    return int(np.count_nonzero(border_of(maze.cost)))


def _as_code(fixed: Cell) -> str:
    sides = zip(fixed, ("rows", "cols"), strict=True)
    return "({}, {})".format(*(at if at >= 0 else f"{side} - {-at}" for at, side in sides))


def cell_at(fixed: Cell, shape: tuple[int, int]) -> Cell:
    return fixed[0] % shape[0], fixed[1] % shape[1]


def from_nearest_corner(cell: Cell, shape: tuple[int, int]) -> Cell:
    row, col = (at - side if 2 * at >= side else at for at, side in zip(cell, shape, strict=True))
    return row, col
