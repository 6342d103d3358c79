from collections import deque

import numpy as np

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def flood(grid, start, goal):
    height, width = grid.shape
    visited = np.zeros(grid.shape, bool)
    visited[start] = True
    queue = deque([np.array(start)])
    while queue:
        here = queue.popleft()
        if tuple(here) == goal:
            return True
        for move in MOVES:
            r, c = here + move
            if 0 <= r < height and 0 <= c < width and grid[r, c] == 0 and not visited[r, c]:
                visited[r, c] = True
                queue.append(np.array([r, c]))
    return False
