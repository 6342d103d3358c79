from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.priority_queue import PriorityQueue
from mazeviz.solvers.route import CameFrom, route


def greedy(maze: Maze) -> Search:
    """Take the cell that looks nearest to a goal, whatever it cost to get there."""
    queue = PriorityQueue(maze)
    came_from: CameFrom = {maze.start: None}
    yield Mark(maze.start)
    h = maze.estimate(maze.start)
    queue.push(maze.start, h)
    yield Push(maze.start, priority=h)
    while queue:
        cell = queue.pop()
        yield Pop(cell)
        if cell in maze.goals:
            return route(came_from, cell)
        for near in maze.neighbors(cell):
            if near not in came_from:
                came_from[near] = cell
                yield Mark(near)
                h = maze.estimate(near)
                queue.push(near, h)
                yield Push(near, cell, h)
    return None
