from math import inf

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search, Skip
from mazeviz.model.maze import Maze
from mazeviz.solvers.priority_queue import PriorityQueue
from mazeviz.solvers.route import CameFrom, route


def astar(maze: Maze) -> Search:
    """Take the cell with the lowest f: its cost so far, g, plus its estimate of the rest."""
    came_from: CameFrom = {maze.start: None}
    cost: dict[Cell, float] = {maze.start: 0}
    marked: set[Cell] = set()
    queue = PriorityQueue()
    f = maze.estimate(maze.start)
    queue.push(maze.start, f)
    yield Push(maze.start, None, f, {"g": 0, "h": f})
    # The estimate falls by no more than a move costs, so a marked cell's cost is final.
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
                f = g + maze.estimate(near)
                queue.push(near, f)
                yield Push(near, cell, f, {"g": g, "h": f - g})
    return None
