from dataclasses import dataclass

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


@dataclass(frozen=True)
class Point:
    x: int
    y: int


def route(mat, src, dest):
    line, visited = [src], {src}
    while line:
        p = line.pop()
        if p == dest:
            return 1
        for dr, dc in MOVES:
            n = Point(p.x + dr, p.y + dc)
            if mat[n.x][n.y] == 1 and n not in visited:
                visited.add(n)
                line.insert(0, n)
    return -1
