from collections import deque


def find(maze, wanted):
    for r, row in enumerate(maze):
        for c, value in enumerate(row):
            if value == wanted:
                return r, c
    return None


def bfs(maze):
    start, end = "O", "X"
    waiting, seen = deque([[find(maze, start)]]), {find(maze, start)}
    while waiting:
        route = waiting.popleft()
        row, col = route[-1]
        if maze[row][col] == end:
            return route
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if is_inside and maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                waiting.append([*route, (r, c)])
    return None


def wants_another(reply):
    return reply.startswith("y")
