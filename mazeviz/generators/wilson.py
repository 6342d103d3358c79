from functools import cache
from itertools import product
from random import Random

from mazeviz.generators.rooms import Doors, beside
from mazeviz.model.cells import Cell


def wilson(rows: int, cols: int, random: Random) -> Doors:
    """Join random walks with their loops erased: every possible maze is equally likely."""
    joined = {(rows // 2, cols // 2)}
    around = cache(lambda room: beside(room, rows, cols))
    for first in product(range(rows), range(cols)):
        left_by: dict[Cell, Cell] = {}  # keeping only the last exit from a room erases the loops
        room = first
        while room not in joined:
            left_by[room] = random.choice(around(room))
            room = left_by[room]
        room = first
        while room not in joined:
            joined.add(room)
            yield room, left_by[room]
            room = left_by[room]
