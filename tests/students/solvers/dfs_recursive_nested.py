MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solve(grid, start, goal):
    seen = set()

    def go(cell, path):
        seen.add(cell)
        if cell == goal:
            return path
        for dr, dc in MOVES:
            near = cell[0] + dr, cell[1] + dc
            if grid[near[0]][near[1]] == 0 and near not in seen:
                found = go(near, path + [near])
                if found:
                    return found

    return go(start, [start])
