from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze


def dfs_recursive(maze: Maze) -> Search:
    """Depth-first search with no stack of its own: a call is the push, and a return the pop."""
    marked = {maze.start}
    yield Mark(maze.start)

    # The calls that have not returned are always the route from the start to the current cell.
    def visit(cell: Cell) -> Search:
        if cell in maze.goals:
            return [cell]
        for near in maze.neighbors(cell):
            if near not in marked:
                marked.add(near)
                yield Mark(near)
                yield Push(near, cell)
                rest = yield from visit(near)
                if rest:
                    return [cell, *rest]
        yield Pop(cell)
        return None

    yield Push(maze.start)
    return (yield from visit(maze.start))
