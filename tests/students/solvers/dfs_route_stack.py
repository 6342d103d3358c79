MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def explore(maze, start, finish):
    stack = [start]
    while stack:
        r, c = stack[-1]
        maze[r][c] = "v"
        if (r, c) == finish:
            return stack
        for dr, dc in MOVES:
            if maze[r + dr][c + dc] == " ":
                stack.append((r + dr, c + dc))
                break
        else:
            stack.pop()
    return None
