# A starter for your own maze solver. Fill in the three steps, then:
#
#     mazeviz open-room --solver mine.py      watch it, line by line
#     mazeviz check mine.py --expect bfs      have it checked
#
# It needs nothing from mazeviz, and the window runs it again each time you save.
from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west


def neighbors(grid, cell):
    """The open cells next to `cell`. In `grid`, 1 is a wall and 0 is floor."""
    for down, right in MOVES:
        row, col = cell[0] + down, cell[1] + right
        if 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] == 0:
            yield row, col


def solve(grid, start, goal):
    """Return the route as a list of (row, col), from start to goal, or None if there is none."""
    frontier = deque([start])
    came_from = {start: None}  # each cell you have seen, and the cell you reached it from
    while frontier:
        print("waiting:", list(frontier), "seen:", came_from)
        # 1. Take a cell out of the frontier. Which end? That choice makes the kind of search.
        # 2. If it is the goal, follow came_from back to the start and return that route.
        # 3. Otherwise, add each neighbour that you have not seen to came_from and the frontier.
        raise NotImplementedError("replace this line with the three steps")
    return
