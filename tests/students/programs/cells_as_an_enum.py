from collections import deque
from enum import Enum


class Ground(Enum):
    GRASS = 0
    HEDGE = 1


garden = [[Ground.GRASS] * 7 for _ in range(5)]
for place in (2, 8, 9, 11, 12, 18, 21, 23, 27, 30, 32):
    garden[place // 7][place % 7] = Ground.HEDGE


def bfs(start, goal):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        route = waiting.popleft()
        if route[-1] == goal:
            return route
        row, col = route[-1]
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            is_inside = 0 <= r < len(garden) and 0 <= c < len(garden[0])
            if is_inside and garden[r][c] is Ground.GRASS and (r, c) not in seen:
                seen.add((r, c))
                waiting.append([*route, (r, c)])
    return None


print(bfs((0, 0), (4, 6)))
