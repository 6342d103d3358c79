"""Finding a route in whatever a solver returned."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import inf
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.students.following.entries import readings
from mazeviz.students.following.frontier_detection import touches


def is_refusal(result: Any) -> bool:
    """Whether `result` is one of the ways in which solvers say "no route"."""
    if isinstance(result, tuple) and result and not isinstance(result[0], int):
        return is_refusal(result[0])
    if isinstance(result, tuple) and result and result[0] is False:
        return True
    if isinstance(result, list | tuple | deque | dict | set | str | np.ndarray):
        return getattr(result, "ndim", 1) > 0 and len(result) == 0
    return (
        result is None
        or result is False
        or (isinstance(result, int | float) and result in (-1, inf))
    )


def first_fault(route: list[Cell], maze: Maze) -> tuple[str, Cell] | None:
    """What is first wrong with a route, and where. With diagonals, corners may be cut."""
    for cell in route:
        if not maze.is_open(cell):
            return "wall" if maze.contains(cell) else "off-grid", cell
    for cell, near in pairwise(route):
        cuts_corner = maze.diagonal and maze.passages is None and touches(cell, near)
        if near not in maze.neighbors(cell) and near != cell and not cuts_corner:
            return "jump", near
    if route[0] != maze.start or route[-1] not in maze.goals:
        return "ends", route[-1] if route[0] == maze.start else route[0]
    return None


def route_in(result: Any, maze: Maze, *, swapped: bool) -> list[Cell] | None:
    """The kindest reading: any member, either axis order, backwards, or without its endpoints."""
    members = [result]
    if isinstance(result, tuple | list | dict) and len(result) <= 6:
        members += result.values() if isinstance(result, dict) else result
    routes = [
        _completed([(col, row) for row, col in cells] if swap else cells, maze)
        for member in members
        for cells in _cell_lists(member, maze.start)
        for swap in (swapped, not swapped)
    ]
    legal = [route for route in routes if not first_fault(route, maze.replace(diagonal=True))]
    if legal:
        return min(legal, key=len)
    if any(isinstance(each, str) or is_refusal(each) for each in members[1:]):
        return None  # as in `return visited, None`
    # What does not begin at the start is some other list.
    return next((route for route in routes if route[0] == maze.start and len(route) > 2), None)


def _cell_lists(value: Any, start: Cell) -> Iterator[list[Cell]]:
    if (
        not isinstance(value, list | tuple | deque | str | np.ndarray)
        or not getattr(value, "ndim", 1)
        or not len(value)
    ):
        return
    if not isinstance(value, str) and all(_is_spelt_route(item) for item in value):
        yield from _cell_lists(min(value, key=len), start)  # every route, as in ["DDRR", "DRDR"]
        return
    if all(isinstance(item, str) and item for item in value):
        moves = accumulate(item[0].upper() for item in value)
        each = [readings(prefix, start) for prefix in moves] if len(value) < 3000 else [{}]
    else:
        each = [readings(item, start) if not _is_long(item) else {} for item in value]
    for way in each[0]:
        if way[0] != "#" and "last" not in way and all(way in found for found in each):
            yield [found[way] for found in each]


def _is_spelt_route(item: Any) -> bool:
    return isinstance(item, str) and bool(re.fullmatch("[UDLR]{2,}|[NESW]{3,}", item))


def _is_long(item: Any) -> bool:
    """A row of a grid, or a whole route among several, is no cell."""
    return isinstance(item, list | tuple | np.ndarray) and (
        len(item) > 3 or (len(item) > 1 and all(isinstance(each, tuple | list) for each in item))
    )


def _completed(cells: list[Cell], maze: Maze) -> list[Cell]:
    start, goal = maze.start, maze.goals[0]
    backwards = (
        cells[0] == goal
        or cells[-1] == start
        or (touches(cells[0], goal) and not touches(cells[0], start))
    )
    cells = cells[::-1] if backwards and cells[0] != start else cells
    cells = [start] * (cells[0] != start and touches(cells[0], start)) + cells
    cells += [goal] * (cells[-1] != goal and goal in maze.neighbors(cells[-1]))
    return [cell for cell, before in zip(cells, [None, *cells], strict=False) if cell != before]
