"""The generators by name, and the walled grid that each one's result is laid into."""

from collections.abc import Callable
from random import Random

import numpy as np

from mazeviz.formats.limits import check_size
from mazeviz.generators.backtracker import backtracker
from mazeviz.generators.division import division
from mazeviz.generators.kruskal import kruskal
from mazeviz.generators.prim import prim
from mazeviz.generators.rooms import Doors
from mazeviz.generators.scatter import WALL_SHARE, scatter
from mazeviz.generators.wilson import wilson
from mazeviz.model.cells import ALL_SIDES
from mazeviz.model.maze import Grid, Maze
from mazeviz.wording import InputError

_TREES = {each.__name__: each for each in (backtracker, prim, kruskal, wilson, division)}
KINDS = (*_TREES, "scatter")
BLANKS = ("blank", "blank-thin")

Watch = Callable[[Doors, int], Doors]  # is given the doors and their count, and passes them on


def is_slow(kind: str, rows: int, cols: int) -> bool:
    """A random walk needs about n × n steps to get n cells along a strip."""
    return _TREES.get(kind) is wilson and max(rows, cols) > max(2000, 10 * min(rows, cols))


def generate(
    kind: str,
    rows: int,
    cols: int,
    seed: int,
    loops: float = 0.0,
    watch: Watch = lambda doors, _: doors,
) -> Maze:
    """A maze of exactly `rows` by `cols`, with a route from its top left to its bottom right."""
    if min(rows, cols) < 3 or max(rows, cols) < 5:
        raise InputError("error.too-small", rows=rows, cols=cols)
    check_size(rows, cols)
    random = Random(seed)
    if kind == "blank-thin":
        ones = np.ones((rows, cols), np.uint8)
        return Maze(ones, (0, 0), ((rows - 1, cols - 1),), passages=np.full_like(ones, ALL_SIDES))
    if kind in _TREES:
        inside = _carved(kind, rows - 2, cols - 2, random, loops, watch)
    else:
        wall_share = 0 if kind == "blank" else WALL_SHARE * (1 - loops)
        inside = scatter(rows - 2, cols - 2, random, wall_share)
    last = np.argwhere(inside)[-1] + 1
    return Maze(np.pad(inside, 1), (1, 1), (tuple(last),))


def _carved(kind: str, rows: int, cols: int, random: Random, loops: float, watch: Watch) -> Grid:
    # Rooms lie on even rows and columns, with a door or a wall between each two.
    rooms = (rows + 1) // 2, (cols + 1) // 2
    floor = np.zeros((2 * rooms[0] - 1, 2 * rooms[1] - 1), np.uint8)
    floor[::2, ::2] = 1
    for (row, col), (near_row, near_col) in watch(
        _TREES[kind](*rooms, random), rooms[0] * rooms[1] - 1
    ):
        floor[row + near_row, col + near_col] = 1
    shut = np.argwhere(floor == 0)
    shut = shut[shut.sum(axis=1) % 2 == 1]
    opened = shut[random.sample(range(len(shut)), round(loops * len(shut)))]
    floor[opened[:, 0], opened[:, 1]] = 1
    # An even size has a line over. Doubling a line of walls uses it without making a loop.
    for axis, size in enumerate((rows, cols)):
        if floor.shape[axis] < size:
            line = min((size // 2 - 1) | 1, size - 3)  # odd, as lines of walls are
            extra = floor.take(line, axis) if size > 2 else 0
            floor = np.insert(floor, line if size > 2 else 1, extra, axis)
    return floor
