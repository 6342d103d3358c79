def moves_needed(grid, start, goal):
    level, done, moves = [start], set(), 0
    while level:
        coming = []
        for row, col in level:
            if (row, col) == goal:
                return moves
            if (row, col) not in done:
                done.add((row, col))
                for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
                    if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0:
                        coming.append((r, c))
        level, moves = coming, moves + 1
    return -1
