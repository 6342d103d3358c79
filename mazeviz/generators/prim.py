from random import Random

from mazeviz.generators.rooms import Doors, beside


def prim(rows: int, cols: int, random: Random) -> Doors:
    """Grow outwards through a random door on the edge: many short dead ends."""
    first = random.randrange(rows), random.randrange(cols)
    joined = {first}
    edge = [(first, near) for near in beside(first, rows, cols)]
    while edge:
        pick = random.randrange(len(edge))
        edge[pick], edge[-1] = edge[-1], edge[pick]
        inside, room = edge.pop()
        if room not in joined:
            yield inside, room
            joined.add(room)
            edge += [(room, near) for near in beside(room, rows, cols) if near not in joined]
