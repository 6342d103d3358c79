from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search, Skip
from mazeviz.model.maze import Maze
from mazeviz.solvers.route import CameFrom, route


def dfs_stack(maze: Maze) -> Search:
    """Push every unmarked neighbour, but mark a cell only when it is popped."""
    came_from: CameFrom = {maze.start: None}
    marked: set[Cell] = set()
    stack = [maze.start]
    yield Push(maze.start)
    # A cell may wait more than once. Its newest entry pops first, so its newest link holds.
    while stack:
        cell = stack.pop()
        yield Pop(cell)
        if cell in maze.goals:
            return route(came_from, cell)
        if cell in marked:
            yield Skip(cell)
            continue
        marked.add(cell)
        yield Mark(cell)
        nears = maze.neighbors(cell)
        for near in reversed(nears):
            if near not in marked:
                came_from[near] = cell
                stack.append(near)
                yield Push(near, cell)
    return None
