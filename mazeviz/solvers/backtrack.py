from mazeviz.model.events import Mark, Pop, Push, Search, Unmark
from mazeviz.model.maze import Maze


def backtrack(maze: Maze) -> Search:
    """Try each direction in turn, and forget a cell on leaving it."""
    ways = maze.directions
    marked = {maze.start}
    yield Mark(maze.start)
    stack = [(maze.start, list(ways))]
    yield Push(maze.start)
    # The marked cells are exactly the cells on the stack.
    while stack:
        cell, untried = stack[-1]
        if cell in maze.goals:
            return [at for at, _ in stack]
        if untried:
            way = untried.pop(0)
            near = maze.neighbor(cell, way)
            if near and near not in marked:
                marked.add(near)
                yield Mark(near)
                stack.append((near, list(ways)))
                yield Push(near, cell)
        else:
            stack.pop()
            yield Pop(cell)
            marked.remove(cell)
            yield Unmark(cell)
    return None
