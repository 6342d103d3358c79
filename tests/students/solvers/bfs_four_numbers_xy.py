from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def distance(maze, x0, y0, x1, y1):
    far = [[-1] * len(maze[0]) for _ in maze]
    far[y0][x0] = 0
    q = deque([(x0, y0)])
    while q:
        x, y = q.popleft()
        if (x, y) == (x1, y1):
            return far[y][x]
        for dy, dx in MOVES:
            if maze[y + dy][x + dx] != "#" and far[y + dy][x + dx] < 0:
                far[y + dy][x + dx] = far[y][x] + 1
                q.append((x + dx, y + dy))
    return -1
