MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def has_path(grid, start, goal):
    visited = [[False for _ in row] for row in grid]
    visited[start[0]][start[1]] = True
    stack = [start]
    while stack:
        r, c = stack.pop()
        if (r, c) == goal:
            return True
        for dr, dc in MOVES:
            if not grid[r + dr][c + dc] and not visited[r + dr][c + dc]:
                visited[r + dr][c + dc] = True
                stack.append((r + dr, c + dc))
    return False
