"""Reading a table of distances, which is all the answer that some searches give."""

from numbers import Real
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.students.following.lens import Axes


def moves_in_table(table: Any, maze: Maze, axes: Axes) -> int | None:
    """How far its numbers count down from the goal to the start.

    So neither the number that it begins with matters, nor the one that it has for "not reached".
    """
    if not isinstance(table, list | dict | np.ndarray):
        return None
    cell, moves = maze.goals[0], 1
    while (number := _number_at(table, axes.pair(cell))) is not None:
        around = list(maze.neighbors(cell))
        if maze.start in around:
            return moves
        nearer = [each for each in around if _number_at(table, axes.pair(each)) == number - 1]
        if not nearer:
            break
        cell, moves = nearer[0], moves + 1
    return None


def _number_at(table: Any, pair: Cell) -> float | None:
    try:
        value = table.get(pair) if isinstance(table, dict) else table[pair[0]][pair[1]]
        number = float(value) if isinstance(value, Real) else None
    except (LookupError, TypeError, OverflowError):
        return None
    # One less than a huge number is the same number, and would count down for ever.
    return None if number is None or number - 1 == number else number
