MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def dfs(maze, pos, end, visited=[]):
    r, c = pos
    if r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]) or maze[r][c] == "X" or pos in visited:
        return None
    visited.append(pos)
    if pos == end:
        return [pos]
    for dr, dc in MOVES:
        rest = dfs(maze, (r + dr, c + dc), end, visited)
        if rest:
            return [pos] + rest
