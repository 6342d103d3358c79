from math import inf

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search, Skip
from mazeviz.model.maze import Maze
from mazeviz.solvers.priority_queue import PriorityQueue
from mazeviz.solvers.route import CameFrom, route


def astar(maze: Maze) -> Search:
    """Take the cell with the lowest f: its cost so far, g, plus its estimate of the rest, h."""
    came_from: CameFrom = {maze.start: None}
    cost: dict[Cell, float] = {maze.start: 0}
    marked: set[Cell] = set()
    queue = PriorityQueue(maze)
    h = maze.estimate(maze.start)
    queue.push(maze.start, maze.weight * h)
    yield Push(maze.start, None, maze.weight * h, {"g": 0, "h": h})
    # If the weighted estimate falls by no more than a move costs, a marked cell's cost is final.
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
            if near in marked:
                continue
            g = cost[cell] + maze.price(cell, near)
            if g < cost.get(near, inf):
                cost[near], came_from[near] = g, cell
                h = maze.estimate(near)
                f = g + maze.weight * h
                queue.push(near, f)
                yield Push(near, cell, f, {"g": g, "h": h})
    return None
