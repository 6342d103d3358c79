from itertools import product
from random import Random

from mazeviz.generators.rooms import Doors, beside
from mazeviz.model.cells import Cell


def kruskal(rows: int, cols: int, random: Random) -> Doors:
    """Open the doors in a random order, unless both rooms are joined already."""
    leader = {room: room for room in product(range(rows), range(cols))}

    def group(room: Cell) -> Cell:
        while leader[room] != room:
            leader[room] = leader[leader[room]]
            room = leader[room]
        return room

    doors = [(room, near) for room in leader for near in beside(room, rows, cols) if near > room]
    random.shuffle(doors)
    for room, near in doors:
        if group(room) != group(near):
            leader[group(room)] = group(near)
            yield room, near
