from random import Random

from mazeviz.generators.rooms import Doors, beside


def backtracker(rows: int, cols: int, random: Random) -> Doors:
    """Depth-first search in a random order: long winding corridors."""
    stack = [(random.randrange(rows), random.randrange(cols))]
    joined = set(stack)
    while stack:
        if fresh := [near for near in beside(stack[-1], rows, cols) if near not in joined]:
            near = random.choice(fresh)
            yield stack[-1], near
            joined.add(near)
            stack.append(near)
        else:
            stack.pop()
