from collections import deque

from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.route import CameFrom, route


def bfs(maze: Maze) -> Search:
    """Take the oldest cell first, so nearer cells come out before farther ones."""
    came_from: CameFrom = {maze.start: None}
    yield Mark(maze.start)
    queue = deque([maze.start])
    yield Push(maze.start)
    # The queue holds cells of at most two distances, the nearer ones first.
    while queue:
        cell = queue.popleft()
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
