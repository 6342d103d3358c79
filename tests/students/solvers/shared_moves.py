MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def beside(grid, cell):
    around = [(cell[0] + dr, cell[1] + dc) for dr, dc in MOVES]
    return [(r, c) for r, c in around if grid[r][c] == 0]
