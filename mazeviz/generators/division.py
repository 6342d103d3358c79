from random import Random

from mazeviz.generators.rooms import Doors


def division(rows: int, cols: int, random: Random) -> Doors:
    """Cut each chamber in two with a wall that has one door: long straight walls."""
    chambers = [(range(rows), range(cols))]
    while chambers:
        down, across = chambers.pop()
        if len(down) > len(across):
            cut, col = random.randrange(1, len(down)), random.choice(across)
            yield (down[cut - 1], col), (down[cut], col)
            chambers += [(down[:cut], across), (down[cut:], across)]
        elif len(across) > 1:
            cut, row = random.randrange(1, len(across)), random.choice(down)
            yield (row, across[cut - 1]), (row, across[cut])
            chambers += [(down, across[:cut]), (down, across[cut:])]
