from queue import Queue

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def reachable(R, C, grid, start, target):
    waiting = Queue()
    waiting.put((0, start[0], start[1]))
    seen = [start]
    while not waiting.empty():
        d, r, c = waiting.get()
        if (r, c) == target:
            return True
        for dr, dc in MOVES:
            near = r + dr, c + dc
            if (
                0 <= near[0] < R
                and 0 <= near[1] < C
                and grid[near[0]][near[1]]
                and near not in seen
            ):
                seen.append(near)
                waiting.put((d + 1, *near))
    return False
