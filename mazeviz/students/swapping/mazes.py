"""The mazes that a solver is tried on. Each is there for a mistake that the others let through."""

import numpy as np

from mazeviz.formats.loading import parse
from mazeviz.formats.reading import Request
from mazeviz.model.maze import Maze

# Loops, so that the kind shows; dead ends, so that any order steps back; floor beyond the goal.
_PROBE = "##.....#.# ...#S#.... ##...#.##. ##.#.#.#.. ...#...#G# ###..###.."
_CORNER_PROBE = "S...#.. .#.#..# ...#.## .#..... .#.#.#. ##.#.#G"
BEYOND_PROBE_GOAL = (6, 10)
_INSIDE = (
    "S... .##. .G..",  # a loop whose long way round comes first in half the orders
    "S..G .##. ....",
    ".... .S.. ...G",  # an open room
    "G#... .#.#. ...#S",  # needs north, west and south
    "S#..G .#.## ...##",  # needs south, east and north
    "S..#. .#.#G ...#.",  # no route, round a loop
    "..G.... .#####. .#...#. .#.#S.. ...####",
    "S.#. ..#. .... #.#. #.#. G..#",  # taller than wide
    "S....... ##.#.##. ...#..#G",  # wider than tall
)
_EDGES = ("S.#G ..#. ....", "S. ## G.", "G#S ...", ".S#. ##.G")  # no outer wall: -1 is a short cut
_CORNERS = (
    "S... .##. ...G",
    "S... .... ...G",
    "S#... .#.#. ...#G",
    "S..#. .#.#. ...#G",
    "S.. ##. ... .## ..G",
    "S..... .####. .#.... .#.### ...... #####G",
)


def _maze(rows: str, *, walled: bool) -> Maze:
    maze = parse(rows.replace(" ", "\n").encode(), Request()).maze
    if not walled:
        return maze
    start, goal = ((row + 1, col + 1) for row, col in (maze.start, maze.goals[0]))
    return Maze(np.pad(maze.cost, 1), start, (goal,))


def squared(maze: Maze, *, corners: bool) -> Maze:
    """Padded with wall. Where the goal must be the corner, a corridor leads on to it."""
    side = max(maze.rows, maze.cols)
    cost = np.pad(maze.cost, ((0, side - maze.rows), (0, side - maze.cols)))
    if not corners:
        return maze.replace(cost=cost)
    cost[maze.rows - 1 :, maze.cols - 1 :] = 1
    return maze.replace(cost=cost, goals=((side - 1, side - 1),))


def probe(*, corners: bool, inset: bool) -> Maze:
    return _maze(_CORNER_PROBE, walled=inset) if corners else _maze(_PROBE, walled=True)


def battery(*, corners: bool, inset: bool, checks_bounds: bool) -> list[Maze]:
    if corners:
        return [_maze(rows, walled=inset) for rows in (*_CORNERS, _CORNER_PROBE)]
    edges = [_maze(rows, walled=False) for rows in _EDGES] * checks_bounds
    return [*(_maze(rows, walled=True) for rows in (*_INSIDE, _PROBE)), *edges]
