from collections import deque

rooms = {
    (0, 0): 0, (0, 1): 1, (0, 2): 0, (0, 3): 0, (0, 4): 0,
    (1, 0): 0, (1, 1): 0, (1, 2): 0, (1, 3): 1, (1, 4): 0,
    (2, 0): 1, (2, 1): 0, (2, 2): 1, (2, 3): 0, (2, 4): 0,
    (3, 0): 0, (3, 1): 0, (3, 2): 0, (3, 3): 1, (3, 4): 0,
}  # fmt: skip


def bfs(start, goal):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        route = waiting.popleft()
        if route[-1] == goal:
            return route
        row, col = route[-1]
        for near in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if rooms.get(near) == 0 and near not in seen:
                seen.add(near)
                waiting.append([*route, near])
    return None


print(bfs((0, 0), (3, 4)))
