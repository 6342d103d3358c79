def iddfs(maze, start, end):
    limit, reached = 0, 0
    while True:
        best = {start: 0}
        stack = [(start, [start])]
        while stack:
            (y, x), way = stack.pop()
            if (y, x) == end:
                return way
            for near in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
                inside = 0 <= near[0] < len(maze) and 0 <= near[1] < len(maze[0])
                if inside and maze[near[0]][near[1]] != 1 and len(way) < best.get(near, limit + 1):
                    best[near] = len(way)
                    stack.append((near, way + [near]))
        if len(best) == reached:
            return None
        limit, reached = limit + 1, len(best)
