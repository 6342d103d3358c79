from itertools import count

from mazeviz.model.events import Mark, Pop, Push, Search, Unmark
from mazeviz.model.maze import Maze


def iddfs(maze: Maze) -> Search:
    """Search depth-first to a limit, and start afresh with one move more until the goal shows."""
    reached = 0
    for limit in count():
        moves = {maze.start: 0}
        yield Mark(maze.start)
        stack = [maze.start]
        yield Push(maze.start, values={"limit": limit})
        # `moves` holds the fewest moves in which this round has entered each marked cell.
        while stack:
            cell = stack[-1]
            if cell in maze.goals:
                return stack
            for near in maze.neighbors(cell):
                if len(stack) < moves.get(near, limit + 1):
                    moves[near] = len(stack)
                    yield Mark(near)
                    stack.append(near)
                    yield Push(near, cell, values={"limit": limit})
                    break
            else:  # none is left to enter
                stack.pop()
                yield Pop(cell)
        if len(moves) == reached:
            break
        reached = len(moves)
        while moves:
            cell = moves.popitem()[0]
            yield Unmark(cell)
    return None
