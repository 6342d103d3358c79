from collections import deque

from shared_moves import beside


def bfs(grid, start, goal):
    frontier, came_from = deque([start]), {start: start}
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            path = [goal]
            while came_from[path[0]] != start:
                path.insert(0, came_from[path[0]])
            return path
        fresh = [near for near in beside(grid, cell) if near not in came_from]
        came_from.update(dict.fromkeys(fresh, cell))
        frontier.extend(fresh)
