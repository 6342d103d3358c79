from collections import deque

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.route import CameFrom, route


def bi_bfs(maze: Maze) -> Search:
    """Search breadth-first from both ends, a whole layer each in turn, until the two meet."""
    links: list[CameFrom] = [{}, {}]
    queues: list[deque[Cell]] = [deque(), deque()]
    ends = [maze.start], maze.goals
    for side in 0, 1:
        for cell in ends[side]:
            links[side][cell] = None
            yield Mark(cell)
            queues[side].append(cell)
            yield Push(cell, values={"side": side, "turn": side})
    side = turn = 0
    # At its turn, a side's queue holds one layer: every cell at one distance from its end.
    while queue := queues[side]:
        ours, theirs = links[side], links[1 - side]
        for _ in range(len(queue)):
            cell = queue.popleft()
            yield Pop(cell)
            if cell in theirs:  # the start is a goal
                return [cell]
            for near in maze.neighbors(cell):
                if near in theirs:
                    way = route(ours, cell)
                    way += route(theirs, near)[::-1]
                    return way[::-1] if side else way
                if near not in ours:
                    ours[near] = cell
                    yield Mark(near)
                    queue.append(near)
                    yield Push(near, cell, values={"side": side, "turn": turn + 2})
        side, turn = 1 - side, turn + 1
    return None
