MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def levels(grid, start, goal):
    frontier, seen, moves = [start], {start}, 0
    while frontier:
        if goal in frontier:
            return moves
        following = []
        for r, c in frontier:
            for dr, dc in MOVES:
                if grid[r + dr][c + dc] == 0 and (r + dr, c + dc) not in seen:
                    seen.add((r + dr, c + dc))
                    following.append((r + dr, c + dc))
        frontier, moves = following, moves + 1
