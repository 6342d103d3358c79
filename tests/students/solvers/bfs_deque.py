from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def bfs(maze, start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for dr, dc in MOVES:
            r, c = cell[0] + dr, cell[1] + dc
            if (
                0 <= r < len(maze)
                and 0 <= c < len(maze[0])
                and maze[r][c] == 0
                and (r, c) not in parent
            ):
                parent[r, c] = cell
                queue.append((r, c))
    return None
