from collections import deque


def bfs(grid, start, goal):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        route = waiting.popleft()
        row, col = route[-1]
        if (row, col) == goal:
            return route
        for near in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if grid.get(near) == "." and near not in seen:
                seen.add(near)
                waiting.append([*route, near])
    return None
