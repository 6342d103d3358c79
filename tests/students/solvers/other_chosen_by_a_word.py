from collections import deque


def make_maze(size):
    grid = [["."] * size for _ in range(size)]
    grid[0][0] = "S"
    grid[-1][-1] = "E"
    return grid


def locate(grid, mark):
    return next((row, line.index(mark)) for row, line in enumerate(grid) if mark in line)


def search(grid, screen, method="dfs"):
    first, last = locate(grid, "S"), locate(grid, "E")
    routes, seen = deque([[first]]), {first}
    while routes:
        route = routes.popleft() if method == "bfs" else routes.pop()
        screen.refresh()
        if route[-1] == last:
            return route
        row, col = route[-1]
        for near in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)):
            if grid[near[0]][near[1]] != "#" and near not in seen:
                seen.add(near)
                routes.append([*route, near])
    return None
