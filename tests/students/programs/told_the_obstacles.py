from collections import deque


def bfs(start, goal, obstacles, width, height):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        path = waiting.popleft()
        x, y = path[-1]
        if (x, y) == goal:
            return path
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            is_inside = 0 <= near[0] < width and 0 <= near[1] < height
            if is_inside and near not in obstacles and near not in seen:
                seen.add(near)
                waiting.append(path + [near])
