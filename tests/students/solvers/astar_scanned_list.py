MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def astar(maze, start, end):
    def f(cell):
        return g[cell] + abs(cell[0] - end[0]) + abs(cell[1] - end[1])

    g = {start: 0}
    open_list = [(f(start), start)]
    while open_list:
        lowest = min(range(len(open_list)), key=lambda at: open_list[at][0])
        _, current = open_list.pop(lowest)
        if current == end:
            return g[current]
        for dr, dc in MOVES:
            near = current[0] + dr, current[1] + dc
            if maze[near[0]][near[1]] == 0 and g[current] + 1 < g.get(near, 10**9):
                g[near] = g[current] + 1
                open_list.append((f(near), near))
