from collections import deque


def bfs(links, start, goal):
    waiting, seen = deque([[start]]), {start}
    while waiting:
        route = waiting.popleft()
        if route[-1] == goal:
            return route
        for near in links[route[-1]]:
            if near not in seen:
                seen.add(near)
                waiting.append([*route, near])
    return None
