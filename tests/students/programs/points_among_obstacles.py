from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True)
class Point:
    x: int
    y: int


class Field:
    def __init__(self):
        ring = [(x, y) for x in range(9) for y in range(7) if x in (0, 8) or y in (0, 6)]
        self.blocks = ring + [(2, y) for y in range(1, 5)] + [(5, y) for y in range(2, 6)]

    def bfs(self, start, goal):
        waiting, moves = deque([start]), {start: 0}
        while waiting:
            here = waiting.popleft()
            if here == goal:
                return moves[here]
            for across, down in (0, 1), (1, 0), (0, -1), (-1, 0):
                near = Point(here.x + across, here.y + down)
                if (near.x, near.y) not in self.blocks and near not in moves:
                    moves[near] = moves[here] + 1
                    waiting.append(near)
        return -1


print(Field().bfs(Point(1, 1), Point(7, 5)))
