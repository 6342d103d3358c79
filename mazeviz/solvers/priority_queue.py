"""A queue that gives back its lowest priority first. The maze's `ties` says which of equals."""

from heapq import heappop, heappush
from itertools import count

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze


class PriorityQueue:
    def __init__(self, maze: Maze) -> None:
        self._heap: list[tuple[float, float, int, Cell]] = []
        self._tickets = count(step=-1 if maze.ties == "newest" else 1)
        self._estimate = maze.estimate if maze.ties == "nearest" else None

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, cell: Cell, priority: float) -> None:
        nearness = self._estimate(cell) if self._estimate else 0
        heappush(self._heap, (priority, nearness, next(self._tickets), cell))

    def pop(self) -> Cell:
        return heappop(self._heap)[-1]
