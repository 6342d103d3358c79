from collections import deque

from mazeviz import Pop, Push


def search(maze):
    queue, seen = deque([[maze.start]]), {maze.start}
    yield Push(maze.start)
    while queue:
        path = queue.popleft()
        yield Pop(path[-1])
        if path[-1] in maze.goals:
            return path
        for near in maze.neighbors(path[-1]):
            if near not in seen:
                seen.add(near)
                queue.append(path + [near])
                yield Push(near, path[-1])
