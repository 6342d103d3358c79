from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Solution:
    def shortest(self, grid):
        n = len(grid)
        queue = deque([(0, 0, 1)])
        grid[0][0] = 1
        while queue:
            i, j, length = queue.popleft()
            if i == j == n - 1:
                return length
            for di, dj in MOVES:
                if 0 <= i + di < n and 0 <= j + dj < n and grid[i + di][j + dj] == 0:
                    grid[i + di][j + dj] = 1
                    queue.append((i + di, j + dj, length + 1))
        return -1
