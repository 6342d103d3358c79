import heapq
from itertools import count

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def a_star(grid, start, goal):
    ticket, best = count(), {start: 0}
    heap = [(manhattan(start, goal), next(ticket), start, [start])]
    while heap:
        _, _, cell, path = heapq.heappop(heap)
        if cell == goal:
            return path
        for dr, dc in MOVES:
            near = cell[0] + dr, cell[1] + dc
            if grid[near[0]][near[1]] == 0 and len(path) < best.get(near, 10**9):
                best[near] = len(path)
                heapq.heappush(
                    heap, (len(path) + manhattan(near, goal), next(ticket), near, path + [near])
                )
