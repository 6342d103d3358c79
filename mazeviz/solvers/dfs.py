from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.maze import Maze


def dfs(maze: Maze) -> Search:
    """Go on to one unmarked neighbour, and step back only when none is left."""
    marked = {maze.start}
    yield Mark(maze.start)
    stack = [maze.start]
    yield Push(maze.start)
    # The stack is always the route from the start to the current cell.
    while stack:
        cell = stack[-1]
        if cell in maze.goals:
            return stack
        for near in maze.neighbors(cell):
            if near not in marked:
                marked.add(near)
                yield Mark(near)
                stack.append(near)
                yield Push(near, cell)
                break
        else:  # no unmarked neighbour
            stack.pop()
            yield Pop(cell)
    return None
