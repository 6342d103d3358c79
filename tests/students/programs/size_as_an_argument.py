import random
import sys

side = int(sys.argv[1])
maze = [[int(random.random() < 0.2) for _ in range(side)] for _ in range(side)]


def bfs():
    waiting, seen = [(0, 0, 0)], {(0, 0)}
    while waiting:
        r, c, moves = waiting.pop(0)
        if r == c == side - 1:
            return moves
        for y, x in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < side and 0 <= x < side and maze[y][x] == 0 and (y, x) not in seen:
                seen.add((y, x))
                waiting.append((y, x, moves + 1))
    return -1


print(bfs())
