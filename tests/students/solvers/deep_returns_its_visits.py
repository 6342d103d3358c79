def dfs(maze, start, end):
    stack, visited = [start], []
    while stack:
        cell = stack.pop()
        if cell in visited:
            continue
        visited.append(cell)
        if cell == end:
            return True, visited
        x, y = cell
        for u, v in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if maze[u][v] == 0:
                stack.append((u, v))
    return False, visited
