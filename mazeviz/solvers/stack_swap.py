from collections import deque

from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.route import CameFrom, route


def stack_swap(maze: Maze) -> Search:
    """`bfs` with one word changed, which makes its queue a stack. It is not quite depth-first."""
    came_from: CameFrom = {maze.start: None}
    yield Mark(maze.start)
    queue = deque([maze.start])
    yield Push(maze.start)
    # A cell is marked when first seen, so a deeper path that meets it again cannot enter it.
    while queue:
        cell = queue.pop()
        yield Pop(cell)
        if cell in maze.goals:
            return route(came_from, cell)
        for near in maze.neighbors(cell):
            if near not in came_from:
                came_from[near] = cell
                yield Mark(near)
                queue.append(near)
                yield Push(near, cell)
    return None
