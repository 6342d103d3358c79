MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def search(grid, start, end):
    q = [[start]]
    seen = {start}
    while len(q) > 0:
        path = q[0]
        q = q[1:]
        r, c = path[-1]
        if (r, c) == end:
            return path
        for dr, dc in MOVES:
            if grid[r + dr][c + dc] != 1 and (r + dr, c + dc) not in seen:
                seen.add((r + dr, c + dc))
                q = q + [path + [(r + dr, c + dc)]]
