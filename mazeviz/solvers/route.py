"""Reading a route back from came-from links."""

from mazeviz.model.cells import Cell

CameFrom = dict[Cell, Cell | None]


def route(came_from: CameFrom, goal: Cell) -> list[Cell]:
    """Follow the links from the goal to the start, then turn the list round."""
    cells = [goal]
    while (parent := came_from[cells[-1]]) is not None:
        cells.append(parent)
    return cells[::-1]
