from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def bfs(grid, start, goal):
    queue, visited = deque([(start, [start])]), set()
    while queue:
        (r, c), path = queue.popleft()
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] or (r, c) in visited:
            continue
        if (r, c) == goal:
            return path
        visited.add((r, c))
        for dr, dc in MOVES:
            queue.append(((r + dr, c + dc), path + [(r + dr, c + dc)]))
