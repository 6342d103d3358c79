from collections import deque

ROWS = ["S..#....", ".#.#.##.", ".#...#..", ".####...", "......#G"]


def shortest(rows):
    width, flat = len(rows[0]), "".join(rows)
    start, goal = flat.index("S"), flat.index("G")
    waiting, came_from = deque([start]), {start: None}
    while waiting:
        at = waiting.popleft()
        if at == goal:
            route = []
            while at is not None:
                route.insert(0, at)
                at = came_from[at]
            return route
        beside = [at - 1] * (at % width > 0) + [at + 1] * (at % width < width - 1)
        for near in (at - width, at + width, *beside):
            if 0 <= near < len(flat) and flat[near] != "#" and near not in came_from:
                came_from[near] = at
                waiting.append(near)
    return None


print(shortest(ROWS))
