"""Seeded mazes that fit a task, and the truth about them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import dist
from random import Random

import numpy as np

from mazeviz.model.cells import OFFSETS, Cell
from mazeviz.model.maze import Maze
from mazeviz.students.swapping.task import Task, cell_at

Shape = tuple[int, int]
STRAIGHT, EIGHT_WAYS = tuple(OFFSETS.values())[:4], tuple(OFFSETS.values())
RIGHT_AND_DOWN = (0, 1), (1, 0)
_MOST_FLOOR = 110  # so that a large fixed size costs no more to follow than a small one
# From corner to corner, A* that closes a cell as it pushes it goes two moves out of its way here,
# however it orders the neighbours and by most ways of breaking ties.
_TRAP = (
    "...#####",
    "##.#####",
    "##.#####",
    "#...####",
    "#.#.####",
    "#...####",
    "#.###...",
    "#.....#.",
)


def distances(floor: set[Cell], start: Cell, moves: Sequence[Cell] = STRAIGHT) -> dict[Cell, int]:
    found, waiting = {start: 0}, deque([start])
    while waiting:
        row, col = cell = waiting.popleft()
        for near in ((row + down, col + right) for down, right in moves):
            if near in floor and near not in found:
                found[near] = found[cell] + 1
                waiting.append(near)
    return found


def floor_of(maze: Maze) -> set[Cell]:
    return {(row, col) for row, col in np.argwhere(maze.cost).tolist()}


def has_few_routes(maze: Maze, most: int, moves: Sequence[Cell] = STRAIGHT) -> bool:
    """Whether even a search that tries every route that never crosses itself would soon end."""
    floor, waiting = floor_of(maze), [[maze.start]]
    for _ in range(most):
        if not waiting:
            return True
        route = waiting.pop()
        nears = ((route[-1][0] + down, route[-1][1] + right) for down, right in moves)
        waiting += [[*route, near] for near in nears if near in floor and near not in route]
    return False


class MazeMaker:
    """Each maze has about the `shape` asked for, inside any outer wall."""

    def __init__(self, task: Task, seed: int) -> None:
        self._task, self._random = task, Random(seed)

    def winding(self, shape: Shape, loops: float, *, direct: bool = False) -> Maze:
        """Corridors and dead ends, on which a route must often turn back, unless `direct`."""
        size, room, start, goal = self._frame(shape)
        trail = sorted(self._stairs(start, goal, room)) if direct else [start]
        floor = set(trail)
        while trail and len(floor) < _MOST_FLOOR:
            free = [near for near in _beside(trail[-1]) if near in room and near not in floor]
            lone = [near for near in free if sum(each in floor for each in _beside(near)) == 1]
            if choices := lone or (free if self._random.random() < loops else []):
                trail.append(self._random.choice(choices))
                floor.add(trail[-1])
            else:
                trail.pop()
        nearest = min(
            sorted(floor), key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])
        )
        return _maze(size, floor | self._stairs(nearest, goal, room), start, goal)

    def roundabout(self, shape: Shape) -> Maze:
        """Between fixed corners, most mazes have the same distance. This one has a longer."""
        mazes = (self.winding(shape, 0) for _ in range(12))
        return max(mazes, key=lambda maze: distances(floor_of(maze), maze.start)[maze.goals[0]])

    def scattered(self, shape: Shape, walls: float) -> Maze:
        """Open ground, which has many loops."""
        size, room, start, goal = self._frame(shape)
        stairs = self._stairs(start, goal, room)
        near = (
            distances(room | stairs, start)
            if len(room) <= 2 * _MOST_FLOOR
            else self._band(stairs, room)
        )
        floor = {cell for cell in sorted(near) if self._random.random() >= walls} | {start, goal}
        return _maze(
            size, floor if goal in distances(floor, start) else floor | stairs, start, goal
        )

    def _frame(self, shape: Shape) -> tuple[Shape, set[Cell], Cell, Cell]:
        task, rim = self._task, 1 if self._task.walled else 0
        rows, cols = (max(shape),) * 2 if task.square else shape
        # A fixed endpoint must keep to its own half of the grid.
        reach = 2 * max(
            (abs(at) for cell in (task.start, task.goal) if cell for at in cell), default=0
        )
        size = task.shape or (max(reach, rows + 2 * rim), max(reach, cols + 2 * rim))
        room = _room(task, size)
        choices, ends = sorted(room), []
        for _ in range(20):
            ends = [
                cell_at(end, size) if end else self._random.choice(choices)
                for end in (task.start, task.goal)
            ]
            if max(abs(ends[0][0] - ends[1][0]), abs(ends[0][1] - ends[1][1])) > 2 - (
                len(room) < 16
            ):
                break
        return size, room, ends[0], ends[1]

    def _stairs(self, cell: Cell, goal: Cell, room: set[Cell]) -> set[Cell]:
        return _stairs(cell, goal, room, self._random.choice)

    @staticmethod
    def _band(stairs: set[Cell], room: set[Cell]) -> dict[Cell, int]:
        around = product(stairs, range(-2, 3), range(-2, 3))
        return dict.fromkeys(
            {(row + down, col + right) for (row, col), down, right in around} & room, 0
        )


def shut(maze: Maze, radius: int = 1) -> Maze:
    """With no route, even for a search that moves diagonally: a ring of wall is round the goal."""
    goal = maze.goals[0]
    far = {cell: max(abs(cell[0] - goal[0]), abs(cell[1] - goal[1])) for cell in floor_of(maze)}
    radius = max(1, min(radius, far[maze.start] - 1))
    floor = {cell for cell in far if far[cell] != radius} | {maze.start}
    return _maze((maze.rows, maze.cols), floor, maze.start, goal)


def corridors(task: Task) -> list[Maze]:
    """With no floor but a way to the goal. They lie apart, so no other goal suits them all."""
    found = []
    for maze, pick in product(probes(task)[: 1 if task.goal and task.shape else 2], (min, max)):
        size = maze.rows, maze.cols
        way = _stairs(maze.start, maze.goals[0], _room(task, size), pick)
        found.append(_maze(size, way, maze.start, maze.goals[0]))
    return found


def _stairs(
    cell: Cell, goal: Cell, room: set[Cell], pick: Callable[[list[Cell]], Cell]
) -> set[Cell]:
    """A shortest way across empty ground."""
    cells = {cell}
    while cell != goal:
        closer = [near for near in _beside(cell) if dist(near, goal) < dist(cell, goal)]
        cell = pick([near for near in closer if near in room] or closer)
        cells.add(cell)
    return cells


@lru_cache(maxsize=64)
def probes(task: Task) -> list[Maze]:
    """Two mazes on which a swap is tried. Where the task allows, they differ in every way.

    The goal lies right and down from the start, for searches that move no other way. Some floor
    lies beyond it, so that stopping there shows. There are loops, but few.
    """
    maker, tries = MazeMaker(task, 1), 30 if task.start and task.goal else 60
    found: list[Maze] = []
    for shape in ((6, 7), (9, 6)):
        tried = []
        for maze in (maker.winding(shape, 0.03, direct=True) for _ in range(tries)):
            tried.append((_probe_merits(maze, task, found), maze))
            if all(tried[-1][0]):
                break
        found.append(max(tried, key=lambda each: each[0])[1])
    return found


def _probe_merits(maze: Maze, task: Task, earlier: list[Maze]) -> tuple[bool, ...]:
    floor, start, goal = floor_of(maze), maze.start, maze.goals[0]
    far = distances(floor, start)
    doors = sum(near in floor for cell in floor for near in _beside(cell)) // 2
    return (
        far[goal] >= 4,
        distances(floor, start, RIGHT_AND_DOWN).get(goal) == far[goal],
        task.start is not None or start[0] != start[1],  # or exchanged axes would not show
        task.goal is not None or goal[0] != goal[1],
        task.goal is not None or all(each.goals[0] != goal for each in earlier),
        far[goal] >= 6,
        max(far.values()) > far[goal] + 2,
        len(floor) <= doors <= len(floor) + 3,
        all(distances(floor_of(each), each.start)[each.goals[0]] != far[goal] for each in earlier),
    )


def battery(task: Task) -> Iterator[Maze]:
    """Small ones first, since a finding shows the first maze that gave it."""
    maker, narrow = MazeMaker(task, 2), MazeMaker(task, 6)
    yield shut(narrow.winding((3, 4), 0))  # with no loops, even a search of every route says no
    for shapes in (((3, 4), (4, 3)), ((4, 6), (6, 4)), ((5, 5), (7, 5)), ((5, 8), (7, 7))):
        for shape in shapes:
            yield maker.scattered(shape, 0.25)
            yield maker.winding(shape, 0.08)
        yield shut(maker.scattered(shapes[0], 0.25), radius=2)  # so the goal has floor beside it
        yield narrow.roundabout((shapes[1][0], 7))
    yield maker.scattered((4, 5), 0)


def many_more(task: Task) -> Iterator[Maze]:
    """For the faults that show on only a few mazes in a hundred."""
    trap = np.pad([[cell == "." for cell in row] for row in _TRAP], 1 if task.walled else 0)
    near, far = (1, len(trap) - 2) if task.walled else (0, len(trap) - 1)
    for cost in (trap.astype(np.uint8), trap.T.astype(np.uint8)):
        for maze in (
            Maze(cost, (near, near), ((far, far),)),
            Maze(cost[::-1, ::-1].copy(), (far, far), ((near, near),)),
        ):
            placed = task.place(maze)
            if placed and (not task.walled or placed.maze.cost[1:-1, 1:-1].sum() == cost.sum()):
                yield placed.maze
    maker = MazeMaker(task, 3)
    for _ in range(25):
        yield maker.winding((9, 10), 0.1)
        yield maker.scattered((10, 9) if task.start else (12, 12), 0.3)


def _room(task: Task, size: Shape) -> set[Cell]:
    """The cells inside any outer wall."""
    rim = 1 if task.walled else 0
    return set(product(range(rim, size[0] - rim), range(rim, size[1] - rim)))


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in STRAIGHT]


def _maze(size: Shape, floor: set[Cell], start: Cell, goal: Cell) -> Maze:
    cost = np.zeros(size, np.uint8)
    rows, cols = zip(*floor, strict=True)
    cost[rows, cols] = 1
    return Maze(cost, start, (goal,))
