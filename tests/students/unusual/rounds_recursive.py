def within(grid, cell, goal, limit, path):
    if cell == goal:
        return path
    if limit == 0:
        return None
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        r, c = cell[0] + dr, cell[1] + dc
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0 and (r, c) not in path:
            found = within(grid, (r, c), goal, limit - 1, path + [(r, c)])
            if found:
                return found
    return None


def solve(grid, start, goal):
    for limit in range(len(grid) * len(grid[0])):
        found = within(grid, start, goal, limit, [start])
        if found:
            return found
    return None
