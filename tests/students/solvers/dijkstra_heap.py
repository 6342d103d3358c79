from heapq import heappop, heappush

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def dijkstra(grid, start, goal):
    cost, heap, pushed = {start: 0}, [(0, 0, *start)], 0
    while heap:
        d, _, r, c = heappop(heap)
        if (r, c) == goal:
            return d
        for dr, dc in MOVES:
            if grid[r + dr][c + dc] != 1 and (r + dr, c + dc) not in cost:
                cost[r + dr, c + dc], pushed = d + 1, pushed + 1
                heappush(heap, (d + 1, pushed, r + dr, c + dc))
    return float("inf")
