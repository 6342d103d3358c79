MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def dfs(grid, start, goal):
    stack, visited = [(start, [start])], set()
    while stack:
        cell, path = stack.pop()
        if cell == goal:
            return path
        if cell in visited:
            continue
        visited.add(cell)
        for dr, dc in reversed(MOVES):
            near = cell[0] + dr, cell[1] + dc
            if grid[near[0]][near[1]] == 0 and near not in visited:
                stack.append((near, path + [near]))
