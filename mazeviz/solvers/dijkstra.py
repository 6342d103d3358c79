from math import inf

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search, Skip
from mazeviz.model.maze import Maze
from mazeviz.solvers.priority_queue import PriorityQueue
from mazeviz.solvers.route import CameFrom, route


def dijkstra(maze: Maze) -> Search:
    """Take the cell that is cheapest to reach."""
    came_from: CameFrom = {maze.start: None}
    cost: dict[Cell, float] = {maze.start: 0}
    marked: set[Cell] = set()
    queue = PriorityQueue(maze)
    queue.push(maze.start, 0)
    yield Push(maze.start, priority=0)
    # A marked cell's cost is final: every other way to it starts from a dearer cell.
    while queue:
        cell = queue.pop()
        yield Pop(cell)
        if cell in maze.goals:
            return route(came_from, cell)
        if cell in marked:
            yield Skip(cell)
            continue
        marked.add(cell)
        yield Mark(cell)
        for near in maze.neighbors(cell):
            g = cost[cell] + maze.price(cell, near)
            if g < cost.get(near, inf):
                cost[near], came_from[near] = g, cell
                queue.push(near, g)
                yield Push(near, cell, g)
    return None
