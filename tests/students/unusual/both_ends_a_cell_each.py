from collections import deque


def open_around(grid, cell):
    for r, c in [(cell[0] + a, cell[1] + b) for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]]:
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
            yield r, c


def bidirectional_search(grid, start, goal):
    forward, backward = deque([start]), deque([goal])
    to_start, to_goal = {start: [start]}, {goal: [goal]}
    while forward and backward:
        cell = forward.popleft()
        if cell in to_goal:
            return to_start[cell] + to_goal[cell][-2::-1]
        for near in open_around(grid, cell):
            if near not in to_start:
                to_start[near] = to_start[cell] + [near]
                forward.append(near)
        cell = backward.popleft()
        if cell in to_start:
            return to_start[cell] + to_goal[cell][-2::-1]
        for near in open_around(grid, cell):
            if near not in to_goal:
                to_goal[near] = to_goal[cell] + [near]
                backward.append(near)
    return None
