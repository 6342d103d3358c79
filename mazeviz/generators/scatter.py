from collections import deque
from random import Random

import numpy as np

from mazeviz.model.events import Pop
from mazeviz.model.maze import Grid, Maze
from mazeviz.solvers.greedy import greedy

WALL_SHARE = 0.28


def scatter(rows: int, cols: int, random: Random, wall_share: float = WALL_SHARE) -> Grid:
    """Walls dropped at random, with a way cut through if they part the two corners."""
    floor = np.array([random.random() >= wall_share for _ in range(rows * cols)], np.uint8)
    floor = floor.reshape(rows, cols)
    goal = rows - 1, cols - 1
    floor[0, 0] = floor[goal] = 1
    if deque(greedy(Maze(floor, (0, 0), (goal,))), maxlen=1)[0] != Pop(goal):
        steps = [(1, 0)] * (rows - 1) + [(0, 1)] * (cols - 1)
        random.shuffle(steps)
        floor[tuple(np.cumsum(steps, axis=0).T)] = 1
    return floor
