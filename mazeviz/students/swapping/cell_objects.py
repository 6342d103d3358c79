"""A maze made of the program's own cell objects, as its user would click one together."""

import re
from collections.abc import Callable
from itertools import chain, product
from typing import Any

from mazeviz.model.cells import touches
from mazeviz.model.maze import Maze
from mazeviz.students.reading.names import Meaning, words_of
from mazeviz.students.swapping.mazes import floor_of

Grid = list[list[Any]]
_LINKING = re.compile(r"(update|add|set|find)_?neighbo", re.IGNORECASE)
_SETTING = ("make", "set", "mark")


def marks_as(name: str, meaning: Meaning) -> bool:
    """Whether a method is named as `make_wall` is."""
    verb, *rest = words_of(name) or [""]
    return verb in _SETTING and any(map(meaning.fits, rest))


def as_objects(maze: Maze, make: Callable[[int, int], Any]) -> tuple[Grid, Any, Any]:
    """The grid, the start and the goal. The links show whether `make` takes the column first."""
    grids = _linked(maze, make), _linked(maze, lambda row, col: make(col, row))
    grid = min(grids, key=_far_links)
    start, goal = (grid[row][col] for row, col in (maze.start, maze.goals[0]))
    return grid, start, goal


def _far_links(grid: Grid) -> int:
    places = {
        id(cell): (row, col) for row, cells in enumerate(grid) for col, cell in enumerate(cells)
    }
    links = (
        (places[id(cell)], places[id(near)])
        for cell in chain(*grid)
        for held in vars(cell).values()
        if isinstance(held, list)
        for near in held
        if id(near) in places
    )
    return sum(not touches(*link) for link in links)


def _linked(maze: Maze, make: Callable[[int, int], Any]) -> Grid:
    grid = [[make(row, col) for col in range(maze.cols)] for row in range(maze.rows)]
    for row, col in product(range(maze.rows), range(maze.cols)):
        if not maze.is_open((row, col)):
            _mark(grid[row][col], Meaning.WALL)
    start, goal = (grid[row][col] for row, col in (maze.start, maze.goals[0]))
    _mark(start, Meaning.START)
    _mark(goal, Meaning.GOAL)
    for link in list(filter(_LINKING.match, dir(start)))[:1]:
        for row, col in floor_of(maze):  # the outer wall would look past our smaller grid
            getattr(grid[row][col], link)(grid)
    return grid


def _mark(cell: Any, meaning: Meaning) -> None:
    """By its method for that, or else by its flag."""
    methods = [name for name in dir(cell) if marks_as(name, meaning)]
    flags = [name for name, value in vars(cell).items() if value is False and meaning.fits(name)]
    if methods:
        getattr(cell, methods[0])()
    elif flags:
        setattr(cell, flags[0], True)
